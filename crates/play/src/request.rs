//! What a session asks of its host, and what the host tells it of the saves.

use gridworks_game2048::record::{Event, History};
use serde::Deserialize;

use crate::{Job, Lane};

/// Something that needs files or threads. A host carries out requests in the order that it gets them.
#[derive(Clone, Debug)]
pub enum Request {
    /// Leave the saved game as it is, and save this one as a new game.
    Create {
        /// The game so far.
        history: Box<History>,
        /// The number of the game that it is a copy of.
        copy_of: Option<u64>,
    },
    /// Add this to the record of the game that was created or resumed last.
    Append(Event),
    /// Resume the game with this number, and hand it to [`Session::reopen`](crate::Session::reopen).
    Reopen(u64),
    /// [`Session::best_scores`](crate::Session::best_scores) has a new one. Save it soon.
    SaveBestScores,
    /// Have a [`Thinker`](crate::Thinker) do this, in place of any other job in its lane, and hand
    /// its answers to [`Session::receive`](crate::Session::receive).
    Think(Job),
    /// The job in this lane is no longer wanted.
    Forget(Lane),
}

/// How the saving of a session's games stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct SaveState {
    /// The open game's number in the list of games, once it has one.
    pub number: Option<u64>,
    /// Whether every move of the open game is saved.
    pub is_saved: bool,
    /// Why a game or the best scores are not being saved.
    pub warning: Option<String>,
}
