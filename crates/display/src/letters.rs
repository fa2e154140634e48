//! Recognising letters.
//!
//! The lit rows are cut into shapes: a shape ends at a dark column, or when it has filled a cell,
//! as the five columns of `Y` do. So `YE`, nine lit columns in a row, is cut into five and four.
//! A shape is a letter only if it equals a glyph in every pixel.

use std::fmt;

use crate::{
    Screen,
    font::{Font, Glyph, LARGE, SMALL, Shape},
};

/// What a screen spells. It prints as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters {
    text: String,
    unknown: Vec<usize>,
    unofficial: String,
}

impl Letters {
    /// The letters from the left, without spaces. A glyph that no font has is `?`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether every glyph was read.
    pub fn is_complete(&self) -> bool {
        self.unknown.is_empty()
    }

    /// The column where each unknown glyph starts.
    pub fn unknown_columns(&self) -> &[usize] {
        &self.unknown
    }

    /// The characters, once each, whose glyphs are ours: no puzzle is known to draw them.
    pub fn unofficial(&self) -> &str {
        &self.unofficial
    }

    pub(crate) fn known_count(&self) -> usize {
        self.text.len() - self.unknown.len()
    }

    fn push(&mut self, font: &Font, shape: Shape, column: usize) {
        let find =
            |glyphs: &[Glyph]| Some(glyphs.iter().find(|glyph| glyph.shape == shape)?.symbol);
        if let Some(symbol) = find(font.official) {
            self.text.push(symbol);
        } else if let Some(symbol) = find(font.added) {
            self.text.push(symbol);
            if !self.unofficial.contains(symbol) {
                self.unofficial.push(symbol);
            }
        } else {
            self.text.push('?');
            self.unknown.push(column);
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl Screen {
    /// Reads the letters: the answer to the puzzle's second part. `None` unless the lit area is as
    /// high as a font, which is 6 or 10 pixels.
    pub fn letters(&self) -> Option<Letters> {
        let rows = self.lit_rows()?;
        match rows.len() {
            height if height == SMALL.height => {
                Some(self.read::<{ SMALL.height }>(&SMALL, rows.start))
            }
            height if height == LARGE.height => {
                Some(self.read::<{ LARGE.height }>(&LARGE, rows.start))
            }
            _ => None,
        }
    }

    fn read<const HEIGHT: usize>(&self, font: &Font, top: usize) -> Letters {
        let rows: [&[u64]; HEIGHT] = std::array::from_fn(|y| self.row_words(top + y));
        let width = self.pixels.width();
        let text = String::with_capacity(width.div_ceil(font.pitch));
        let mut letters = Letters { text, unknown: Vec::new(), unofficial: String::new() };
        let mut x = 0;
        while x < width {
            let windows: [u64; HEIGHT] = std::array::from_fn(|y| window(rows[y], x));
            let lit_columns = windows.iter().fold(0, |any, window| any | window);
            // A longer gap takes several turns, so that a whole cell is left in the window.
            let gap = (lit_columns.trailing_zeros() as usize).min(64 - font.pitch);
            let length = ((lit_columns >> gap).trailing_ones() as usize).min(font.pitch);
            if length > 0 {
                let cut = |window: &u64| (window >> gap & ((1 << length) - 1)) as u8;
                letters.push(font, std::array::from_fn(|y| windows.get(y).map_or(0, cut)), x + gap);
            }
            x += gap + length;
        }
        letters
    }
}

/// The 64 pixels of a packed row from column `x` on.
fn window(row: &[u64], x: usize) -> u64 {
    let word = |index: usize| row.get(index).map_or(0, |&word| u128::from(word));
    ((word(x / 64 + 1) << 64 | word(x / 64)) >> (x % 64)) as u64
}
