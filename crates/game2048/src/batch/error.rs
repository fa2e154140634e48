use std::collections::TryReserveError;

use gridworks_grid::Size;

/// The longest side of a board in the batch engine.
pub const MAX_SIDE: usize = 8;
pub(super) const MAX_GAMES: usize = 1 << 24;

/// Why the batch engine refused a call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum BatchError {
    #[error("expected {} for each of the {games} games, but got {found}", items(*each))]
    WrongLength { games: usize, each: usize, found: usize },
    #[error("expected a {expected} board, but got {found}")]
    WrongSize { expected: Size, found: Size },
    #[error("there is no slot {slot} in a batch of {games} games")]
    NoSuchSlot { slot: usize, games: usize },
    #[error("the last slide has not had its spawn")]
    SpawnOwed,
    #[error("a batch holds at most {MAX_GAMES} games")]
    TooManyGames,
    #[error("a {size} board is too large for a batch: the limit is {MAX_SIDE} cells a side")]
    TooLarge { size: Size },
    #[error("the tiles of board {index} are too large for a batch: they add up to more than 2^31")]
    TilesTooLarge { index: usize },
    #[error("a batch cannot hold the tile 1")]
    TileTooSmall,
    #[error("a resumed game can have at most 2^31 moves and 2^62 points")]
    ProgressTooLarge,
    #[error("the game in slot {slot} must be reset: its moves, or its tiles, add up past 3 * 2^30")]
    GameTooLong { slot: usize },
    #[error("there is not enough memory for the batch")]
    OutOfMemory,
}

fn items(count: usize) -> String {
    if count == 1 { "one item".into() } else { format!("{count} items") }
}

impl From<TryReserveError> for BatchError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
