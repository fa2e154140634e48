//! `--batch`: JSON Lines in, and an answer for each line, in order.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use gridworks_game2048::forms::{Case, Options, ParseError};
use gridworks_text::{BlockReader, MAX_TEXT_BYTES, is_fence};
use serde::Serialize;

use super::board;
use crate::{
    failure::{Failure, Outcome, conclude},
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

/// Calls `visit` with the number and the text of each line that is not blank.
pub fn for_each(
    file: &Path,
    out: &mut Stdout,
    mut visit: impl FnMut(u64, &str, &mut Stdout) -> io::Result<()>,
) -> Outcome {
    let Input { name, source } = Input::open(Some(file), "JSON Lines")?;
    let mut reader = BlockReader::new(source, MAX_TEXT_BYTES);
    while let Some(block) = reader.next_block().map_err(|it| Failure::unreadable(&name, &it))? {
        for (line, text) in block.lines() {
            if text.starts_with('{') || !(text.trim().is_empty() || is_fence(text)) {
                visit(line, text, out)?;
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
    options: &Options,
    mut answer: impl FnMut(&Case, &mut Stdout) -> Result<(), LineError>,
) -> Outcome {
    let (mut bad_lines, mut first) = (0u64, None);
    let printed = to_stdout(|out| {
        for_each(file, out, |line, text, out| {
            match Case::read(text, options)
                .map_err(LineError::from)
                .and_then(|case| answer(&case, out))
            {
                Ok(()) => Ok(()),
                Err(LineError::Output(error)) => Err(error),
                Err(LineError::Bad(error)) => {
                    bad_lines += 1;
                    first.get_or_insert(line);
                    json_line(out, &ErrorAnswer { line, error: &error })
                }
            }
        })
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
