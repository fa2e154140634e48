//! `gridworks 2048 hint`: asks a player what it would do.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use gridworks_game2048::{Board, Direction, Game, Seed};
use gridworks_players::{Advice, Goal, Reason};
use serde::{Serialize, Serializer};

use super::{
    batch,
    board::{self, BoardArguments},
    player::PlayerArguments,
};
use crate::{
    failure::{Failure, Outcome, note},
    input::Input,
    output::{json_line, to_stdout},
};

/// Say which move a player would make, and why
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A board; `-` or none is standard input
    #[arg(conflicts_with = "grid")]
    file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArguments,
    /// Advise on each line of JSON Lines, {"grid": …}, and answer each with a line
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    #[arg(conflicts_with_all = ["file", "grid"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    player: PlayerArguments,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 hint --grid '0 0 0 0/2 0 0 0/4 2 0 0/64 32 16 8'
  gridworks 2048 hint board.txt --player snake";

#[derive(Serialize)]
struct Hint<'a> {
    #[serde(rename = "move")]
    direction: Option<&'static str>,
    #[serde(serialize_with = "by_direction")]
    values: &'a Advice,
    source: &'static str,
    #[serde(flatten)]
    plan: Option<Plan>,
}

#[derive(Serialize)]
struct Plan {
    phase: String,
    goals: Vec<String>,
    prudent: Vec<&'static str>,
}

fn by_direction<S: Serializer>(advice: &&Advice, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(advice.values().map(|(direction, value)| (direction.name(), value)))
}

impl<'a> From<&'a Advice> for Hint<'a> {
    fn from(advice: &'a Advice) -> Self {
        let (source, plan) = match advice.reason() {
            Reason::Book => ("book", None),
            Reason::Chance => ("chance", None),
            Reason::Snake(plan) => ("snake", Some(plan)),
            _ => ("search", None),
        };
        let plan = plan.map(|plan| Plan {
            phase: plan.phase.to_string(),
            goals: plan.goals.iter().map(Goal::to_string).collect(),
            prudent: plan.prudent.iter().map(Direction::name).collect(),
        });
        Self { direction: advice.best().map(Direction::name), values: advice, source, plan }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let options = arguments.board.options_without_path();
    // One player hears every line, as it would every move of a game.
    let mut player = arguments.player.build();
    let mut advise = |board: Board| {
        let mut game = Game::from_board(board, Seed::fresh());
        let advice = player.advise(&game);
        // A player passes over a move that overflows. If there is no other, that is the answer.
        match game.board().legal_moves().iter().next() {
            Some(legal) if advice.best().is_none() => game.play(legal).map(|_| advice),
            _ => Ok(advice),
        }
    };
    if let Some(file) = &arguments.batch {
        return batch::answer_each(file, |case, notes, out| {
            let advice = advise(case.board(&options, notes)?).map_err(batch::LineError::new)?;
            Ok(json_line(out, &Hint::from(&advice))?)
        });
    }
    let puzzle = match arguments.board.puzzle(&options)? {
        Some(puzzle) => puzzle,
        None => {
            let mut input = Input::open(arguments.file.as_deref(), "--grid BOARD, or a board")?;
            let text = input.text()?;
            board::read(&input.name, &text, &options)?
        }
    };
    let has_tiles = puzzle.board.largest_tile().is_some();
    let advice = advise(puzzle.board).map_err(Failure::new)?;
    if !has_tiles {
        note("the board has no tiles");
    }
    to_stdout(|out| {
        Ok(if arguments.json { json_line(out, &Hint::from(&advice)) } else { print(&advice, out) }?)
    })
}

fn print(advice: &Advice, out: &mut impl Write) -> io::Result<()> {
    let Some(best) = advice.best() else {
        return writeln!(out, "move: none, the game is over");
    };
    writeln!(out, "move: {best}\nvalues:")?;
    let mut values: Vec<(Direction, f64)> = advice.values().collect();
    values.sort_by(|a, b| b.1.total_cmp(&a.1));
    let width = values.iter().map(|(_, value)| format!("{value:.1}").len()).max().unwrap_or(0);
    for (direction, value) in values {
        writeln!(out, "  {direction:5} {value:>width$.1}")?;
    }
    let Reason::Snake(plan) = advice.reason() else {
        return writeln!(out, "chosen: {}", advice.reason());
    };
    writeln!(out, "phase: {}", plan.phase)?;
    writeln!(
        out,
        "prudent: {}",
        if plan.prudent.is_empty() { &"none" as &dyn std::fmt::Display } else { &plan.prudent }
    )?;
    writeln!(out, "goals, each serving the one above:")?;
    plan.goals.iter().try_for_each(|goal| writeln!(out, "  {goal}"))
}
