//! Rectangles of the bit-packed grid: changing, copying and pasting them.

use super::words;
use crate::{BitGrid, GridError, Point, Rect, Size};

impl BitGrid {
    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: bool) {
        let width = self.width();
        self.word_rows_mut().for_each(|row| words::fill(row, 0..width, value));
    }

    /// Puts `value` in every cell of `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    #[inline(always)]
    pub fn fill_rect(&mut self, rect: Rect, value: bool) -> Result<(), GridError> {
        self.size.check_rect(rect)?;
        let Rect { origin: Point { x, y }, width, height } = rect;
        if self.words_per_row == 1 && width > 0 {
            let mask = words::low_bits(width) << x;
            self.words[y..y + height].iter_mut().for_each(|row| words::put(row, mask, value));
        } else {
            let rows = self.word_rows_mut().skip(y).take(height);
            rows.for_each(|row| words::fill(row, x..x + width, value));
        }
        Ok(())
    }

    /// Inverts every cell of `rect`, a word at a time.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn toggle_rect(&mut self, rect: Rect) -> Result<(), GridError> {
        self.size.check_rect(rect)?;
        let Rect { origin: Point { x, y }, width, height } = rect;
        self.word_rows_mut().skip(y).take(height).for_each(|row| words::toggle(row, x..x + width));
        Ok(())
    }

    /// Calls `update` on every cell of `rect`, row by row.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn update_rect(
        &mut self,
        rect: Rect,
        mut update: impl FnMut(&mut bool),
    ) -> Result<(), GridError> {
        self.size.check_rect(rect)?;
        let Rect { origin, width, height } = rect;
        for y in origin.y..origin.y + height {
            for x in origin.x..origin.x + width {
                let mut cell = self[(x, y)];
                update(&mut cell);
                self.set((x, y), cell)?;
            }
        }
        Ok(())
    }

    /// Copies all of `other` into this grid, with its top left cell at `origin`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of it fits.
    pub fn paste(&mut self, origin: impl Into<Point>, other: &Self) -> Result<(), GridError> {
        let Point { x, y } = origin.into();
        self.size.check_rect(Rect::new((x, y), other.width(), other.height()))?;
        let sources = other.words.chunks_exact(other.words_per_row);
        for (row, source) in self.word_rows_mut().skip(y).zip(sources) {
            words::copy(row, x..x + other.width(), source, 0);
        }
        Ok(())
    }

    /// A copy of the cells in `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside; [`GridError::Empty`] if it is empty.
    pub fn crop(&self, rect: Rect) -> Result<Self, GridError> {
        self.size.check_rect(rect)?;
        let mut part = Self::new(Size::new(rect.width, rect.height)?, false);
        let sources = self.words.chunks_exact(self.words_per_row).skip(rect.origin.y);
        for (row, source) in part.word_rows_mut().zip(sources) {
            words::copy(row, 0..rect.width, source, rect.origin.x);
        }
        Ok(part)
    }
}
