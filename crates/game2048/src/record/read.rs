use std::io::Read;

use gridworks_text::{BlockReader, MAX_TEXT_BYTES, ReadError, is_fence, lines, read_text};

use super::{Event, Record, RecordError, RecordErrorKind, Torn, error::EntryError, header, vrs};

/// The longest line of a record. The header of the largest board needs about 1.1 MB.
const MAX_ENTRY_BYTES: usize = 4 << 20;
/// How much of a text is looked at to tell whether it is a replay.
const HEAD_BYTES: u64 = 4096;

/// Reads a record of any length as a stream, or a `.vrs` replay, and checks it against the rules.
///
/// # Errors
/// If it is neither, is damaged or from a newer version, or breaks the rules.
pub fn read(mut source: impl Read) -> Result<Record, RecordError> {
    // A replay has an encoding of its own, so it is told by its start, before the rest is decoded.
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(ReadError::from)?;
    let start = read_text(&head[..])?;
    if lines(&start)
        .map(str::trim)
        .find(|it| !it.is_empty() && !is_fence(it))
        .is_some_and(vrs::starts)
    {
        source.take(MAX_TEXT_BYTES as u64).read_to_end(&mut head).map_err(ReadError::from)?;
        return vrs::read(&head);
    }
    read_entries(head.chain(source))
}

fn read_entries(source: impl Read) -> Result<Record, RecordError> {
    let mut blocks = BlockReader::new(source, MAX_TEXT_BYTES);
    let (mut record, mut torn) = (None::<Record>, None);
    while let Some(block) = blocks.next_block()? {
        let mut lines = block.lines().peekable();
        while let Some((number, mut line)) = lines.next() {
            // An entry is written with its line end, so one that has it was not interrupted.
            let is_unended = lines.peek().is_none() && !block.text.ends_with('\n');
            // After a power cut, a file can have its new length and NULs in place of its new data.
            if is_unended && line.ends_with('\0') {
                line = line.trim_end_matches('\0');
                torn = Some(Torn { line: if line.is_empty() { number } else { number + 1 } });
            }
            let entry = line.trim();
            if entry.is_empty() || is_fence(entry) {
                continue;
            }
            let outcome = match &mut record {
                Some(Record { history, .. }) => Event::parse(within_limit(entry, number)?)
                    .and_then(|event| Ok(history.apply_lazily(event)?)),
                None if header::starts(entry) => {
                    header::parse(within_limit(entry, number)?).map(|start| record = Some(start))
                }
                None if Event::parse(entry).is_ok() => {
                    Err(EntryError::from(RecordErrorKind::damaged("its header is missing")))
                }
                None => return Err(RecordError::NotARecord),
            };
            if let Err(error) = outcome {
                if !(is_unended && record.is_some() && error.is_cut_short()) {
                    return Err(error.locate(line, number).into());
                }
                torn = Some(Torn { line: number });
            }
        }
    }
    let mut record = record.ok_or(RecordError::NotARecord)?;
    record.history.catch_up();
    Ok(Record { torn, ..record })
}

/// Parsed JSON can take twenty times the memory of its text, so a long entry is refused unparsed.
fn within_limit(entry: &str, line: u64) -> Result<&str, ReadError> {
    let too_long = ReadError::LineTooLong { line, limit: MAX_ENTRY_BYTES };
    if entry.len() <= MAX_ENTRY_BYTES { Ok(entry) } else { Err(too_long) }
}
