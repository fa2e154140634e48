//! The list of saved games, as JSON.

use std::time::UNIX_EPOCH;

use gridworks_play::SavedGame;
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct ListedGame {
    number: u64,
    /// Seconds since 1970.
    played: u64,
    #[serde(flatten)]
    contents: Contents,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Contents {
    Game { size: String, score: String, moves: u64, over: bool },
    Unreadable { error: String },
}

impl ListedGame {
    pub(crate) fn new(saved: &SavedGame) -> Self {
        let contents = match saved.summary() {
            Ok(game) => Contents::Game {
                size: game.size.to_string(),
                score: game.score,
                moves: game.moves,
                over: game.over,
            },
            Err(error) => Contents::Unreadable { error: error.to_string() },
        };
        let played = saved.played.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self { number: saved.number, played, contents }
    }
}
