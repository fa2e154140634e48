use gridworks_grid::{GridError, Point, Size};

use crate::{Direction, MAX_PATH_WORK, MAX_SIDE, Tile};

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum BoardError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("a {size} board is too large: the limit is {MAX_SIDE} cells a side")]
    TooLarge { size: Size },
    #[error("{value} at {point} is not a tile: a power of two up to 2^{}", Tile::MAX.exponent())]
    NotATile { value: u64, point: Point },
    #[error("the exponent {exponent} at {point} is past the limit of {}", Tile::MAX.exponent())]
    NotAnExponent { exponent: u8, point: Point },
    #[error(
        "the packed engines take a 4x4 board whose tiles are 2 or more, and add up to 2^31 or less"
    )]
    NotPackable,
}

/// Why a move was not made. The board is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum MoveError {
    #[error("move {number} ({direction}) would make a tile past the limit of 2^{}", Tile::MAX.exponent())]
    TileOverflow { number: u64, direction: Direction },
    #[error("{moves} moves on {cells} cells is too much work: moves times cells is limited to 10^{}", MAX_PATH_WORK.ilog10())]
    PathTooLong { moves: usize, cells: usize },
    #[error("the path was stopped before its end")]
    Stopped,
    #[error("moving {direction} changes nothing")]
    NothingMoves { direction: Direction },
    #[error("a {tile} cannot spawn at {point}: a spawn is a 2 or a 4 on an empty cell")]
    ImpossibleSpawn { point: Point, tile: Tile },
}
