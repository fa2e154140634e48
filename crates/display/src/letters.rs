//! Recognising letters.
//!
//! The lit rows are cut into shapes: a shape ends at a dark column, or when it has filled a cell,
//! as the five columns of `Y` do. So `YE`, nine lit columns in a row, is cut into five and four.
//! A shape is a letter only if it equals a glyph in every pixel.

use std::fmt;

use crate::{
    Screen,
    font::{COLUMN_BITS, Font, Glyph, LARGE, SMALL, Shape},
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
        let column = |x: usize| {
            rows.iter().rev().fold(0, |column, row| column << 1 | row[x / 64] >> (x % 64) & 1)
        };
        let width = self.pixels.width();
        let text = String::with_capacity(width.div_ceil(font.pitch));
        let mut letters = Letters { text, unknown: Vec::new(), unofficial: String::new() };
        let mut x = 0;
        while x < width {
            let start = x;
            let mut shape = 0;
            while x < width.min(start + font.pitch) {
                let pixels = Shape::from(column(x));
                shape |= pixels << ((x - start) * COLUMN_BITS);
                x += 1;
                if pixels == 0 {
                    break;
                }
            }
            if shape != 0 {
                letters.push(font, shape, start);
            }
        }
        letters
    }
}
