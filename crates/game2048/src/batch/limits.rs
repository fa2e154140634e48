//! What fits in a lane.

use gridworks_grid::Size;

use super::error::{BatchError, MAX_SIDE};
use crate::{Board, Tile};

/// The most that a new board's tiles add up to. A move's points then fit 32 bits for a long time.
const MAX_SUM: u64 = 1 << 31;

pub(super) fn check_size(size: Size) -> Result<Size, BatchError> {
    let fits = size.width() <= MAX_SIDE && size.height() <= MAX_SIDE;
    fits.then_some(size).ok_or(BatchError::TooLarge { size })
}

pub(super) fn check_length(found: usize, games: usize, each: usize) -> Result<(), BatchError> {
    let fits = games.checked_mul(each) == Some(found);
    fits.then_some(()).ok_or(BatchError::WrongLength { games, each, found })
}

/// What the tiles add up to, or anything from 2^32 up if that is more.
pub(super) fn sum(exponents: impl Iterator<Item = u8>) -> u64 {
    exponents.map(|exponent| 1 << exponent.min(32) & !1).sum()
}

/// Checks the exponents of boards that stand one after another.
pub(super) fn check_tiles(size: Size, boards: &[u8]) -> Result<(), BatchError> {
    // A board that is full of this tile is just within the limit, so most need no sum.
    let safe = (MAX_SUM / (MAX_SIDE * MAX_SIDE) as u64).ilog2() as u8;
    if boards.iter().fold(0, |largest, &exponent| exponent.max(largest)) <= safe {
        return Ok(());
    }
    let unfit = boards.chunks(size.area()).position(|board| sum(board.iter().copied()) > MAX_SUM);
    unfit.map_or(Ok(()), |index| Err(BatchError::TilesTooLarge { index }))
}

/// The exponents of a board that fits.
pub(super) fn exponents_of(board: &Board) -> Result<Vec<u8>, BatchError> {
    let size = check_size(board.size())?;
    if board.tiles().any(|tile| tile < Tile::TWO) {
        return Err(BatchError::TileTooSmall);
    }
    let exponents: Vec<u8> = board.grid.iter().map(|cell| cell.map_or(0, Tile::exponent)).collect();
    check_tiles(size, &exponents)?;
    Ok(exponents)
}
