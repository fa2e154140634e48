use gridworks_game2048::{forms, record::RecordError};
use gridworks_text::ReadError;

/// Why a game could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// No saved game has this number.
    #[error("there is no saved game {0}")]
    NoSuchGame(u64),
    /// The file or the record is unreadable, damaged or from a newer version.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The text is no record, and no board either.
    #[error(transparent)]
    Board(#[from] forms::ParseError),
}

impl From<ReadError> for OpenError {
    fn from(error: ReadError) -> Self {
        Self::Record(error.into())
    }
}

impl From<forms::ImportError> for OpenError {
    fn from(error: forms::ImportError) -> Self {
        match error {
            forms::ImportError::Record(error) => Self::Record(error),
            forms::ImportError::Board(error) => Self::Board(error),
        }
    }
}
