use std::fmt;

use crate::{Corner, Point};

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

    pub(crate) fn corner(self, corner: Corner) -> Point {
        let (right, bottom) = (self.width - 1, self.height - 1);
        match corner {
            Corner::TopLeft => Point::ORIGIN,
            Corner::TopRight => Point::new(right, 0),
            Corner::BottomLeft => Point::new(0, bottom),
            Corner::BottomRight => Point::new(right, bottom),
        }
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
