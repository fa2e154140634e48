//! What every user of the batch engine needs: its errors, its results as vectors, and its lock.

use gridworks_game2048::{
    Board, Direction, Directions, Tile,
    batch::{self, BatchError, Ending},
};
use pyo3::{marker::Ungil, prelude::*};

use crate::{
    arguments::value_error,
    arrays::{filled, mapped, out_of_memory},
};

pub type Games = batch::Batch<Board>;

/// So many illegal moves in a row end an episode. Random actions make them once in 10^12 tries.
pub const MAX_ILLEGAL_MOVES: u32 = 100;
/// Smaller batches keep the interpreter's lock. Their calls take a few microseconds, and taking the
/// lock back from a busy thread takes milliseconds.
const MIN_GAMES_TO_DETACH: usize = 1024;

pub fn batch_error(error: BatchError) -> PyErr {
    match error {
        BatchError::OutOfMemory => out_of_memory(error),
        _ => value_error(error),
    }
}

/// Does `work` on so many games, and lets other Python threads run meanwhile if they are many.
pub fn detach_if_long<T: Ungil>(
    py: Python<'_>,
    games: usize,
    work: impl FnOnce() -> T + Ungil,
) -> T {
    if games < MIN_GAMES_TO_DETACH { work() } else { py.detach(work) }
}

/// Every board's exponents, row by row.
pub fn exponents(games: &Games) -> PyResult<Vec<u8>> {
    let mut cells = filled(games.len() * games.size().area(), 0)?;
    games.write_exponents(&mut cells).map_err(batch_error)?;
    Ok(cells)
}

/// 1 for each legal action, and 0 for each other.
#[inline]
pub fn action_mask(legal: Directions) -> [i8; 4] {
    // The product has copies of the four bits 7 apart, so bit n of copy n starts byte n.
    let [left, up, right, down] =
        ((u32::from(legal.bits()) * 0x0020_4081) & 0x0101_0101).to_le_bytes();
    // `map` may stay a call for each game, which makes a whole step a sixth slower.
    [left as i8, up as i8, right as i8, down as i8]
}

/// Makes each game's move and spawns its tile. Returns the rewards.
pub fn step(games: &mut Games, directions: &[Direction]) -> PyResult<Vec<f64>> {
    games.step(directions).map_err(batch_error)?;
    mapped(games.rewards(), f64::from)
}

pub fn standing(games: &Games, slot: usize) -> Ending {
    games.standing(slot).expect("the slot is one of the batch's")
}

pub fn score(game: Ending) -> i64 {
    game.score as i64
}

pub fn max_tile(game: Ending) -> i64 {
    game.largest_tile.map_or(0, Tile::value).cast_signed()
}
