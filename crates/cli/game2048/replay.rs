//! `gridworks 2048 replay`: checks a record against the rules.

use std::{io::Write, path::PathBuf};

use clap::Args;
use gridworks_game2048::record::{self, RecordError};
use gridworks_play::Folder;
use serde::Serialize;

use super::{board::Rows, saved};
use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
    output::{json_line, to_stdout},
};

/// Check every move of a recorded game, and print how it stands
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A record, the number of a saved game, or a .vrs replay from 2048verse; `-` or none is standard input
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 replay game.jsonl
  gridworks 2048 replay game.vrs --json";

#[derive(Serialize)]
struct Answer<'a> {
    grid: Rows<'a>,
    score: u128,
    moves: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let name = arguments.file.as_deref();
    let saved = name.and_then(|name| saved::find(&Folder::of_user()?, name));
    let input = Input::open(
        saved.as_ref().map(|game| game.path.as_path()).or(name),
        "a record or a .vrs replay",
    )?;
    let reading = record::read(input.source).map_err(|error| failure(&input.name, &error))?;
    reading.torn.into_iter().for_each(warn);
    let (history, game) = (&reading.history, reading.history.game());
    if history.step() < history.steps() {
        let (step, steps) = (history.step(), history.steps());
        note(format!("the game was left at step {step} of {steps}; the later ones were undone"));
    }
    let (score, moves) = (game.score().points(), game.moves());
    to_stdout(|out| {
        Ok(match arguments.json {
            true => json_line(out, &Answer { grid: Rows(game.board()), score, moves }),
            false => writeln!(out, "{}\nscore: {score}\nmoves: {moves}", game.board()),
        }?)
    })
}

/// A fault in the record called `name`.
pub fn failure(name: &str, error: &RecordError) -> Failure {
    match error {
        RecordError::Unreadable(error) => Failure::unreadable(name, error),
        RecordError::Invalid(error) => Failure::located(name, error),
        _ => Failure::new(format!("{name}: {error}"))
            .with_help(Some("`gridworks 2048 run` applies a path to a board")),
    }
}
