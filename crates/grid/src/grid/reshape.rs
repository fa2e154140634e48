//! Moving the generic grid's cells about.

use crate::{Grid, GridError, forward_shift};

impl<T> Grid<T> {
    /// Rotates row `y` right by `by` cells, wrapping around. A negative `by` rotates left.
    /// ```
    /// let mut grid = gridworks_grid::Grid::from([[1, 2, 3], [4, 5, 6]]);
    /// grid.rotate_row(1, -1)?;
    /// assert_eq!(grid, [[1, 2, 3], [5, 6, 4]].into());
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// [`GridError::NoSuchRow`] if `y` is past the last row.
    pub fn rotate_row(&mut self, y: usize, by: isize) -> Result<(), GridError> {
        let size = self.size;
        let row = self.row_mut(y).ok_or(GridError::NoSuchRow { y, size })?;
        row.rotate_right(forward_shift(by, size.width()));
        Ok(())
    }

    /// Rotates column `x` down by `by` cells, wrapping around. A negative `by` rotates up.
    ///
    /// # Errors
    /// [`GridError::NoSuchColumn`] if `x` is past the last column.
    pub fn rotate_column(&mut self, x: usize, by: isize) -> Result<(), GridError> {
        self.size.check_column(x)?;
        let (width, height) = (self.width(), self.height());
        let shift = forward_shift(by, height);
        // Three reversals make a rotation, with no copy of any cell.
        for (start, end) in [(0, height), (0, shift), (shift, height)] {
            for step in 0..(end - start) / 2 {
                self.cells.swap((start + step) * width + x, (end - 1 - step) * width + x);
            }
        }
        Ok(())
    }

    /// Mirrors left and right.
    /// ```
    /// let mut grid = gridworks_grid::Grid::from([[1, 2, 3],
    ///                                            [4, 5, 6]]);
    /// grid.flip_horizontal();
    /// assert_eq!(grid, [[3, 2, 1],
    ///                   [6, 5, 4]].into());
    /// ```
    pub fn flip_horizontal(&mut self) {
        self.rows_mut().for_each(<[T]>::reverse);
    }

    /// Mirrors top and bottom.
    pub fn flip_vertical(&mut self) {
        let mut rows = self.rows_mut();
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
    }
}
