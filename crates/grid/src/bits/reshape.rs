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
        match &mut self.words[y * self.words_per_row..][..self.words_per_row] {
            [word] => *word = words::rotate_within(*word, width, shift),
            row => words::rotate(row, width, shift),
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
            self.rotate_column_of_large_grid(x, shift);
        } else {
            words::rotate_column(&mut self.words, x, shift);
        }
        Ok(())
    }

    fn rotate_column_of_large_grid(&mut self, x: usize, shift: usize) {
        let mut column: Vec<bool> = self.column(x).into_iter().flatten().collect();
        column.rotate_right(shift);
        for (row, cell) in self.word_rows_mut().zip(column) {
            words::put(&mut row[x / WORD], 1 << (x % WORD), cell);
        }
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
