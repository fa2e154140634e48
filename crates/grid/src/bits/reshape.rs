//! Moving the bit-packed grid's cells about.

use super::words::{self, WORD};
use crate::{BitGrid, GridError, Orientation, forward_shift};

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

    /// Mirrors the grid in its main diagonal, so rows become columns.
    /// ```
    /// let mut grid: gridworks_grid::BitGrid = ["###",
    ///                                          "..#"].join("\n").parse()?;
    /// grid.transpose();
    /// assert_eq!(grid.to_string(), ["#.",
    ///                               "#.",
    ///                               "##"].join("\n"));
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    pub fn transpose(&mut self) {
        *self = self.transposed();
    }

    /// A transposed copy.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut turned = Self::new(self.size.transposed(), false);
        let (stride, turned_stride) = (self.words_per_row, turned.words_per_row);
        for (block_y, band) in self.words.chunks(WORD * stride).enumerate() {
            for (block_x, turned_band) in turned.words.chunks_mut(WORD * turned_stride).enumerate()
            {
                let mut block = [0; WORD];
                for (word, row) in block.iter_mut().zip(band.chunks(stride)) {
                    *word = row[block_x];
                }
                words::transpose_block(&mut block);
                for (word, row) in block.into_iter().zip(turned_band.chunks_mut(turned_stride)) {
                    row[block_y] = word;
                }
            }
        }
        turned
    }

    /// Turns the grid a quarter clockwise, so the left column becomes the top row.
    pub fn turn_clockwise(&mut self) {
        self.flip_vertical();
        self.transpose();
    }

    /// Turns the grid a quarter counterclockwise, so the right column becomes the top row.
    pub fn turn_counterclockwise(&mut self) {
        self.transpose();
        self.flip_vertical();
    }

    /// A turned or flipped copy.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let mut grid = self.clone();
        if orientation.flips_horizontally() {
            grid.flip_horizontal();
        }
        if orientation.flips_vertically() {
            grid.flip_vertical();
        }
        if orientation.swaps_axes() {
            grid.transpose();
        }
        grid
    }

    /// A copy in each of the eight orientations, in the order of [`Orientation::ALL`].
    pub fn orientations(&self) -> impl ExactSizeIterator<Item = Self> + Clone {
        Orientation::ALL.into_iter().map(|orientation| self.oriented(orientation))
    }
}
