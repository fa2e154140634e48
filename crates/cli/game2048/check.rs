//! `gridworks 2048 run --batch --check`: compares each result with what its line expects.

use std::{
    fmt,
    io::{self, IsTerminal, Write},
    path::Path,
};

use gridworks_game2048::{
    Board, Path as Moves,
    forms::{Case, Numbers, Options},
};
use gridworks_text::quoted;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{
    batch::{self, ErrorAnswer, LineError},
    board::Rows,
    mismatch::{Expected, Mismatch},
    roll::Roll,
};
use crate::{
    failure::{Failure, Outcome, conclude, note, warn},
    output::{Stdout, json_line, to_stdout},
};

/// What a solver adds to a line, and the keys that `cases` wrote for the check's sake.
#[derive(Deserialize)]
struct Answer<'a> {
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    expect: Option<&'a RawValue>,
    #[serde(borrow)]
    score: Option<&'a RawValue>,
    #[serde(borrow)]
    expect_score: Option<&'a RawValue>,
    #[serde(borrow)]
    case: Option<&'a RawValue>,
    #[serde(borrow)]
    total: Option<&'a RawValue>,
    #[serde(borrow)]
    seed: Option<&'a RawValue>,
    /// The board and the path once more, as text, which a solver cannot change in place.
    original: Option<serde_json::Value>,
}

