use gridworks_game2048::{Base, Size, Tile, record::Record};

/// A game as a list of games shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameSummary {
    /// The size of its board.
    pub size: Size,
    /// The base that it is shown in.
    pub base: Base,
    /// Its score in that base, as [`View::score`](crate::View::score) has it.
    pub score: String,
    /// Its largest tile, if it has any.
    pub largest_tile: Option<Tile>,
    /// How many moves led to its board.
    pub moves: u64,
    /// Whether no move is left.
    pub over: bool,
    /// Whether the user has had help in it.
    pub aided: bool,
    /// The number of the game that it is a copy of.
    pub copy_of: Option<u64>,
}

impl From<&Record> for GameSummary {
    fn from(Record { history, copy_of, .. }: &Record) -> Self {
        let (game, base) = (history.game(), history.base());
        Self {
            size: game.board().size(),
            base,
            score: base.score(game.score()),
            largest_tile: game.board().largest_tile(),
            moves: game.moves(),
            over: game.board().is_over(),
            aided: history.is_aided(),
            copy_of: *copy_of,
        }
    }
}
