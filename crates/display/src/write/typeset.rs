//! Text as pixels, in the puzzle's font.

use gridworks_grid::{Point, Size};

use crate::{Screen, WriteError, font::SMALL};

impl Screen {
    /// A screen with `text` at its top left, a character in every five columns, as in the puzzle.
    ///
    /// There are glyphs for the letters, in either case, and the digits. A space is an empty cell.
    ///
    /// # Errors
    /// If a character has no glyph, the text does not fit, or `size` is too large for a screen.
    pub fn spelling(text: &str, size: Size) -> Result<Self, WriteError> {
        let mut lit = Vec::new();
        for (cell, symbol) in text.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace())
        {
            let glyph = SMALL.glyph(symbol.to_ascii_uppercase());
            let glyph = glyph.ok_or(WriteError::NoGlyph { symbol })?;
            let left = cell * SMALL.pitch + glyph.indent;
            let places = (0..SMALL.pitch).flat_map(|x| (0..SMALL.height).map(move |y| (x, y)));
            let places = places.filter(|&(x, y)| glyph.shape >> (8 * y + x) & 1 == 1);
            lit.extend(places.map(|(x, y)| Point { x: left + x, y }));
        }
        let mut screen = Self::new(size)?;
        let width = lit.last().map_or(0, |rightmost| rightmost.x + 1);
        let too_small = WriteError::DoesNotFit { width, height: SMALL.height, size };
        for point in lit {
            screen.pixels.set(point, true).map_err(|_| too_small)?;
        }
        Ok(screen)
    }
}
