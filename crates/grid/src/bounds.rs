//! The checks that a size is possible, and that a place lies within one.

use std::str::FromStr;

use crate::{GridError, Point, Rect, Size};

impl Size {
    /// Checks a width and a height.
    ///
    /// # Errors
    /// [`GridError::Empty`] if a side is zero, and [`GridError::TooLarge`] if the area overflows.
    pub const fn new(width: usize, height: usize) -> Result<Self, GridError> {
        match width.checked_mul(height) {
            Some(0) => Err(GridError::Empty),
            Some(area) if area <= isize::MAX.cast_unsigned() => Ok(Self { width, height }),
            _ => Err(GridError::TooLarge { width, height }),
        }
    }

    #[inline]
    pub(crate) fn check_point(self, point: Point) -> Result<(), GridError> {
        if self.contains(point) { Ok(()) } else { Err(GridError::NoSuchCell { point, size: self }) }
    }

    #[inline]
    pub(crate) fn check_row(self, y: usize) -> Result<(), GridError> {
        if y < self.height { Ok(()) } else { Err(GridError::NoSuchRow { y, size: self }) }
    }

    #[inline]
    pub(crate) fn check_column(self, x: usize) -> Result<(), GridError> {
        if x < self.width { Ok(()) } else { Err(GridError::NoSuchColumn { x, size: self }) }
    }

    #[inline]
    pub(crate) fn check_rect(self, rect: Rect) -> Result<(), GridError> {
        let fits = rect.origin.x.saturating_add(rect.width) <= self.width
            && rect.origin.y.saturating_add(rect.height) <= self.height;
        if fits { Ok(()) } else { Err(GridError::RectOutside { rect, size: self }) }
    }
}

/// Reads `x,y`.
impl FromStr for Point {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (x, y) = text.split_once(',').ok_or(GridError::NotAPoint)?;
        let coordinate = |digits: &str| digits.trim().parse().map_err(|_| GridError::NotAPoint);
        Ok(Self::ORIGIN + (coordinate(x)?, coordinate(y)?))
    }
}

impl FromStr for Size {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(GridError::NotASize)?;
        let side = |digits: &str| digits.trim().parse().map_err(|_| GridError::NotASize);
        Self::new(side(width)?, side(height)?)
    }
}
