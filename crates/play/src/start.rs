use std::io::Read;

use gridworks_game2048::forms::{self, Import, Options};
use gridworks_game2048::record::{Aid, Event, History, Record};
use gridworks_game2048::{Board, BoardError, Game, Score, Seed, Size};

use crate::OpenError;

/// Which game to play. The default is a new one on 4x4.
#[derive(Clone, Debug)]
pub struct Start {
    source: Source,
    saving: Saving,
    notes: Vec<String>,
}

#[derive(Clone, Debug)]
enum Source {
    Board { board: Board, score: u64, seed: Option<u64> },
    Played(Box<History>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Saving {
    /// The host has its record open.
    Resumed,
    New {
        copy_of: Option<u64>,
    },
}

impl Start {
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
        let source = Source::Board { board, score: score.unwrap_or(0), seed };
        Self { source, saving: Saving::New { copy_of: None }, notes: Vec::new() }
    }

    /// An aided copy of a record from elsewhere. It never sets a best score.
    pub fn from_record(mut record: Record) -> Self {
        aid(&mut record.history, Aid::Import);
        Self { saving: Saving::New { copy_of: None }, ..Self::resumed(record) }
    }

    /// A saved game, to whose record the host will append.
    pub fn resumed(record: Record) -> Self {
        let notes = record.torn.iter().map(ToString::to_string).collect();
        Self { source: Source::Played(Box::new(record.history)), saving: Saving::Resumed, notes }
    }

    /// A copy of the saved game with this `number`, whose record cannot be added to.
    pub(crate) fn copied(record: Record, number: u64) -> Self {
        Self { saving: Saving::New { copy_of: Some(number) }, ..Self::resumed(record) }
    }

    /// Whatever a user might paste or upload: a record of any length, a `.vrs` replay, a log, or
    /// a board in any form.
    ///
    /// # Errors
    /// If it is none of them, or the source fails.
    pub fn read(source: impl Read) -> Result<Self, OpenError> {
        Self::read_with(source, Options::default())
    }

    pub(crate) fn read_with(source: impl Read, mut options: Options) -> Result<Self, OpenError> {
        options.ignore_path = true;
        Ok(match forms::import(source, &options)? {
            Import::Record(record) => Self::from_record(*record),
            Import::Board(puzzle) => Self::from_board(puzzle.board, puzzle.score, None),
        })
    }

    /// The same, with something to tell the user as it opens.
    #[must_use]
    pub fn with_note(mut self, note: String) -> Self {
        self.notes.push(note);
        self
    }

    /// The game, how it is saved, and the notes. A new game has the `fresh` seed unless one was chosen.
    pub(crate) fn begin(self, fresh: Seed) -> (History, Saving, Vec<String>) {
        let history = match self.source {
            Source::Board { board, score, seed } => new_history(board, score, seed, fresh),
            Source::Played(history) => *history,
        };
        (history, self.saving, self.notes)
    }
}

impl Default for Start {
    fn default() -> Self {
        Self::new(Size::of::<4, 4>(), None).expect("4x4 is not too large")
    }
}

fn new_history(board: Board, score: u64, chosen: Option<u64>, fresh: Seed) -> History {
    let (has_tiles, seed) = (board.largest_tile().is_some(), chosen.map_or(fresh, Seed::from));
    let imported_score = Score::imported(score, &board);
    let game = match has_tiles {
        true => Game::from_board(board, seed),
        false => Game::new(board.size(), seed).expect("a board of this size exists"),
    };
    let mut history = History::new(game.with_score(imported_score));
    if chosen.is_some() {
        aid(&mut history, Aid::Seed);
    }
    if has_tiles || score > 0 {
        aid(&mut history, Aid::Grid);
    }
    history
}

pub(crate) fn aid(history: &mut History, aid: Aid) {
    history.apply(Event::Aid(aid)).expect("aid is never refused");
}
