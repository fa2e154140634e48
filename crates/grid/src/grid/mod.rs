//! The generic grid: building it and reaching its cells.

mod rect;
mod reshape;
mod text;
mod transpose;

use std::ops::{Index, IndexMut};

use crate::{GridError, Point, Size};

/// A rectangle of cells of any type.
///
/// The cells lie row by row in one `Vec`, so a row is a slice, and walking a column strides
/// through memory.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid whose cells are computed from their places, row by row.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height() {
            cells.extend((0..size.width()).map(|x| cell(Point { x, y })));
        }
        Self { size, cells }
    }

    /// Takes over cells that are listed row by row.
    ///
    /// # Errors
    /// [`GridError::WrongCellCount`] unless they fill the size exactly.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Self, GridError> {
        if cells.len() != size.area() {
            return Err(GridError::WrongCellCount { found: cells.len(), size });
        }
        Ok(Self { size, cells })
    }

    /// Collects rows, from the top.
    ///
    /// # Errors
    /// [`GridError::Ragged`] if their lengths differ, and [`GridError::Empty`] if there is no cell.
    pub fn from_rows<Row: IntoIterator<Item = T>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self, GridError> {
        let mut cells = Vec::new();
        let (mut width, mut height) = (None, 0);
        for row in rows {
            let before = cells.len();
            cells.extend(row);
            let found = cells.len() - before;
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(GridError::Ragged { y: height, found, expected });
            }
            height += 1;
        }
        Ok(Self { size: Size::new(width.unwrap_or(0), height)?, cells })
    }

    /// The width and the height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.height()
    }

    fn index_of(&self, point: Point) -> Result<usize, GridError> {
        self.size.check_point(point)?;
        Ok(point.y * self.width() + point.x)
    }

    /// The cell at `point`, if there is one.
    pub fn get(&self, point: impl Into<Point>) -> Option<&T> {
        self.cells.get(self.index_of(point.into()).ok()?)
    }

    /// The cell at `point` for changing, if there is one.
    pub fn get_mut(&mut self, point: impl Into<Point>) -> Option<&mut T> {
        let index = self.index_of(point.into()).ok()?;
        self.cells.get_mut(index)
    }

    /// Replaces the cell at `point`.
    ///
    /// # Errors
    /// [`GridError::NoSuchCell`] if `point` is outside.
    pub fn set(&mut self, point: impl Into<Point>, value: T) -> Result<(), GridError> {
        let index = self.index_of(point.into())?;
        self.cells[index] = value;
        Ok(())
    }

    /// Exchanges two cells.
    ///
    /// # Errors
    /// [`GridError::NoSuchCell`] if either is outside.
    pub fn swap(&mut self, a: impl Into<Point>, b: impl Into<Point>) -> Result<(), GridError> {
        let (a, b) = (self.index_of(a.into())?, self.index_of(b.into())?);
        self.cells.swap(a, b);
        Ok(())
    }

    /// Row `y`, if there is one.
    pub fn row(&self, y: usize) -> Option<&[T]> {
        (y < self.height()).then(|| &self.cells[y * self.width()..][..self.width()])
    }

    /// Row `y` for changing, if there is one.
    pub fn row_mut(&mut self, y: usize) -> Option<&mut [T]> {
        let width = self.width();
        (y < self.height()).then(|| &mut self.cells[y * width..][..width])
    }

    /// Column `x` from the top, if there is one.
    pub fn column(
        &self,
        x: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator> {
        (x < self.width()).then(|| self.cells[x..].iter().step_by(self.width()))
    }

    /// Column `x` from the top for changing, if there is one.
    pub fn column_mut(
        &mut self,
        x: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        let width = self.width();
        (x < width).then(|| self.cells[x..].iter_mut().step_by(width))
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.cells.chunks_exact(self.width())
    }

    /// The rows for changing, from the top.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.cells.chunks_exact_mut(self.size.width())
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator>
    {
        (0..self.width()).filter_map(|x| self.column(x))
    }

    /// The cells, row by row.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// The cells for changing, row by row.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// The cells with their places, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.cells)
    }

    /// The cells as one slice, row by row.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The same, to change them.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Gives up the cells, row by row.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// How many cells match.
    pub fn count(&self, mut matches: impl FnMut(&T) -> bool) -> usize {
        self.iter().filter(|cell| matches(cell)).count()
    }

    /// The places of the cells that match, in reading order.
    pub fn positions(&self, mut matches: impl FnMut(&T) -> bool) -> impl Iterator<Item = Point> {
        self.cells().filter(move |(_, cell)| matches(cell)).map(|(point, _)| point)
    }

    /// The first of those places.
    pub fn find(&self, matches: impl FnMut(&T) -> bool) -> Option<Point> {
        self.positions(matches).next()
    }

    /// A grid of the same size, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.iter().map(convert).collect() }
    }
}

impl<T, const WIDTH: usize, const HEIGHT: usize> From<[[T; WIDTH]; HEIGHT]> for Grid<T> {
    fn from(rows: [[T; WIDTH]; HEIGHT]) -> Self {
        Self { size: Size::of::<WIDTH, HEIGHT>(), cells: Vec::from(rows).into_flattened() }
    }
}

impl<T> TryFrom<Vec<Vec<T>>> for Grid<T> {
    type Error = GridError;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, GridError> {
        Self::from_rows(rows)
    }
}

impl<T, P: Into<Point>> Index<P> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: P) -> &T {
        match self.index_of(point.into()) {
            Ok(index) => &self.cells[index],
            Err(error) => panic!("{error}"),
        }
    }
}

impl<T, P: Into<Point>> IndexMut<P> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: P) -> &mut T {
        match self.index_of(point.into()) {
            Ok(index) => &mut self.cells[index],
            Err(error) => panic!("{error}"),
        }
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}
