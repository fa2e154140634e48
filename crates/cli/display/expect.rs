//! `display run --expect`: where does the user's own solver go wrong?

use std::{
    io::{self, Write},
    path::Path,
};

use anstream::AutoStream;
use clap::builder::styling::AnsiColor;
use gridworks_display::{Comparison, Mismatch, Screen, Verdict};
use serde::Serialize;

use super::{
    bad_picture,
    print::{Rows, StepJson, Style, list},
    program::Recording,
};
use crate::{
    failure::{Failure, Outcome, note},
    input::Input,
    output::{json_line, to_stdout},
};

/// The marks for a pixel that is lit in this picture alone, and dark in this picture alone.
const ONLY_LIT: char = 'X';
const ONLY_DARK: char = 'o';

pub struct Check {
    name: String,
    steps: u64,
    verdict: Verdict,
}

#[derive(Serialize)]
struct MismatchJson<'a> {
    #[serde(flatten)]
    after: StepJson,
    rows: Rows<'a>,
    expect: Rows<'a>,
    differing: usize,
}

pub fn compare(path: &Path, recording: &mut Recording) -> Outcome<Check> {
    let mut input = Input::open(Some(path), "the pictures to compare with")?;
    let mut comparison = Comparison::new(&input.text()?, recording.screen.size(), recording.steps)
        .map_err(|error| bad_picture(&input.name, &error))?;
    recording.replay(|_, step, screen| {
        comparison.record(step, screen);
        Ok(())
    })?;
    Ok(Check { name: input.name, steps: recording.steps, verdict: comparison.verdict() })
}

impl Check {
    /// Tells the outcome, and fails unless the pictures are right.
    pub fn report(self, style: Style, json: bool) -> Outcome {
        let Self { name, steps, verdict } = self;
        let message = match verdict {
            Verdict::Agrees { pictures } => {
                note(match pictures {
                    1 => format!("{name} matches the final screen"),
                    _ => format!("{name} matches after every instruction"),
                });
                return Ok(());
            }
            Verdict::Differs(mismatch) => {
                // The exit status matters more than a picture that nobody is reading.
                match to_stdout(|out| Ok(show(out, &mismatch, style, json)?)) {
                    Ok(()) | Err(Failure::ClosedPipe) => return Err(differs(&name, &mismatch)),
                    failed => return failed,
                }
            }
            Verdict::TooFew { missing } => format!(
                "{name} matches as far as it goes, but has no picture for `{}` on line {}",
                missing.instruction, missing.line
            ),
            Verdict::TooMany { pictures } => format!(
                "{name} matches after every instruction, but goes on: it has {pictures} pictures, \
                 and the program needs {steps}"
            ),
            _ => format!("{name} does not match"),
        };
        Err(Failure::new(message))
    }
}

fn differs(name: &str, Mismatch { step, is_final_only, .. }: &Mismatch) -> Failure {
    if *is_final_only {
        let help = "to find the first wrong step, give a picture for each instruction";
        return Failure::new(format!("{name} differs from the final screen")).with_help(Some(help));
    }
    Failure::new(format!("{name} first differs after `{}` on line {}", step.instruction, step.line))
}

fn show(out: &mut impl Write, mismatch: &Mismatch, style: Style, json: bool) -> io::Result<()> {
    let Mismatch { step, number, screen, picture, .. } = mismatch;
    let differing = mismatch.differences().count();
    if json {
        let after = StepJson::new(*number, *step);
        let (rows, expect) = (Rows(screen), Rows(picture));
        return json_line(out, &MismatchJson { after, rows, expect, differing });
    }
    writeln!(out, "after instruction {number}, on line {}: {}", step.line, step.instruction)?;
    writeln!(out, "\nthe screen:")?;
    draw_marked(out, screen, picture, style)?;
    writeln!(out, "\nyour picture:")?;
    draw_marked(out, picture, screen, style)?;
    writeln!(out, "\n{ONLY_LIT} is lit and {ONLY_DARK} is dark, where the other picture differs")?;
    writeln!(out, "differing: {differing}, at {}", list(mismatch.differences()))
}

fn draw_marked(
    out: &mut impl Write,
    this: &Screen,
    other: &Screen,
    style: Style,
) -> io::Result<()> {
    let has_colour = AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let red = if has_colour { AnsiColor::Red.on_default().bold() } else { Default::default() };
    for (row, other_row) in this.pixels().rows().zip(other.pixels().rows()) {
        for pair in row.zip(other_row) {
            match pair {
                (true, false) => write!(out, "{red}{ONLY_LIT}{red:#}")?,
                (false, true) => write!(out, "{red}{ONLY_DARK}{red:#}")?,
                (lit, _) => write!(out, "{}", style.symbol(lit))?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
