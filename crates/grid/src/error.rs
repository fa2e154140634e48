use crate::{Point, Rect, Size};

/// Why a grid could not be built or changed. A failed change leaves the grid as it was.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum GridError {
    #[error("a grid needs at least one row and one column")]
    Empty,
    #[error("{width}x{height} is more cells than can be addressed")]
    TooLarge { width: usize, height: usize },
    #[error("expected a size as WIDTHxHEIGHT, such as 8x6")]
    NotASize,
    #[error("expected a point as X,Y, such as 3,4")]
    NotAPoint,
    #[error("row {y} is outside the {size} grid")]
    NoSuchRow { y: usize, size: Size },
    #[error("column {x} is outside the {size} grid")]
    NoSuchColumn { x: usize, size: Size },
    #[error("{point} is outside the {size} grid")]
    NoSuchCell { point: Point, size: Size },
    #[error("the rectangle {rect} does not fit the {size} grid")]
    RectOutside { rect: Rect, size: Size },
    #[error("{found} cells cannot fill a {size} grid")]
    WrongCellCount { found: usize, size: Size },
    #[error("row {y} has {found} cells, but the first row has {expected}")]
    Ragged { y: usize, found: usize, expected: usize },
    #[error("{text:?} at {point} is not a cell")]
    BadCell { point: Point, text: String },
    #[error("expected a direction: left, up, right or down, its first letter, or one of <^>v")]
    NotADirection,
    #[error("the points are too far apart for one grid")]
    PointsTooFarApart,
}
