//! Recognising letters.
//!
//! The lit rows are cut into shapes: a shape ends at a dark column, or when it has filled a cell,
//! as the five columns of `Y` do. So `YE`, nine lit columns in a row, is cut into five and four.
//! A shape is a letter only if it equals a glyph in every pixel.

use std::{fmt, ops::Range};

use crate::{
    Screen,
    font::{Font, Glyph, LARGE, SMALL, Shape},
};

/// What a screen spells. It prints as its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Letters {
    text: String,
    unknown: Vec<usize>,
    unknown_shapes: Vec<Shape>,
    unofficial: String,
}

/// The glyph that an unknown shape is most like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct NearestGlyph {
    /// Where the shape starts.
    pub column: usize,
    /// The glyph's character.
    pub symbol: char,
    /// How many pixels differ.
    pub differing: u32,
}

impl NearestGlyph {
    fn of(shape: Shape, column: usize) -> Option<Self> {
        let is_large = shape >> (8 * SMALL.height) != 0;
        let font = if is_large { LARGE } else { SMALL };
        // A stray or a missing pixel moves a shape's left edge, so each glyph is also tried one
        // column to either side.
        let differing = |glyph: &Glyph, shift: u32| {
            let rows = shape.to_le_bytes().into_iter().zip(glyph.shape.to_le_bytes());
            rows.map(|(a, b)| (u16::from(a) << 1 ^ u16::from(b) << shift).count_ones()).sum()
        };
        let glyphs = font.official.iter().chain(font.added);
        let placed = glyphs.flat_map(|glyph| {
            [0, 1, 2].map(|shift| Self {
                column,
                symbol: glyph.symbol,
                differing: differing(glyph, shift),
            })
        });
        placed.min_by_key(|nearest| nearest.differing)
    }
}

impl fmt::Display for NearestGlyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { column, symbol, differing } = self;
        let pixels = if *differing == 1 { "pixel" } else { "pixels" };
        write!(
            f,
            "an unknown glyph at x={column}; the nearest is {symbol}, which differs in {differing} {pixels}"
        )
    }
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

    /// What each unknown glyph is most like.
    pub fn nearest_glyphs(&self) -> impl Iterator<Item = NearestGlyph> {
        let shapes = self.unknown_shapes.iter().zip(&self.unknown);
        shapes.filter_map(|(&shape, &column)| NearestGlyph::of(shape, column))
    }

    /// The characters, once each, whose glyphs are ours: no puzzle is known to draw them.
    pub fn unofficial(&self) -> &str {
        &self.unofficial
    }

    pub(crate) fn known_count(&self) -> usize {
        self.text.len() - self.unknown.len()
    }

    /// Whether this is another word than `word`, and not a frame on the way to it.
    pub(crate) fn contradicts(&self, word: &Self) -> bool {
        if self.is_complete() {
            return self.text != word.text;
        }
        let (mut known, mut theirs) =
            (self.text.chars().filter(|&it| it != '?'), word.text.chars());
        self.unknown.len() == 1
            && self.known_count() > 1
            && !known.all(|it| theirs.any(|other| other == it))
    }

    #[inline(always)]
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
            self.unknown_shapes.push(shape);
        }
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl AsRef<str> for Letters {
    fn as_ref(&self) -> &str {
        &self.text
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

    /// The rows from the first with a lit pixel to the last.
    pub(crate) fn lit_rows(&self) -> Option<Range<usize>> {
        let is_lit = |&y: &usize| self.row_words(y).iter().any(|&word| word != 0);
        let rows = 0..self.pixels.height();
        Some(rows.clone().find(is_lit)?..rows.rev().find(is_lit)? + 1)
    }

    pub(crate) fn row_words(&self, y: usize) -> &[u64] {
        self.pixels.row_words(y).unwrap_or_default()
    }

    fn read<const HEIGHT: usize>(&self, font: &Font, top: usize) -> Letters {
        let rows: [&[u64]; HEIGHT] = std::array::from_fn(|y| self.row_words(top + y));
        let width = self.pixels.width();
        let text = String::with_capacity(width.div_ceil(font.pitch));
        let mut letters = Letters { text, ..Letters::default() };
        let mut x = 0;
        while x < width {
            let windows: [u64; HEIGHT] = std::array::from_fn(|y| window(rows[y], x));
            let mut lit_columns = windows.iter().fold(0, |any, window| any | window);
            // A shape that starts further right may not fit, so it is left to the next window.
            let last_start = 64 - font.pitch;
            let mut end = last_start;
            while let start = lit_columns.trailing_zeros() as usize
                && start <= last_start
            {
                let length = ((lit_columns >> start).trailing_ones() as usize).min(font.pitch);
                let columns = (1 << length) - 1;
                let cut = |window: &u64| Shape::from(window >> start & columns);
                let shape = windows.iter().rev().fold(0, |shape, window| shape << 8 | cut(window));
                letters.push(font, shape, x + start);
                lit_columns ^= columns << start;
                end = end.max(start + length);
            }
            x += end;
        }
        letters
    }
}

/// The 64 pixels of a packed row from column `x` on.
fn window(row: &[u64], x: usize) -> u64 {
    let word = |index: usize| row.get(index).map_or(0, |&word| u128::from(word));
    ((word(x / 64 + 1) << 64 | word(x / 64)) >> (x % 64)) as u64
}
