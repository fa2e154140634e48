//! Reads a file that may be either the record of a game or a board.

use std::io::Read;

use gridworks_text::{MAX_TEXT_BYTES, ReadError, read_text};

use super::{
    error::ParseError,
    options::Options,
    read::{Puzzle, read},
};
use crate::record::{self, Record, RecordError};

/// What [`import`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// A record of ours, or a replay from 2048verse.
    Record(Box<Record>),
    /// A board in any form.
    Board(Puzzle),
}

/// Why [`import`] failed.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// The source could not be read as text, or it starts as a record and then goes wrong.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It is not a record, and not a board either.
    #[error(transparent)]
    Board(#[from] ParseError),
}

/// Reads whatever a user might open or paste: a record of any length, a replay, or a board.
///
/// # Errors
/// If it is none of them.
pub fn import(mut source: impl Read, options: &Options) -> Result<Import, ImportError> {
    // A pipe cannot be read twice, so as much of it as a board could fill is kept.
    let mut head = Vec::new();
    let kept = source.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut head);
    kept.map_err(|error| RecordError::from(ReadError::from(error)))?;
    match record::read(head.chain(&mut source)) {
        Err(RecordError::NotARecord) => {
            let text = read_text(head.chain(source)).map_err(RecordError::from)?;
            Ok(Import::Board(read(&text, options)?))
        }
        // A title such as `4x4 - my game` also starts as a replay does.
        Err(error @ RecordError::Invalid(_)) => {
            let text = read_text(&head[..]).ok().filter(|text| !text.contains('{'));
            let puzzle = text.and_then(|text| read(&text, options).ok());
            puzzle.map(Import::Board).ok_or(error.into())
        }
        record => Ok(Import::Record(Box::new(record?))),
    }
}
