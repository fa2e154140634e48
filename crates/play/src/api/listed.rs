use gridworks_game2048::record::RecordError;
use serde::Serialize;

use crate::GameSummary;

/// An entry in the list of saved games.
#[derive(Debug, Serialize)]
pub struct ListedGame {
    number: u64,
    played: u64,
    #[serde(flatten)]
    contents: Contents,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Contents {
    Game { size: String, score: String, moves: u64, over: bool, aided: bool, from: Option<u64> },
    Unreadable { error: String },
}

impl ListedGame {
    /// The game with this `number`, which was last `played` so many seconds after 1970.
    pub fn new(number: u64, played: u64, summary: Result<GameSummary, RecordError>) -> Self {
        let contents = match summary {
            Ok(GameSummary { size, score, moves, over, aided, copy_of: from, .. }) => {
                Contents::Game { size: size.to_string(), score, moves, over, aided, from }
            }
            Err(error) => Contents::Unreadable { error: error.to_string() },
        };
        Self { number, played, contents }
    }
}
