use std::{array, fmt};

use gridworks_grid::{Corner, Direction, Grid, Orientation, Point, Size};

use crate::{Board4, BoardError, MAX_SIDE, Tile};

/// A board of any size: a [`Grid`] of tiles. Its moves take a faster engine by themselves where one fits.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    pub(crate) grid: Grid<Option<Tile>>,
}

fn check_size(size: Size) -> Result<Size, BoardError> {
    let fits = size.width() <= MAX_SIDE && size.height() <= MAX_SIDE;
    fits.then_some(size).ok_or(BoardError::TooLarge { size })
}

impl Board {
    /// A board with no tiles.
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] if a side is past [`MAX_SIDE`].
    pub fn empty(size: Size) -> Result<Self, BoardError> {
        Ok(Self { grid: Grid::new(check_size(size)?, None) })
    }

    /// A board from rows of the numbers that the tiles show, with 0 for an empty cell.
    ///
    /// # Errors
    /// If the rows are ragged, empty or too large, or a number is not a tile.
    pub fn from_rows<Row: AsRef<[u64]>>(rows: &[Row]) -> Result<Self, BoardError> {
        let values = Grid::from_rows(rows.iter().map(|row| row.as_ref().iter().copied()))?;
        if let Some(point) = values.find(|&value| value != 0 && Tile::from_value(value).is_none()) {
            return Err(BoardError::NotATile { value: values[point], point });
        }
        Self::try_from(values.map(|&value| Tile::from_value(value)))
    }

    /// A board from its tiles' exponents, row by row, with 0 for an empty cell.
    ///
    /// # Errors
    /// If there is not one for each cell, the size is too large, or a tile is past [`Tile::MAX`].
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Result<Self, BoardError> {
        let exponents = Grid::from_vec(size, exponents.to_vec())?;
        if let Some(point) = exponents.find(|&exponent| exponent > Tile::MAX.exponent()) {
            return Err(BoardError::NotAnExponent { exponent: exponents[point], point });
        }
        Self::try_from(exponents.map(|&exponent| Tile::unpack(exponent)))
    }

    /// The numbers that the tiles show, with 0 for an empty cell.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        let value = |cell: &Option<Tile>| cell.map_or(0, Tile::value);
        self.grid.rows().map(|row| row.iter().map(value).collect()).collect()
    }

    /// The cells.
    pub fn grid(&self) -> &Grid<Option<Tile>> {
        &self.grid
    }

    /// The width and the height.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Puts a tile on a cell, or empties it.
    ///
    /// # Errors
    /// If there is no such cell.
    pub fn set(&mut self, point: impl Into<Point>, cell: Option<Tile>) -> Result<(), BoardError> {
        Ok(self.grid.set(point, cell)?)
    }

    /// Changes the size, keeping the bottom left corner in place. Tiles left outside are gone.
    ///
    /// # Errors
    /// [`BoardError::TooLarge`] if a side is past [`MAX_SIDE`].
    pub fn resize(&mut self, size: Size) -> Result<(), BoardError> {
        self.grid.resize(check_size(size)?, Corner::BottomLeft, None);
        Ok(())
    }

    /// A turned or flipped copy.
    #[must_use]
    pub fn oriented(&self, orientation: Orientation) -> Self {
        Self { grid: self.grid.oriented(orientation) }
    }

    /// The tiles, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.grid.iter().flatten().copied()
    }

    /// The largest tile, if there is any.
    pub fn largest_tile(&self) -> Option<Tile> {
        // The largest of bytes is found on vectors, and that of `Option`s is not.
        Tile::from_byte(self.grid.iter().fold(0, |largest, &cell| Tile::to_byte(cell).max(largest)))
    }

    /// The places with no tile, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Point> {
        self.grid.cells().filter(|(_, cell)| cell.is_none()).map(|(point, _)| point)
    }

    /// Whether every cell has a tile.
    pub fn is_full(&self) -> bool {
        self.grid.iter().all(Option::is_some)
    }

    /// Whether some move would merge two tiles.
    pub fn can_merge(&self) -> bool {
        let merges = |direction| self.motions(direction).iter().any(|motion| motion.merges);
        merges(Direction::Left) || merges(Direction::Up)
    }

    /// Whether there is a tile of 2048 or more.
    pub fn has_won(&self) -> bool {
        self.largest_tile() >= Some(Tile::WINNING)
    }

    /// Whether no move changes the board.
    pub fn is_over(&self) -> bool {
        // Where there are both tiles and gaps, some tile is next to a gap.
        let tiles = self.grid.count(Option::is_some);
        tiles == 0 || tiles == self.size().area() && self.legal_moves().is_empty()
    }
}

/// The rows of numbers, which `{:#?}` puts on a line each.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board ")?;
        fmt::Debug::fmt(&self.grid.map(|cell| cell.map_or(0, Tile::value)), f)
    }
}

impl TryFrom<Grid<Option<Tile>>> for Board {
    type Error = BoardError;

    fn try_from(grid: Grid<Option<Tile>>) -> Result<Self, BoardError> {
        check_size(grid.size())?;
        Ok(Self { grid })
    }
}

impl TryFrom<&Board> for Board4 {
    type Error = BoardError;

    #[inline]
    fn try_from(board: &Board) -> Result<Self, BoardError> {
        if board.size() != Size::of::<4, 4>()
            || board.grid.as_slice().contains(&Tile::from_value(1))
        {
            return Err(BoardError::NotPackable);
        }
        let cells = board.grid.as_slice();
        Self::from_exponents(array::from_fn(|cell| cells[cell].map_or(0, Tile::exponent)))
    }
}

impl From<Board4> for Board {
    fn from(packed: Board4) -> Self {
        let cells = packed.cells();
        Self { grid: Grid::from_fn(Size::of::<4, 4>(), |at| cells[4 * at.y + at.x]) }
    }
}
