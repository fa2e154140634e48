//! `gridworks 2048 run --batch --check`: compares each result with what its line expects.

use std::{
    fmt,
    io::{self, IsTerminal, Write},
    path::Path,
};

use gridworks_game2048::forms::{Case, Note, Options};
use serde::Serialize;

use super::{
    batch::{self, ErrorAnswer, LineError},
    board::Rows,
    mismatch::{Expected, Mismatch},
};
use crate::{
    failure::{Failure, Outcome, conclude},
    output::{Stdout, json_line, to_stdout},
};

#[derive(Default, Serialize)]
struct Counts {
    matched: u64,
    mismatched: u64,
    bad: u64,
}

/// A person at a terminal gets the boards side by side, and a program gets JSON Lines.
pub fn run(file: &Path, options: &Options, json: bool) -> Outcome {
    let json = json || !io::stdout().is_terminal();
    let (mut counts, mut bad) = (Counts::default(), 0);
    let printed = to_stdout(|out| {
        let refuse = |line: ErrorAnswer<'_>, out: &mut Stdout| {
            bad += 1;
            if json {
                json_line(out, &line)
            } else {
                writeln!(out, "line {}: {}\n", line.line, line.error)
            }
        };
        let visit = |line: u64, case: &Case<'_>, notes: &mut _, out: &mut Stdout| {
            let report = |it: &Mismatch<'_>| {
                counts.mismatched += 1;
                if json { json_line(out, it) } else { it.print(out) }
            };
            counts.matched += u64::from(compare(line, case, options, notes, report)?);
            Ok(())
        };
        let read = batch::for_each(file, out, visit, refuse);
        counts.bad = bad;
        read?;
        Ok(if json { json_line(out, &counts) } else { writeln!(out, "{counts}") }?)
    });
    let verdict = match counts {
        Counts { matched: 0, mismatched: 0, bad: 0 } => {
            Err(Failure::new("there is no line to check"))
        }
        Counts { mismatched: 0, bad: 0, .. } => Ok(()),
        _ if json => Err(Failure::new(counts)),
        _ => Err(Failure::Reported),
    };
    conclude(printed, verdict)
}

/// Runs a case and says whether it matches. If not, it is handed to `report`.
fn compare(
    line: u64,
    case: &Case<'_>,
    options: &Options,
    notes: &mut Vec<Note>,
    report: impl FnOnce(&Mismatch<'_>) -> io::Result<()>,
) -> Result<bool, LineError> {
    let (start, path) = (case.board(options, notes)?, case.path(options)?);
    let mut result = start.clone();
    let score = result.follow(&path).map_err(LineError::new)?.score.points();
    let (expected, expect_score) = (case.expected(options, notes), case.score()?);
    if expected.as_ref() == Ok(&result) && expect_score.is_none_or(|theirs| theirs == score) {
        return Ok(true);
    }
    // An answer that is no board at all is still the engine's answer, and no fault of the case.
    let (expect, expect_error) = match (&expected, case.expected_json()) {
        (Ok(board), _) => (Expected::Board(board), None),
        (Err(error), Some(json)) => {
            let json = serde_json::from_str(json).map_err(LineError::new)?;
            (Expected::Other(json), Some(error.kind().to_string()))
        }
        (Err(error), None) => return Err(error.clone().into()),
    };
    let (cells, path) = (expect.differences(&result), path.to_string());
    let (start, grid) = (Rows(&start), Rows(&result));
    report(&Mismatch {
        line,
        start,
        path,
        grid,
        expect,
        score,
        expect_score,
        expect_error,
        cells,
    })?;
    Ok(false)
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} matched, {} mismatched, {} bad", self.matched, self.mismatched, self.bad)
    }
}
