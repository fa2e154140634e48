//! Reads a file that may be the record of a game, a log of one, or a board.

use std::io::Read;

use gridworks_text::{MAX_TEXT_BYTES, ReadError, read_text};

use super::error::{ParseError, ParseErrorKind as Error};
use super::{
    log,
    options::Options,
    read::{Puzzle, read},
};
use crate::record::{self, Record, RecordError};

/// What [`import`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    /// A record of ours, a replay from 2048verse, or the game in a log.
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
    /// It is not a record, and not a board or a log either.
    #[error(transparent)]
    Board(#[from] ParseError),
}

/// Reads whatever a user might open or paste: a record, a replay, a log or a board.
///
/// # Errors
/// If it is none of them.
pub fn import(source: impl Read, options: &Options) -> Result<Import, ImportError> {
    record_or(source, Import::from, |text| match log::read(text, options) {
        Ok(record) if record.history.steps() > 0 => Ok(record.into()),
        // Where no step keeps the rules, the boards may be the halves of one, or a case and its answer.
        Err(error) if matches!(error.kind(), Error::BrokenStep { step: 2.., .. }) => Err(error),
        as_log => read(text, options).map(Import::Board).or_else(|as_board| match as_log {
            Err(error) if *error.kind() == Error::NoGame => Err(as_board),
            _ => as_log.map(Import::from),
        }),
    })
}

/// As [`import`], where one board is wanted: a log is an error.
///
/// # Errors
/// If it is not a record, a replay or a board.
pub fn import_board(source: impl Read, options: &Options) -> Result<Import, ImportError> {
    record_or(source, Import::from, |text| read(text, options).map(Import::Board))
}

/// As [`import`], where a game is wanted: one board is an error.
///
/// # Errors
/// If it is not a record, a replay or a log, or breaks the rules.
pub fn import_game(source: impl Read, options: &Options) -> Result<Record, ImportError> {
    record_or(source, |record| record, |text| log::read(text, options))
}

impl From<Record> for Import {
    fn from(record: Record) -> Self {
        Self::Record(Box::new(record))
    }
}

/// Reads a record of any length as a stream, and anything else as text.
fn record_or<T>(
    mut source: impl Read,
    from_record: impl FnOnce(Record) -> T,
    from_text: impl FnOnce(&str) -> Result<T, ParseError>,
) -> Result<T, ImportError> {
    // A pipe cannot be read twice, so as much of it as a text could fill is kept.
    let mut head = Vec::new();
    let kept = source.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut head);
    kept.map_err(|error| RecordError::from(ReadError::from(error)))?;
    match record::read(head.chain(&mut source)) {
        Err(RecordError::NotARecord) => {
            Ok(from_text(&read_text(head.chain(source)).map_err(RecordError::from)?)?)
        }
        // A title such as `4x4 - my game` also starts as a replay does, and a log's line as an event.
        Err(error @ RecordError::Invalid(_)) => {
            let text = read_text(&head[..]).ok().filter(|text| !text.contains("gridworks-2048"));
            text.and_then(|text| from_text(&text).ok()).ok_or(error.into())
        }
        record => Ok(from_record(record?)),
    }
}
