use gridworks_text::{Located, ReadError};

use super::version::VERSION;
use crate::{BoardError, MoveError};

/// The most characters of a JSON error that are shown, since it may quote a whole entry.
const MAX_REASON_CHARS: usize = 120;

/// Why a record could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The source failed, or is not text.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The text does not start as a record or a `.vrs` replay does. It may be something else.
    #[error("this is neither a record of a game nor a .vrs replay")]
    NotARecord,
    /// It starts as one, and goes wrong.
    #[error(transparent)]
    Invalid(#[from] Located<RecordErrorKind>),
}

/// What is wrong with an entry of a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum RecordErrorKind {
    #[error("this record is in format {version}, from a newer gridworks; this one reads {VERSION}")]
    Newer { version: u64 },
    #[error("the record is damaged: {reason}")]
    Damaged { reason: String },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("move {number} is impossible: {reason}")]
    ImpossibleMove { number: u64, reason: MoveError },
    #[error("a resize spawns a 2 or a 4 if it empties the board, and else nothing")]
    ImpossibleResize,
    #[error("this undoes {steps}, and the most that can be undone is {available}")]
    ImpossibleUndo { steps: usize, available: usize },
    #[error("this redoes {steps}, and the most that can be redone is {available}")]
    ImpossibleRedo { steps: usize, available: usize },
}

impl RecordErrorKind {
    pub(super) fn damaged(reason: impl ToString) -> Self {
        Self::Damaged { reason: reason.to_string() }
    }
}

/// Why a line is not an entry.
#[derive(Debug)]
pub(super) enum EntryError {
    Json(serde_json::Error),
    Invalid(RecordErrorKind),
}

impl From<serde_json::Error> for EntryError {
    fn from(error: serde_json::Error) -> Self {
        Self::Json(error)
    }
}

impl From<RecordErrorKind> for EntryError {
    fn from(kind: RecordErrorKind) -> Self {
        Self::Invalid(kind)
    }
}

impl EntryError {
    /// Whether the line is right as far as it goes.
    pub(super) fn is_cut_short(&self) -> bool {
        matches!(self, Self::Json(error) if error.is_eof())
    }

    pub(super) fn locate(self, line: &str, number: u64) -> Located<RecordErrorKind> {
        let entry = line.trim();
        let (kind, part) = match self {
            Self::Invalid(kind) => (kind, entry),
            _ if self.is_cut_short() => {
                (RecordErrorKind::damaged("this entry is cut short"), &entry[entry.len()..])
            }
            Self::Json(error) => {
                let message = error.to_string();
                let reason = message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start);
                let start = entry.floor_char_boundary(error.column().saturating_sub(1));
                let reason: String = reason.chars().take(MAX_REASON_CHARS).collect();
                (RecordErrorKind::damaged(gridworks_text::printable(&reason)), &entry[start..start])
            }
        };
        Located::at(kind, line, part).starting_at_line(number)
    }
}