fn even_if_null<'a, D: Deserializer<'a>>(value: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

#[derive(Default, Serialize)]
struct Counts {
    matched: u64,
    mismatched: u64,
    bad: u64,
}

#[derive(Default)]
struct Check {
    counts: Counts,
    roll: Roll,
    /// How many lines are no answers, and the first of them.
    strays: Option<(u64, String)>,
    has_tiles: bool,
    has_told_of_echo: bool,
}

/// A person at a terminal gets the boards side by side, and a program gets JSON Lines.
pub fn run(file: &Path, options: &Options, json: bool) -> Outcome {
    let (json, mut check) = (json || !io::stdout().is_terminal(), Check::default());
    let printed = to_stdout(|out| {
        batch::for_each(file, out, |line, text, out| {
            match check.line(line, text, options, json, out) {
                Ok(()) => Ok(()),
                Err(LineError::Output(error)) => Err(error),
                Err(LineError::Bad(error)) => {
                    check.counts.bad += 1;
                    match json {
                        true => json_line(out, &ErrorAnswer { line, error: &error }),
                        false => writeln!(out, "line {line}: {error}\n"),
                    }
                }
            }
        })?;
        if let Some((count, first)) = &check.strays {
            let lines = if *count == 1 { "1 line has" } else { &format!("{count} lines have") };
            warn(format!("{lines} no \"expect\", and so no answer; the first is {first}"));
            // Without numbers, any of them may be a case whose answer went wrong.
            check.counts.bad += if check.roll.is_empty() { *count } else { 0 };
        }
        let counts = &check.counts;
        Ok(if json { json_line(out, counts) } else { writeln!(out, "{counts}") }?)
    });
    let is_read = printed.is_ok();
    let verdict = match (check.roll.missing().filter(|_| is_read), check.counts) {
        (Some(missing), _) => Err(Failure::new(missing)),
        (_, Counts { matched: 0, mismatched: 0, .. }) => {
            Err(Failure::new("nothing was checked: no line has a case and its answer"))
        }
        (_, Counts { mismatched: 0, bad: 0, matched }) if check.has_tiles || matched == 1 => Ok(()),
        (_, Counts { mismatched: 0, bad: 0, .. }) => {
            Err(Failure::new("nothing was checked: no \"grid\" has a tile"))
        }
        (_, counts) if json => Err(Failure::new(counts)),
        _ => Err(Failure::Reported),
    };
    conclude(printed, verdict)
}

impl Check {
    fn line(
        &mut self,
        line: u64,
        text: &str,
        options: &Options,
        json: bool,
        out: &mut Stdout,
    ) -> Result<(), LineError> {
        let has_no_numbers =
            self.roll.is_empty() && self.counts.matched + self.counts.mismatched > 0;
        let is_object = text.trim_start().starts_with('{');
        let answer = is_object.then(|| serde_json::from_str::<Answer<'_>>(text));
        let (answer, expect) = match answer {
            Some(Ok(answer @ Answer { expect: Some(expect), .. })) => (answer, expect),
            Some(Err(error)) if text.contains("\"expect\"") || error.is_eof() => {
                Case::read(text, options)?;
                return Err(LineError::new(error));
            }
            // With no numbers to miss it by, a case that lacks its answer is a bad line.
            Some(Ok(Answer { case: None, .. })) if has_no_numbers => {
                Case::read(text, options)?;
                return Err(LineError::new("there is no \"expect\" here"));
            }
            _ => {
                self.strays
                    .get_or_insert_with(|| (0, format!("line {line}: {}", quoted(text))))
                    .0 += 1;
                return Ok(());
            }
        };
        let number = |value: Option<&RawValue>| value?.get().parse::<u64>().ok();
        let place = number(answer.case).zip(number(answer.total));
        let original = place.and(answer.original.as_ref()).and_then(|it| it.as_str());
        let (start, path) = self.case(text, original, options)?;
        if let Some((case, total)) = place {
            self.roll.mark((number(answer.seed), start.size(), total), case);
        }
        self.has_tiles |= start.largest_tile().is_some();

        let mut result = start.clone();
        let score = result.follow(&path).map_err(LineError::new)?.score.points();
        let scores = [answer.expect_score, answer.score].into_iter().flatten().map(points);
        let scores: Vec<u128> = scores.collect::<Result<_, _>>()?;
        let expect_score = scores.iter().find(|&&it| it != score).or(scores.first()).copied();
        let expected = expected_board(expect, options);
        if expected.as_ref() == Ok(&result) && expect_score.is_none_or(|it| it == score) {
            self.counts.matched += 1;
            return Ok(());
        }
        self.counts.mismatched += 1;
        // An answer that is no board at all is still the engine's answer, and no fault of the case.
        let (expect, expect_error) = match &expected {
            Ok(board) => (Expected::Board(board), None),
            Err(reason) => (Expected::Other(expect), Some(reason.clone())),
        };
        let (cells, path) = (expect.differences(&result), path.to_string());
        let (start, grid) = (Rows(&start), Rows(&result));
        let mismatch =
            Mismatch { line, start, path, grid, expect, score, expect_score, expect_error, cells };
        Ok(if json { json_line(out, &mismatch) } else { mismatch.print(out) }?)
    }

    /// The case as `cases` wrote it, or else as the line has it.
    fn case(
        &mut self,
        text: &str,
        original: Option<&str>,
        options: &Options,
    ) -> Result<(Board, Moves), LineError> {
        let echoed = Case::read(text, options).map(|it| (it.board(), it.path().clone()));
        let Some(original) = original else { return Ok(echoed?) };
        let case =
            Case::read(original, &Options::default()).map(|it| (it.board(), it.path().clone()));
        let case = case.map_err(|error| {
            LineError::new(format!("\"original\" was changed: {}", error.kind()))
        })?;
        if echoed.is_ok_and(|it| it != case) && !std::mem::replace(&mut self.has_told_of_echo, true)
        {
            note(
                "the solver changes \"grid\" or \"path\" in place; each answer is checked against the case as it was",
            );
        }
        Ok(case)
    }
}

fn points(score: &RawValue) -> Result<u128, LineError> {
    let whole = score.get().strip_suffix(".0").unwrap_or(score.get());
    whole.parse().map_err(|_| {
        LineError::new(format!("the score {} is not a whole number", quoted(score.get())))
    })
}

/// An answer is in the same numbers as its case, so a stray 1 in it is a tile.
fn expected_board(expect: &RawValue, options: &Options) -> Result<Board, String> {
    let mut options = options.clone();
    (options.numbers, options.ignore_path) = (options.numbers.or(Some(Numbers::Tiles)), true);
    let line = format!(r#"{{"grid":{expect}}}"#);
    Case::read(&line, &options).map(|it| it.board()).map_err(|it| it.kind().to_string())
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} matched, {} mismatched, {} bad", self.matched, self.mismatched, self.bad)
    }
}
