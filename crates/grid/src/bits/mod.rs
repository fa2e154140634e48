//! The bit-packed grid: building it and reaching its cells.

mod iter;
mod ops;
mod rect;
mod reshape;
mod text;
mod transpose;
mod words;

use std::ops::Index;

use crate::{Grid, GridError, Point, Size};
pub use iter::Bits;
use words::WORD;

/// A rectangle of booleans, 64 to a word. It prints and parses as `#` and `.`.
///
/// Each row starts a new word, so work on a row costs a step for each 64 cells, and work on a
/// column a step for each cell.
///
/// `|`, `&`, `^` and `!` work cell by cell. Grids of two sizes are lined up at the top left, and
/// each is padded with `false` until it covers the other.
/// ```
/// use gridworks_grid::BitGrid;
/// let (a, b): (BitGrid, BitGrid) = ("##..".parse()?, ".##.".parse()?);
/// assert_eq!((&a | &b).to_string(), "###.");
/// assert_eq!((&a & !&b).to_string(), "#...");
/// # Ok::<(), gridworks_grid::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BitGrid {
    size: Size,
    words_per_row: usize,
    /// Bits past the end of a row are always clear, so words can be compared and counted whole.
    words: Vec<u64>,
}

impl BitGrid {
    /// A grid with `value` in every cell.
    #[inline]
    pub fn new(size: Size, value: bool) -> Self {
        let words_per_row = size.width().div_ceil(WORD);
        let mut grid = Self { size, words_per_row, words: vec![0; words_per_row * size.height()] };
        if value {
            grid.fill(true);
        }
        grid
    }

    /// A grid whose cells are computed from their places, row by row.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Point) -> bool) -> Self {
        let mut grid = Self::new(size, false);
        for (y, row) in grid.word_rows_mut().enumerate() {
            for x in 0..size.width() {
                row[x / WORD] |= u64::from(cell(Point { x, y })) << (x % WORD);
            }
        }
        grid
    }

    /// Collects rows, from the top.
    ///
    /// # Errors
    /// Those of [`Grid::from_rows`].
    pub fn from_rows<Row: IntoIterator<Item = bool>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self, GridError> {
        Ok(Self::from(&Grid::from_rows(rows)?))
    }

    /// The width and the height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.size.height()
    }

    #[inline]
    fn bit(&self, Point { x, y }: Point) -> bool {
        self.words[y * self.words_per_row + x / WORD] >> (x % WORD) & 1 == 1
    }

    #[inline]
    fn word_rows_mut(&mut self) -> std::slice::ChunksExactMut<'_, u64> {
        self.words.chunks_exact_mut(self.words_per_row)
    }

    /// The cell at `point`, if there is one.
    #[inline]
    pub fn get(&self, point: impl Into<Point>) -> Option<bool> {
        let point = point.into();
        self.size.contains(point).then(|| self.bit(point))
    }

    /// Replaces the cell at `point`.
    ///
    /// # Errors
    /// [`GridError::NoSuchCell`] if `point` is outside.
    #[inline]
    pub fn set(&mut self, point: impl Into<Point>, value: bool) -> Result<(), GridError> {
        let point = point.into();
        self.size.check_point(point)?;
        let word = &mut self.words[point.y * self.words_per_row + point.x / WORD];
        words::put(word, 1 << (point.x % WORD), value);
        Ok(())
    }

    /// Exchanges two cells.
    ///
    /// # Errors
    /// [`GridError::NoSuchCell`] if either is outside.
    pub fn swap(&mut self, a: impl Into<Point>, b: impl Into<Point>) -> Result<(), GridError> {
        let (a, b) = (a.into(), b.into());
        self.size.check_point(a).and(self.size.check_point(b))?;
        let was_at_a = self.bit(a);
        self.set(a, self.bit(b)).and(self.set(b, was_at_a))
    }

    /// Row `y` from the left, if there is one.
    pub fn row(
        &self,
        y: usize,
    ) -> Option<impl DoubleEndedIterator<Item = bool> + ExactSizeIterator> {
        (y < self.height()).then(|| (0..self.width()).map(move |x| self.bit(Point { x, y })))
    }

    /// Row `y` as it is packed, if there is one: cell `x` is bit `x % 64` of word `x / 64`, and
    /// the bits past the last cell are clear.
    #[inline]
    pub fn row_words(&self, y: usize) -> Option<&[u64]> {
        (y < self.height()).then(|| &self.words[y * self.words_per_row..][..self.words_per_row])
    }

    /// Column `x` from the top, if there is one.
    pub fn column(
        &self,
        x: usize,
    ) -> Option<impl DoubleEndedIterator<Item = bool> + ExactSizeIterator> {
        (x < self.width()).then(|| (0..self.height()).map(move |y| self.bit(Point { x, y })))
    }

    /// The rows, from the top.
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = bool> + ExactSizeIterator>
    {
        (0..self.height()).filter_map(|y| self.row(y))
    }

    /// The columns, from the left.
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = bool> + ExactSizeIterator>
    {
        (0..self.width()).filter_map(|x| self.column(x))
    }

    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = bool> {
        self.cells().map(|(_, cell)| cell)
    }

    /// The cells with their places, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, bool)> {
        self.size.points().map(|point| (point, self.bit(point)))
    }

    /// How many cells hold `value`.
    #[inline]
    pub fn count(&self, value: bool) -> usize {
        let set: usize = self.words.iter().map(|word| word.count_ones() as usize).sum();
        if value { set } else { self.size.area() - set }
    }

    /// The places of the cells that hold `value`, in reading order.
    pub fn positions(&self, value: bool) -> impl Iterator<Item = Point> {
        self.points().filter(move |&point| self.bit(point) == value)
    }

    /// The first of those places.
    pub fn find(&self, value: bool) -> Option<Point> {
        self.positions(value).next()
    }

    /// A generic grid of the same size, with each cell converted.
    pub fn map<U>(&self, mut convert: impl FnMut(bool) -> U) -> Grid<U> {
        Grid::from_fn(self.size, |point| convert(self.bit(point)))
    }
}

impl From<&Grid<bool>> for BitGrid {
    fn from(grid: &Grid<bool>) -> Self {
        Self::from_fn(grid.size(), |point| grid[point])
    }
}

impl From<&BitGrid> for Grid<bool> {
    fn from(bits: &BitGrid) -> Self {
        bits.map(|cell| cell)
    }
}

impl<P: Into<Point>> Index<P> for BitGrid {
    type Output = bool;

    #[track_caller]
    fn index(&self, point: P) -> &bool {
        let point = point.into();
        match self.size.check_point(point) {
            Ok(()) if self.bit(point) => &true,
            Ok(()) => &false,
            Err(error) => panic!("{error}"),
        }
    }
}
