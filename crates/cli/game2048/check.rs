//! `gridworks 2048 run --batch --check`: compares each result with what its line expects.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use gridworks_game2048::{Board, forms::Options};
use serde::Serialize;

use super::{
    batch::{self, BadLine, LineError},
    board::Rows,
};
use crate::{
    failure::{Failure, Outcome, conclude},
    output::{Stdout, json_line, to_stdout},
};

#[derive(Serialize)]
struct Mismatch<'a> {
    line: u64,
    grid: Rows<'a>,
    expect: Rows<'a>,
    score: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    expect_score: Option<u128>,
}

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
        let refuse = |line: BadLine<'_>, out: &mut Stdout| {
            bad += 1;
            if json {
                json_line(out, &line)
            } else {
                writeln!(out, "line {}: {}\n", line.line, line.error)
            }
        };
        let compare = |line: u64,
                       case: &gridworks_game2048::forms::Case<'_>,
                       notes: &mut _,
                       out: &mut Stdout| {
            let mut board = case.board(options, notes)?;
            let score = board.follow(&case.path(options)?).map_err(LineError::new)?.score.points();
            let (expected, expect_score) = (case.expected(options, notes)?, case.score()?);
            if board == expected && expect_score.is_none_or(|expected| expected == score) {
                counts.matched += 1;
                return Ok(());
            }
            counts.mismatched += 1;
            let mismatch =
                Mismatch { line, grid: Rows(&board), expect: Rows(&expected), score, expect_score };
            Ok(if json { json_line(out, &mismatch) } else { mismatch.print(out) }?)
        };
        let read = batch::for_each(file, out, compare, refuse);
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

impl Mismatch<'_> {
    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let column = |title: &str, board: &Board, score: Option<u128>| {
            format!(
                "{title}\n{board}\n{}",
                score.map(|it| format!("score: {it}")).unwrap_or_default()
            )
        };
        let ours = column("result", self.grid.0, Some(self.score));
        let theirs = column("expected", self.expect.0, self.expect_score);
        let width = ours.lines().map(str::len).max().unwrap_or(0);
        writeln!(out, "line {} differs", self.line)?;
        let (mut ours, mut theirs) = (ours.lines(), theirs.lines());
        while let pair @ ((Some(_), _) | (_, Some(_))) = (ours.next(), theirs.next()) {
            let line = format!("  {:width$}    {}", pair.0.unwrap_or(""), pair.1.unwrap_or(""));
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out)
    }
}

impl std::fmt::Display for Counts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} matched, {} mismatched, {} bad", self.matched, self.mismatched, self.bad)
    }
}
