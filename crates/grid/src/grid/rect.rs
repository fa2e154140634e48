//! Rectangles of the generic grid: changing, copying and pasting them.

use crate::{Grid, GridError, Point, Rect, Size};

impl<T> Grid<T> {
    fn rect_rows_mut(&mut self, rect: Rect) -> Result<impl Iterator<Item = &mut [T]>, GridError> {
        self.size.check_rect(rect)?;
        let rows = self.rows_mut().skip(rect.origin.y).take(rect.height);
        Ok(rows.map(move |row| &mut row[rect.origin.x..][..rect.width]))
    }

    /// Calls `update` on every cell of `rect`, row by row.
    /// ```
    /// use gridworks_grid::{Grid, Rect};
    /// let mut grid = Grid::from([[1, 2, 3], [4, 5, 6]]);
    /// grid.update_rect(Rect::from_corners((1, 0), (2, 1)), |cell| *cell *= 10)?;
    /// assert_eq!(grid, [[1, 20, 30], [4, 50, 60]].into());
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn update_rect(&mut self, rect: Rect, update: impl FnMut(&mut T)) -> Result<(), GridError> {
        self.rect_rows_mut(rect)?.flatten().for_each(update);
        Ok(())
    }
}

impl Grid<bool> {
    /// Inverts every cell of `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn toggle_rect(&mut self, rect: Rect) -> Result<(), GridError> {
        self.update_rect(rect, |cell| *cell = !*cell)
    }
}

impl<T: Clone> Grid<T> {
    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Puts `value` in every cell of `rect`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of `rect` is inside.
    pub fn fill_rect(&mut self, rect: Rect, value: T) -> Result<(), GridError> {
        self.rect_rows_mut(rect)?.for_each(|row| row.fill(value.clone()));
        Ok(())
    }

    /// Copies all of `other` into this grid, with its top left cell at `origin`.
    ///
    /// # Errors
    /// [`GridError::RectOutside`] unless all of it fits.
    pub fn paste(&mut self, origin: impl Into<Point>, other: &Self) -> Result<(), GridError> {
        let rows = self.rect_rows_mut(Rect::new(origin, other.width(), other.height()))?;
        rows.zip(other.rows()).for_each(|(row, source)| row.clone_from_slice(source));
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
}
