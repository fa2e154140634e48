use std::io::Read;

use gridworks_game2048::forms::{self, Import};
use gridworks_game2048::record::{Aid, Event, History, Record};
use gridworks_game2048::{Board, BoardError, Game, Score, Seed, Size};

use crate::{OpenError, SavedGame};

/// Which game to play.
#[derive(Clone, Debug)]
pub struct Start(pub(crate) Source);

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Latest,
    Saved(SavedGame),
    Unsaved { history: Box<History>, notes: Vec<String> },
}

impl Start {
    /// The game that was played last, or else a new one on 4x4.
    pub const LATEST: Self = Self(Source::Latest);

    /// A new game. It is aided if the seed is chosen.
    ///
    /// # Errors
    /// If the size is too large.
    pub fn new(size: Size, seed: Option<u64>) -> Result<Self, BoardError> {
        Ok(Self::from_board(Board::empty(size)?, None, seed))
    }

    /// An aided game from a board, with the score that it had elsewhere. A board with no tiles
    /// starts as [`Start::new`] does.
    pub fn from_board(board: Board, score: Option<u64>, seed: Option<u64>) -> Self {
        Self::unsaved(history_from(board, score, seed), Vec::new())
    }

    /// A game in the data folder, or a copy of it if it is open elsewhere.
    pub fn saved(game: SavedGame) -> Self {
        Self(Source::Saved(game))
    }

    /// An aided copy of a record from outside the data folder. It never sets a best score.
    pub fn from_record(record: Record) -> Self {
        let notes = record.torn.iter().map(ToString::to_string).collect();
        Self::unsaved(imported(record.history), notes)
    }

    /// Whatever a user might paste or upload: a record, a `.vrs` replay, or a board in any form.
    ///
    /// # Errors
    /// If it is none of them.
    pub fn read(bytes: &[u8]) -> Result<Self, OpenError> {
        Self::read_from(bytes)
    }

    /// As [`Start::read`], from a stream. A record may be of any length.
    ///
    /// # Errors
    /// As [`Start::read`], or if the source fails.
    pub fn read_from(source: impl Read) -> Result<Self, OpenError> {
        let mut options = forms::Options::default();
        options.ignore_path = true;
        Ok(match forms::import(source, &options)? {
            Import::Record(record) => Self::from_record(*record),
            Import::Board(puzzle) => {
                Self::unsaved(history_from(puzzle.board, puzzle.score, None), Vec::new())
            }
        })
    }

    pub(crate) fn unsaved(history: History, notes: Vec<String>) -> Self {
        Self(Source::Unsaved { history: Box::new(history), notes })
    }
}

/// A game of a size that some board already has.
pub(crate) fn new_game(size: Size, seed: Seed) -> Game {
    Game::new(size, seed).expect("a board of this size exists")
}

/// Marks a game as having been played elsewhere.
pub(crate) fn imported(history: History) -> History {
    aided(history, [Some(Aid::Import)])
}

fn history_from(board: Board, score: Option<u64>, seed: Option<u64>) -> History {
    let has_tiles = board.largest_tile().is_some();
    let score = Score::imported(score.unwrap_or(0), &board);
    let is_chosen = has_tiles || score.points() > 0;
    let aids = [seed.map(|_| Aid::Seed), is_chosen.then_some(Aid::Grid)];
    let seed = seed.map_or_else(Seed::fresh, Seed::from);
    let game = if has_tiles { Game::from_board(board, seed) } else { new_game(board.size(), seed) };
    aided(History::new(game.with_score(score)), aids)
}

fn aided<const N: usize>(mut history: History, aids: [Option<Aid>; N]) -> History {
    for aid in aids.into_iter().flatten() {
        history.apply(Event::Aid(aid)).expect("aid is never refused");
    }
    history
}
