//! `display run --expect`: where does the user's own solver go wrong?

use std::{
    io::{self, Write},
    path::Path,
};

use anstream::AutoStream;
use clap::builder::styling::AnsiColor;
use gridworks_display::{Comparison, Mismatch, Screen, Step, Verdict};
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
    steps_shown: usize,
    last_shown: Option<(u64, Step)>,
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
    Ok(Check {
        name: input.name,
        steps: recording.steps,
        steps_shown: comparison.steps_shown(),
        last_shown: comparison.last_shown(),
        verdict: comparison.verdict(),
    })
}

impl Check {
    /// Tells the outcome, and fails unless the pictures are right.
    pub fn report(self, style: Style, json: bool) -> Outcome {
        let Self { name, steps, .. } = &self;
        let message = match &self.verdict {
            Verdict::Agrees { pictures: 1 } => format!("{name} matches the final screen"),
            Verdict::Agrees { .. } | Verdict::TooFew { .. } => self.what_matches(),
            Verdict::Differs(mismatch) => {
                let shown = to_stdout(|out| Ok(show(out, mismatch, style, json)?));
                return conclude(shown, Err(differs(name, mismatch)));
            }
            Verdict::TooMany { pictures } => {
                let matches = self.what_matches();
                return Err(Failure::new(format!(
                    "{matches}, but goes on past the final screen: it has {pictures} pictures, \
                     and the program has {steps} instructions"
                )));
            }
            _ => return Err(Failure::new(format!("{name} does not match"))),
        };
        note(message);
        Ok(())
    }

    fn what_matches(&self) -> String {
        let Self { name, steps, steps_shown, .. } = self;
        let some = format!("{name} matches, and shows {steps_shown} of the {steps} steps");
        match self.last_shown {
            _ if *steps_shown as u64 == *steps => format!("{name} matches after every instruction"),
            Some((number, step)) if number < *steps => {
                format!("{some}; it has no picture for the steps after {}", place(step))
            }
            _ => some,
        }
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
    let message = if mismatch.is_final_only {
        format!("{name} differs from the final screen")
    } else if mismatch.is_partial {
        let last_right = mismatch.last_right.map_or("the start".to_owned(), place);
        format!("{name} goes wrong between {last_right} and {step}")
    } else {
        format!("{name} first differs after {step}")
    };
    let help = if mismatch.mistakes.is_empty() {
        let is_inexact = mismatch.is_final_only || mismatch.is_partial;
        is_inexact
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
    if mismatch.is_partial {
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
