use std::{fmt, io::Read};

use gridworks_text::{BlockReader, MAX_TEXT_BYTES, ReadError, is_fence};

use super::{Event, Fault, History, RecordError, error::BadLine, header, vrs};

/// A record that was read and found to keep the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What its whole entries come to.
    pub history: History,
    /// The last entry, if it was cut short. The user should be told.
    pub torn: Option<Torn>,
}

/// A last entry whose writing was interrupted. It prints as a note for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Torn {
    /// Its line's number, from 1.
    pub line: u64,
}

impl fmt::Display for Torn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the last entry (line {}) is cut short, so it is left out", self.line)
    }
}

/// Reads a record of any length as a stream, or a `.vrs` replay, and checks it against the rules.
///
/// # Errors
/// If it is neither, is damaged or from a newer version, or breaks the rules.
pub fn read(source: impl Read) -> Result<Reading, RecordError> {
    let mut blocks = BlockReader::new(source, MAX_TEXT_BYTES);
    let (mut history, mut torn) = (None::<History>, None);
    while let Some(block) = blocks.next_block()? {
        let mut lines = block.lines().peekable();
        while let Some((number, line)) = lines.next() {
            if is_padding(line) {
                continue;
            }
            let entry = line.trim();
            let outcome = match &mut history {
                Some(history) => Event::parse(entry).and_then(|event| Ok(history.apply(event)?)),
                None if vrs::starts(entry) => {
                    drop(lines);
                    let (text, first_line) = (block.text.to_owned(), block.first_line);
                    return Ok(vrs::read(&with_rest(text, &mut blocks)?, first_line)?);
                }
                None if entry.starts_with('{') && entry.contains(header::FORMAT) => {
                    header::parse(entry).map(|start| history = Some(History::new(start)))
                }
                None if Event::parse(entry).is_ok() => {
                    Err(BadLine::Fault(Fault::damaged("its header is missing")))
                }
                None => return Err(RecordError::NotARecord),
            };
            if let Err(bad) = outcome {
                // An entry is written with its line end, so one that has it was not interrupted.
                let is_unended = lines.peek().is_none() && !block.text.ends_with('\n');
                if !(is_unended && history.is_some() && bad.is_cut_short()) {
                    return Err(bad.locate(line, number).into());
                }
                torn = Some(Torn { line: number });
            }
        }
    }
    Ok(Reading { history: history.ok_or(RecordError::NotARecord)?, torn })
}

pub(super) fn is_padding(line: &str) -> bool {
    line.trim().is_empty() || is_fence(line)
}

fn with_rest(mut text: String, blocks: &mut BlockReader<impl Read>) -> Result<String, ReadError> {
    while let Some(block) = blocks.next_block()? {
        text += block.text;
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::TooLong);
        }
    }
    Ok(text)
}
