//! Arithmetic on points.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::{Direction, Point};

/// The way from one point to another. Wherever one is expected, a [`Direction`] or a `(dx, dy)`
/// pair will do.
///
/// A point may be moved off any edge of a grid, and back again. While it is off, `get` gives `None`.
/// ```
/// use gridworks_grid::{Direction, Grid, Offset, Point};
///
/// let grid = Grid::from([[1, 2, 3], [4, 5, 6]]);
/// let (a, b) = (Point::ORIGIN, Point::new(1, 0));
/// assert_eq!(b - a, Offset::new(1, 0));
/// assert_eq!(grid.get(a + (b - a) * 2), Some(&3));
/// assert_eq!(grid.get(b + Direction::Up), None);
/// assert_eq!(grid.get(b + Direction::Up + (1, 2)), Some(&6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// How far to the right.
    pub dx: isize,
    /// How far down.
    pub dy: isize,
}

impl Offset {
    /// The steps to the eight cells that share a side or a corner with one, in reading order.
    pub const SURROUNDING: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(-1, 0),
        Self::new(1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
    ];

    /// `dx` to the right and `dy` down.
    #[inline]
    pub const fn new(dx: isize, dy: isize) -> Self {
        Self { dx, dy }
    }
}

impl Point {
    /// The number of steps to `other`, along rows and columns.
    #[inline]
    pub fn manhattan(self, other: impl Into<Self>) -> usize {
        let Offset { dx, dy } = self - other.into();
        dx.unsigned_abs() + dy.unsigned_abs()
    }

    /// The four points that share a side with this one, in reading order, whether a grid has them or not.
    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().map(move |step| self + step)
    }

    /// The eight points that share a side or a corner with this one, likewise.
    #[inline]
    pub fn surrounding(self) -> impl Iterator<Item = Self> + Clone {
        Offset::SURROUNDING.into_iter().map(move |step| self + step)
    }
}

impl From<(isize, isize)> for Offset {
    #[inline]
    fn from((dx, dy): (isize, isize)) -> Self {
        Self { dx, dy }
    }
}

/// One step. Up is `(0, -1)`.
impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][direction as usize].into()
    }
}

impl Sub for Point {
    type Output = Offset;

    #[inline]
    fn sub(self, other: Self) -> Offset {
        let (dx, dy) = (self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y));
        Offset::new(dx.cast_signed(), dy.cast_signed())
    }
}

impl<O: Into<Offset>> Add<O> for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: O) -> Self {
        let Offset { dx, dy } = offset.into();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }
}

impl<O: Into<Offset>> Sub<O> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, offset: O) -> Self {
        self + -offset.into()
    }
}

impl<O: Into<Offset>> AddAssign<O> for Point {
    #[inline]
    fn add_assign(&mut self, offset: O) {
        *self = *self + offset;
    }
}

impl<O: Into<Offset>> SubAssign<O> for Point {
    #[inline]
    fn sub_assign(&mut self, offset: O) {
        *self = *self - offset.into();
    }
}

impl<O: Into<Self>> Add<O> for Offset {
    type Output = Self;

    #[inline]
    fn add(self, other: O) -> Self {
        let other = other.into();
        Self::new(self.dx + other.dx, self.dy + other.dy)
    }
}

impl<O: Into<Self>> Sub<O> for Offset {
    type Output = Self;

    #[inline]
    fn sub(self, other: O) -> Self {
        self + -other.into()
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(self.dx * times, self.dy * times)
    }
}

impl Mul<isize> for Direction {
    type Output = Offset;

    #[inline]
    fn mul(self, steps: isize) -> Offset {
        Offset::from(self) * steps
    }
}
