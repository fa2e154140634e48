//! The parts of a session's state.

use std::hash::{DefaultHasher, Hash, Hasher};

use gridworks_game2048::{Board, Seed, record::History};

use crate::{Chances, Hint, Review};

/// A [`Mode`](crate::Mode), with what it needs. A review stays open behind the others.
pub(super) enum State {
    Playing,
    Resizing { preview: Board },
    AskingNewGame,
    Help,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Win {
    NotYet,
    Announcing,
    Announced,
}

/// Makes a seed for each game from the host's one.
#[derive(Hash)]
pub(super) struct Luck {
    pub(super) seed: u64,
    pub(super) games: u64,
}

impl Luck {
    /// It is short enough for any JSON reader to hold exactly.
    pub(super) fn next_game(&mut self) -> Seed {
        self.games += 1;
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        Seed::from(hasher.finish() >> 24)
    }
}

/// What has come so far of asking about the board that is shown.
#[derive(Default)]
pub(super) struct Advice {
    pub(super) hint: Option<Hint>,
    pub(super) chances: Option<Chances>,
    pub(super) objection: Option<String>,
}

pub(super) enum ReviewStatus {
    Working { progress: f64 },
    Done(Review),
}

/// A reviewed game, as it was when the user left it to play on from `step` in a copy.
pub(super) struct Original {
    pub(super) number: u64,
    pub(super) history: History,
    pub(super) review: Option<ReviewStatus>,
    pub(super) step: usize,
}
