use std::{cmp::Ordering, fmt};

/// A cell's place. Wherever one is expected, an `(x, y)` pair will do.
///
/// Adding an [`Offset`](crate::Offset) may take it above or left of the origin. That coordinate then
/// wraps around to a number that no grid has, and prints and sorts as the negative one it stands for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// The column, from 0 at the left.
    pub x: usize,
    /// The row, from 0 at the top.
    pub y: usize,
}

impl Point {
    /// The top left cell.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// Column `x` of row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    const fn signed(self) -> (isize, isize) {
        (self.x.cast_signed(), self.y.cast_signed())
    }
}

impl From<&Self> for Point {
    #[inline]
    fn from(point: &Self) -> Self {
        *point
    }
}

impl From<Point> for (usize, usize) {
    #[inline]
    fn from(Point { x, y }: Point) -> Self {
        (x, y)
    }
}

impl From<(usize, usize)> for Point {
    #[inline]
    fn from((x, y): (usize, usize)) -> Self {
        Self { x, y }
    }
}

/// Reading order: row by row.
impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        let ((x, y), (other_x, other_y)) = (self.signed(), other.signed());
        (y, x).cmp(&(other_y, other_x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = self.signed();
        write!(f, "(x={x}, y={y})")
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = self.signed();
        f.debug_struct("Point").field("x", &x).field("y", &y).finish()
    }
}

/// A block of cells. Unlike a grid, it may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The top left cell.
    pub origin: Point,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Rect {
    /// The block whose top left cell is `origin`.
    #[inline]
    pub fn new(origin: impl Into<Point>, width: usize, height: usize) -> Self {
        Self { origin: origin.into(), width, height }
    }

    /// The block that has the cells `a` and `b` in opposite corners, in either order.
    pub fn from_corners(a: impl Into<Point>, b: impl Into<Point>) -> Self {
        let (a, b) = (a.into(), b.into());
        let side = |a: usize, b: usize| a.abs_diff(b).saturating_add(1);
        Self::new((a.x.min(b.x), a.y.min(b.y)), side(a.x, b.x), side(a.y, b.y))
    }
}

impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} at {}", self.width, self.height, self.origin)
    }
}

/// A corner of a grid, such as the one that stays in place when it is resized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Corner {
    /// The four corners, in reading order.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::TopRight, Self::BottomLeft, Self::BottomRight];
}
