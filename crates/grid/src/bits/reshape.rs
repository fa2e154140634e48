//! Moving the bit-packed grid's cells about.

use super::words::{self, WORD};
use crate::{BitGrid, GridError, forward_shift};

impl BitGrid {
    /// Rotates row `y` right by `by` cells, wrapping around. A negative `by` rotates left.
    ///
    /// # Errors
    /// [`GridError::NoSuchRow`] if `y` is past the last row.
    #[inline(always)]
    pub fn rotate_row(&mut self, y: usize, by: isize) -> Result<(), GridError> {
        self.size.check_row(y)?;
        let width = self.width();
        let shift = forward_shift(by, width);
        match self.words_per_row {
            1 => self.words[y] = words::rotate_within(self.words[y], width, shift),
            count => words::rotate(&mut self.words[y * count..][..count], width, shift),
        }
        Ok(())
    }

    /// Rotates column `x` down by `by` cells, wrapping around. A negative `by` rotates up.
    ///
    /// # Errors
    /// [`GridError::NoSuchColumn`] if `x` is past the last column.
    #[inline(always)]
    pub fn rotate_column(&mut self, x: usize, by: isize) -> Result<(), GridError> {
        self.size.check_column(x)?;
        let height = self.height();
        let shift = forward_shift(by, height);
        if self.words_per_row > 1 || height > WORD {
            words::rotate_column_of_large_grid(&mut self.words, self.words_per_row, x, shift);
        } else {
            words::rotate_column(&mut self.words, x, shift);
        }
        Ok(())
    }

    /// Mirrors left and right.
    pub fn flip_horizontal(&mut self) {
        let width = self.width();
        self.word_rows_mut().for_each(|row| words::reverse(row, width));
    }

    /// Mirrors top and bottom.
    pub fn flip_vertical(&mut self) {
        self.words.reverse();
        self.word_rows_mut().for_each(<[u64]>::reverse);
    }
}
