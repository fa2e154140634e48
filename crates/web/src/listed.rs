use std::time::UNIX_EPOCH;

use gridworks_play::SavedGame;
use serde::Serialize;

/// A saved game in a list.
#[derive(Debug, Serialize)]
pub(crate) struct Listed {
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

impl Listed {
    pub(crate) fn new(saved: &SavedGame) -> Self {
        let contents = match saved.read() {
            Ok(reading) => {
                let game = reading.history.game();
                Contents::Game {
                    size: game.board().size().to_string(),
                    score: reading.history.base().score(game.score()),
                    moves: game.moves(),
                    over: game.board().is_over(),
                }
            }
            Err(error) => Contents::Unreadable { error: error.to_string() },
        };
        let played = saved.played.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self { number: saved.number, played, contents }
    }
}
