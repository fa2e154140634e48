//! `gridworks 2048 replay`: checks a record against the rules, and prints its positions.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use gridworks_game2048::{
    Game,
    record::{Event, History},
};
use serde::Serialize;

use super::{
    board::{GameArguments, Rows},
    record,
};
use crate::{
    failure::{Failure, Outcome},
    output::{json_line, to_stdout},
    replace::write_file,
};

/// Check every move of a recorded game or of any program's log, and print how it stands
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(help = record::FILE_HELP)]
    file: Option<PathBuf>,
    /// Stop after move N; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<u64>,
    /// Print the start, and each step with the board after it
    #[arg(long)]
    trace: bool,
    /// Also write the whole game to this file, as a record
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Print JSON; with --trace, a line for each step
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    log: GameArguments,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 replay game.jsonl
  gridworks 2048 replay game.vrs --json
  gridworks 2048 replay my-engine.log --record game.jsonl
  gridworks 2048 replay game.jsonl --at 900 | gridworks 2048 hint";

#[derive(Serialize)]
struct Position<'a> {
    grid: Rows<'a>,
    score: u128,
    moves: u64,
}

impl<'a> From<&'a Game> for Position<'a> {
    fn from(game: &'a Game) -> Self {
        Self { grid: Rows(game.board()), score: game.score().points(), moves: game.moves() }
    }
}

#[derive(Serialize)]
struct Step<'a> {
    step: usize,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    direction: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resize: Option<String>,
    #[serde(flatten)]
    position: Position<'a>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let history = record::read(arguments.file.as_deref(), &arguments.log.options())?;
    let (last_step, game) = match arguments.at {
        Some(number) => after_move(&history, number)?,
        None => (history.step(), history.game().clone()),
    };
    if let Some(path) = &arguments.record {
        write_file(path, &[arguments.file.as_deref()], |out| history.write(out))?;
    }
    to_stdout(|out| {
        if arguments.trace {
            trace(&history, last_step, arguments.json, out)?;
        }
        let position = Position::from(&game);
        Ok(match (arguments.json, arguments.trace) {
            (true, true) => Ok(()),
            (true, false) => json_line(out, &position),
            (false, true) => writeln!(out, "score: {}\nmoves: {}", position.score, position.moves),
            (false, false) => {
                writeln!(
                    out,
                    "{}\nscore: {}\nmoves: {}",
                    game.board(),
                    position.score,
                    position.moves
                )
            }
        }?)
    })
}

/// The game just after move `number`, and how many steps lead to it.
fn after_move(history: &History, number: u64) -> Outcome<(usize, Game)> {
    let (first, last) = (history.start().moves(), history.game().moves());
    history.positions().enumerate().find(|(_, game)| game.moves() == number).ok_or_else(|| {
        Failure::new(format!("the record has no move {number}"))
            .with_help(Some(format!("--at takes {first} to {last} here")))
    })
}

fn trace(history: &History, last_step: usize, json: bool, out: &mut impl Write) -> io::Result<()> {
    for (step, game) in (0..=last_step).zip(history.positions()) {
        let (direction, resize) = match step.checked_sub(1).and_then(|before| history.event(before))
        {
            Some(Event::Move { direction, .. }) => (Some(direction.name()), None),
            Some(_) => (None, Some(game.board().size().to_string())),
            None => (None, None),
        };
        if json {
            json_line(out, &Step { step, direction, resize, position: Position::from(&game) })?;
            continue;
        }
        match (direction, resize) {
            (Some(name), _) => {
                writeln!(out, "move {}: {name}, score {}", game.moves(), game.score())
            }
            (_, Some(size)) => writeln!(out, "resize to {size}"),
            _ => writeln!(out, "start"),
        }?;
        writeln!(out, "{}\n", game.board())?;
    }
    Ok(())
}
