use std::fmt;

use crate::{Corner, Direction, Point, forward_shift};

/// A width and a height, neither of them zero. It prints and parses as `50x6`, and sorts by width first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Size {
    /// A size that is checked when the program is compiled: `Size::of::<4, 4>()`.
    pub const fn of<const WIDTH: usize, const HEIGHT: usize>() -> Self {
        const { assert!((WIDTH * HEIGHT).cast_signed() > 0, "a grid cannot be empty") };
        Self { width: WIDTH, height: HEIGHT }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// The size with its sides swapped.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Whether a grid of this size has a cell at `point`.
    #[inline]
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        x < self.width && y < self.height
    }

    /// Every cell's place, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The place `dx` to the right of `point` and `dy` below it, if that is inside.
    #[inline]
    pub fn offset(self, point: impl Into<Point>, dx: isize, dy: isize) -> Option<Point> {
        let Point { x, y } = point.into();
        let moved = Point { x: x.checked_add_signed(dx)?, y: y.checked_add_signed(dy)? };
        self.contains(moved).then_some(moved)
    }

    /// The cell next to `point` in `direction`, unless that is outside.
    #[inline]
    pub fn step(self, point: impl Into<Point>, direction: Direction) -> Option<Point> {
        let (dx, dy) = direction.offset();
        self.offset(point, dx, dy)
    }

    /// The cell next to `point` in `direction`, where each edge is joined to the opposite one.
    #[inline]
    pub fn wrapping_step(self, point: impl Into<Point>, direction: Direction) -> Point {
        let (Point { x, y }, (dx, dy)) = (point.into(), direction.offset());
        let wrap = |at: usize, by: isize, side: usize| (at % side + forward_shift(by, side)) % side;
        Point::new(wrap(x, dx, self.width), wrap(y, dy, self.height))
    }

    /// The up to four cells that share a side with `point`, in reading order.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        let steps = [(0, -1), (-1, 0), (1, 0), (0, 1)];
        steps.into_iter().filter_map(move |(dx, dy)| self.offset(point, dx, dy))
    }

    /// The up to eight cells that share a side or a corner with `point`, in reading order.
    pub fn surrounding(self, point: Point) -> impl Iterator<Item = Point> {
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        steps.into_iter().filter_map(move |(dx, dy)| self.offset(point, dx, dy))
    }

    /// Where the cell at `point` of the `resized` grid was before, when `anchor` stays in place.
    pub(crate) fn before_resize(
        self,
        resized: Self,
        anchor: Corner,
        point: Point,
    ) -> Option<Point> {
        let lost = |old: usize, new: usize| old.cast_signed() - new.cast_signed();
        let dx = if anchor.is_right() { lost(self.width, resized.width) } else { 0 };
        let dy = if anchor.is_bottom() { lost(self.height, resized.height) } else { 0 };
        self.offset(point, dx, dy)
    }
}

/// The width and the height.
impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
