//! `display run --expect`: where does the user's own solver go wrong?

use std::{
    io::{self, Write},
    path::Path,
};

use anstream::AutoStream;
use clap::builder::styling::AnsiColor;
use gridworks_display::{Comparison, Mismatch, Screen, Shown, Step, Verdict};
use serde::Serialize;

use super::{
    bad_picture,
    print::{Rows, StepJson, Style, list},
    program::Recording,
};
use crate::{
    failure::{Failure, Outcome, conclude, note},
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
    last_right_line: Option<u64>,
    mistakes: Vec<String>,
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
        let Self { name, steps, verdict } = &self;
        let message = match *verdict {
            Verdict::Agrees { steps_shown } => {
                note(match steps_shown as u64 {
                    ..=1 => format!("{name} matches the final screen"),
                    shown if shown == *steps => format!("{name} matches after every instruction"),
                    shown => format!("{name} matches, and shows {shown} of the {steps} steps"),
                });
                return Ok(());
            }
            Verdict::Differs(ref mismatch) => {
                let shown = to_stdout(|out| Ok(show(out, mismatch, style, json)?));
                return conclude(shown, Err(differs(name, mismatch)));
            }
            Verdict::TooFew { missing } => format!(
                "{name} is right as far as it goes, but stops before {}, and so lacks the final screen",
                place(missing)
            ),
            Verdict::TooMany { pictures } => format!(
                "{name} goes on past the final screen: it has {pictures} pictures, \
                 and the program has {steps} instructions"
            ),
            _ => format!("{name} does not match"),
        };
        Err(Failure::new(message))
    }
}

fn place(step: Step) -> String {
    format!("`{}` on line {}", step.instruction, step.line)
}

fn mistakes(mismatch: &Mismatch) -> Vec<String> {
    mismatch.mistakes.iter().map(ToString::to_string).collect()
}

fn differs(name: &str, mismatch: &Mismatch) -> Failure {
    let step = place(mismatch.step);
    let message = match mismatch.shown {
        Shown::Final => format!("{name} differs from the final screen"),
        Shown::Every => format!("{name} first differs after {step}"),
        Shown::Some => {
            let last_right = mismatch.last_right.map_or("the start".to_owned(), place);
            format!("{name} goes wrong between {last_right} and {step}")
        }
    };
    let help = if mismatch.mistakes.is_empty() {
        (mismatch.shown != Shown::Every)
            .then(|| "to find the first wrong step, give a picture for each instruction".to_owned())
    } else {
        Some(format!("your picture is explained by {}", mistakes(mismatch).join(", or by ")))
    };
    Failure::new(message).with_help(help)
}

fn show(out: &mut impl Write, mismatch: &Mismatch, style: Style, json: bool) -> io::Result<()> {
    let Mismatch { step, number, screen, picture, .. } = mismatch;
    let differing = mismatch.differences().count();
    if json {
        let mismatch = MismatchJson {
            after: StepJson::new(*number, *step),
            rows: Rows(screen),
            expect: Rows(picture),
            differing,
            last_right_line: mismatch.last_right.map(|step| step.line),
            mistakes: mistakes(mismatch),
        };
        return json_line(out, &mismatch);
    }
    if mismatch.shown == Shown::Some {
        write!(out, "your next picture matches no later step; the nearest screen is ")?;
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
