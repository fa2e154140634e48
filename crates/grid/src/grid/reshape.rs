//! Moving the generic grid's cells about.

use crate::{Corner, Grid, GridError, Rect, Size, forward_shift};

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

impl<T: Clone> Grid<T> {
    /// Turns the grid a quarter clockwise, so the left column becomes the top row.
    /// ```
    /// let mut grid = gridworks_grid::Grid::from([[1, 2, 3],
    ///                                            [4, 5, 6]]);
    /// grid.turn_clockwise();
    /// assert_eq!(grid, [[4, 1],
    ///                   [5, 2],
    ///                   [6, 3]].into());
    /// ```
    pub fn turn_clockwise(&mut self) {
        self.flip_vertical();
        self.transpose();
    }

    /// Turns the grid a quarter counterclockwise, so the right column becomes the top row.
    pub fn turn_counterclockwise(&mut self) {
        self.transpose();
        self.flip_vertical();
    }

    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Puts `value` in every cell of `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn fill_rect(&mut self, rect: Rect, value: T) -> Result<(), GridError> {
        self.size.check_rect(rect)?;
        for row in self.rows_mut().skip(rect.origin.y).take(rect.height) {
            row[rect.origin.x..][..rect.width].fill(value.clone());
        }
        Ok(())
    }

    /// A copy of the cells in `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside; [`GridError::Empty`] if it is empty.
    pub fn crop(&self, rect: Rect) -> Result<Self, GridError> {
        self.size.check_rect(rect)?;
        let size = Size::new(rect.width, rect.height)?;
        Ok(Self::from_fn(size, |at| self[(rect.origin.x + at.x, rect.origin.y + at.y)].clone()))
    }

    /// Changes the size, keeping the `anchor` corner in place. New cells hold `value`.
    pub fn resize(&mut self, size: Size, anchor: Corner, value: T) {
        *self = Self::from_fn(size, |point| {
            self.size.before_resize(size, anchor, point).map_or(&value, |old| &self[old]).clone()
        });
    }
}
