use crate::{Direction, Point, Size};

// Every orientation is some of these three steps, taken in this order.
const FLIP_HORIZONTAL: u8 = 1;
const FLIP_VERTICAL: u8 = 2;
const TRANSPOSE: u8 = 4;

/// One of the eight ways to turn and flip a grid.
///
/// ```text
/// Unchanged  FlipHorizontal  FlipVertical  HalfTurn  Transpose  Counterclockwise  Clockwise  AntiTranspose
///    1 2          2 1            3 4         4 3        1 3           2 4            3 1          4 2
///    3 4          4 3            1 2         2 1        2 4           1 3            4 2          3 1
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[allow(missing_docs, reason = "the picture shows each")]
#[repr(u8)]
pub enum Orientation {
    #[default]
    Unchanged = 0,
    FlipHorizontal = FLIP_HORIZONTAL,
    FlipVertical = FLIP_VERTICAL,
    HalfTurn = FLIP_HORIZONTAL | FLIP_VERTICAL,
    Transpose = TRANSPOSE,
    Counterclockwise = FLIP_HORIZONTAL | TRANSPOSE,
    Clockwise = FLIP_VERTICAL | TRANSPOSE,
    AntiTranspose = FLIP_HORIZONTAL | FLIP_VERTICAL | TRANSPOSE,
}

impl Orientation {
    /// All eight, in the order of their numbers. The first four keep rows as rows.
    pub const ALL: [Self; 8] = [
        Self::Unchanged,
        Self::FlipHorizontal,
        Self::FlipVertical,
        Self::HalfTurn,
        Self::Transpose,
        Self::Counterclockwise,
        Self::Clockwise,
        Self::AntiTranspose,
    ];

    /// The orientation in which `direction` points left, so that code for rows serves all four.
    /// The lines keep their order: row `n` afterwards was row or column `n` before.
    #[inline]
    pub const fn pointing_left(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Unchanged,
            Direction::Up => Self::Transpose,
            Direction::Right => Self::FlipHorizontal,
            Direction::Down => Self::Clockwise,
        }
    }

    /// Whether rows become columns.
    #[inline]
    pub const fn swaps_axes(self) -> bool {
        self as u8 & TRANSPOSE != 0
    }

    #[inline]
    pub(crate) const fn flips_horizontally(self) -> bool {
        self as u8 & FLIP_HORIZONTAL != 0
    }

    #[inline]
    pub(crate) const fn flips_vertically(self) -> bool {
        self as u8 & FLIP_VERTICAL != 0
    }

    /// Where the cell at `point` of an oriented grid came from, if it has such a cell.
    /// `size` is that of the oriented grid.
    /// ```
    /// use gridworks_grid::{Grid, Orientation, Point};
    /// let turned = Grid::from([[1, 2, 3], [4, 5, 6]]).oriented(Orientation::Clockwise);
    /// assert_eq!(turned[(0, 0)], 4);
    /// assert_eq!(Orientation::Clockwise.original_point(turned.size(), (0, 0)), Some(Point::new(0, 1)));
    /// ```
    #[inline]
    pub fn original_point(self, size: Size, point: impl Into<Point>) -> Option<Point> {
        let Point { x, y } = point.into();
        let (size, x, y) = if self.swaps_axes() { (size.transposed(), y, x) } else { (size, x, y) };
        size.contains((x, y)).then(|| Point {
            x: if self.flips_horizontally() { size.width() - 1 - x } else { x },
            y: if self.flips_vertically() { size.height() - 1 - y } else { y },
        })
    }

    /// The direction in the original grid that looks like `direction` in the oriented one.
    #[inline]
    pub const fn original_direction(self, direction: Direction) -> Direction {
        // Transposing exchanges left with up and right with down, whose numbers differ in one bit.
        let direction = Direction::ALL[direction as usize ^ self.swaps_axes() as usize];
        let is_flipped = if direction.is_vertical() {
            self.flips_vertically()
        } else {
            self.flips_horizontally()
        };
        if is_flipped { direction.opposite() } else { direction }
    }
}
