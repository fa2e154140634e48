use gridworks_game2048::forms::{Choice, ParseErrorKind};
use serde::{Serialize, Serializer};

use super::snapshot::Snapshot;
use crate::OpenError;

/// Why a request was not carried out. As JSON, it is `{"error": "the reason"}` and what else helps.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// It is not in the form that was expected.
    #[error("{0}")]
    Malformed(String),
    /// Its stamp is not current. This is the view that is.
    #[error("the game has changed since this view of it")]
    Stale(Box<Snapshot>),
    /// What was to be opened cannot be.
    #[error("{}", in_page_terms(.0))]
    Unopened(#[from] OpenError),
}

#[derive(Serialize)]
struct Body<'a> {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a Snapshot>,
    /// The field of a `Reading` that would settle it.
    #[serde(skip_serializing_if = "Option::is_none")]
    asks: Option<&'static str>,
    /// How many games a log holds, if one must be picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<usize>,
}

impl Refusal {
    /// [`Refusal::Malformed`], for this reason.
    pub fn malformed(reason: impl ToString) -> Self {
        Self::Malformed(reason.to_string())
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut body = Body { error: self.to_string(), view: None, asks: None, games: None };
        match self {
            Self::Stale(view) => body.view = Some(view),
            Self::Unopened(OpenError::Board(error)) => {
                body.asks = error.kind().choice().and_then(field);
                body.games = match *error.kind() {
                    ParseErrorKind::SeveralGames { count }
                    | ParseErrorKind::NoSuchGame { count, .. } => Some(count),
                    _ => None,
                };
            }
            _ => {}
        }
        body.serialize(serializer)
    }
}

fn field(choice: Choice) -> Option<&'static str> {
    match choice {
        Choice::Size => Some("size"),
        Choice::Numbers | Choice::Exponents => Some("numbers"),
        Choice::Hex => Some("hex"),
        Choice::Game => Some("game"),
        Choice::Keys | Choice::Digits | Choice::Path => None,
    }
}

fn in_page_terms(error: &OpenError) -> String {
    match error {
        OpenError::Board(error) if *error.kind() == ParseErrorKind::NoBoard => {
            "this is not a board, a log, a record or a .vrs replay. A link or a file's path is not \
             followed: paste the game itself, or choose its file"
                .to_owned()
        }
        _ => error.to_string(),
    }
}
