use crate::{Game, Tile};

/// Where a game ended, or has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The game's number in its run.
    pub game: u64,
    /// Its points.
    pub score: u128,
    /// How many moves it made.
    pub moves: u64,
    /// Its largest tile, if it has any.
    pub largest_tile: Option<Tile>,
    /// Whether it has no legal move left.
    pub over: bool,
}

impl From<&Game> for Ending {
    fn from(game: &Game) -> Self {
        Self {
            game: game.seed().game,
            score: game.score().points(),
            moves: game.moves(),
            largest_tile: game.board().largest_tile(),
            over: game.board().is_over(),
        }
    }
}
