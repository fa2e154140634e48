use gridworks_game2048::forms::Fault;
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
}

impl Refusal {
    /// [`Refusal::Malformed`], for this reason.
    pub fn malformed(reason: impl ToString) -> Self {
        Self::Malformed(reason.to_string())
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let view = if let Self::Stale(view) = self { Some(&**view) } else { None };
        Body { error: self.to_string(), view }.serialize(serializer)
    }
}

fn in_page_terms(error: &OpenError) -> String {
    match error {
        OpenError::Board(error) if matches!(error.kind(), Fault::NoBoard) => {
            "this is not a board, a record or a .vrs replay. A link or a file's path is not \
             followed: paste the game itself, or choose its file"
                .to_owned()
        }
        _ => error.to_string(),
    }
}
