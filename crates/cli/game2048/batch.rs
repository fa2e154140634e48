//! `--batch`: JSON Lines in, and an answer for each line, in order.

use std::{
    collections::HashSet,
    fmt::Display,
    io::{self, Write},
    mem,
    path::Path,
};

use gridworks_game2048::forms::{Case, Note, ParseError};
use gridworks_text::{BlockReader, MAX_TEXT_BYTES, is_fence};
use serde::Serialize;

use super::board;
use crate::{
    failure::{Failure, Outcome, conclude, note},
    input::Input,
    output::{Stdout, json_line, to_stdout},
};

/// Why a line has no answer.
pub enum LineError {
    /// The line is bad, and the others still run.
    Bad(String),
    Output(io::Error),
}

impl LineError {
    pub fn new(reason: impl Display) -> Self {
        Self::Bad(reason.to_string())
    }
}

impl From<ParseError> for LineError {
    fn from(error: ParseError) -> Self {
        let place = error.position().map(|at| format!("column {}: ", at.column));
        let help = board::help(error.kind()).map(|help| format!("; {help}"));
        Self::Bad(place.unwrap_or_default() + &error.kind().to_string() + &help.unwrap_or_default())
    }
}

impl From<io::Error> for LineError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// What is printed in the place of a bad line's answer.
#[derive(Serialize)]
pub struct ErrorAnswer<'a> {
    pub line: u64,
    pub error: &'a str,
}

/// Calls `visit` with each line's number and case, and `refuse` where that fails.
pub fn for_each(
    file: &Path,
    out: &mut Stdout,
    mut visit: impl FnMut(u64, &Case<'_>, &mut Vec<Note>, &mut Stdout) -> Result<(), LineError>,
    mut refuse: impl FnMut(ErrorAnswer<'_>, &mut Stdout) -> io::Result<()>,
) -> Outcome {
    let Input { name, source } = Input::open(Some(file), "JSON Lines")?;
    let mut reader = BlockReader::new(source, MAX_TEXT_BYTES);
    let (mut notes, mut noted) = (Vec::new(), HashSet::new());
    while let Some(block) = reader.next_block().map_err(|it| Failure::unreadable(&name, &it))? {
        for (line, text) in block.lines() {
            if !text.starts_with('{') && (text.trim().is_empty() || is_fence(text)) {
                continue;
            }
            let case = Case::new(text).map_err(LineError::from);
            match case.and_then(|case| visit(line, &case, &mut notes, out)) {
                Ok(()) => {}
                Err(LineError::Bad(error)) => refuse(ErrorAnswer { line, error: &error }, out)?,
                Err(LineError::Output(error)) => return Err(error.into()),
            }
            // A million lines alike would otherwise give a million notes.
            for choice in notes.drain(..).filter(|choice| noted.insert(mem::discriminant(choice))) {
                note(format!("line {line}, and any others like it: {}", board::explain(&choice)));
            }
        }
        // Another program may be waiting for these answers before it sends more.
        out.flush()?;
    }
    Ok(())
}

/// Lets `answer` write a line for each case, and writes an error in the place of each bad one.
pub fn answer_each(
    file: &Path,
    mut answer: impl FnMut(&Case<'_>, &mut Vec<Note>, &mut Stdout) -> Result<(), LineError>,
) -> Outcome {
    let (mut bad_lines, mut first) = (0u64, None);
    let printed = to_stdout(|out| {
        let refuse = |bad: ErrorAnswer<'_>, out: &mut Stdout| {
            bad_lines += 1;
            first.get_or_insert(bad.line);
            json_line(out, &bad)
        };
        for_each(file, out, |_, case, notes, out| answer(case, notes, out), refuse)
    });
    let verdict = match first {
        None => Ok(()),
        Some(line) if bad_lines == 1 => Err(Failure::new(format!("line {line} is bad"))),
        Some(line) => {
            Err(Failure::new(format!("{bad_lines} lines are bad; the first is line {line}")))
        }
    };
    conclude(printed, verdict)
}
