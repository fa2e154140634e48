//! `gridworks 2048 hint`: asks a player what it would do.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use gridworks_game2048::{Base, Board, Direction, Game, MoveError, Seed};
use gridworks_players::{Advice, Chances, Evaluation, Goal, Reason};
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
    /// Also give each legal move's chance of surviving, as the default player fares after it
    #[arg(long)]
    chances: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 hint --grid '0 0 0 0/2 0 0 0/4 2 0 0/64 32 16 8'
  gridworks 2048 hint board.txt --player snake --chances";

/// All that is known about one board.
struct Hint {
    advice: Advice,
    why: String,
    chances: Option<Chances>,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(rename = "move")]
    direction: Option<&'static str>,
    values: ByDirection,
    source: &'static str,
    #[serde(flatten)]
    plan: Option<PlanAnswer>,
    why: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<ByDirection>,
    #[serde(skip_serializing_if = "Option::is_none")]
    horizon: Option<u64>,
}

#[derive(Serialize)]
struct PlanAnswer {
    phase: String,
    goals: Vec<String>,
    prudent: Vec<&'static str>,
}

/// A JSON object with a number for each legal move.
struct ByDirection(Vec<(Direction, f64)>);

impl Serialize for ByDirection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(direction, value)| (direction.name(), value)))
    }
}

impl<'a> From<&'a Hint> for Answer<'a> {
    fn from(Hint { advice, why, chances }: &'a Hint) -> Self {
        let (source, plan) = match advice.reason() {
            Reason::Book => ("book", None),
            Reason::Chance => ("chance", None),
            Reason::Snake(plan) => ("snake", Some(plan)),
            _ => ("search", None),
        };
        let plan = plan.map(|plan| PlanAnswer {
            phase: plan.phase.to_string(),
            goals: plan.goals.iter().map(Goal::to_string).collect(),
            prudent: plan.prudent.iter().map(Direction::name).collect(),
        });
        Self {
            direction: advice.best().map(Direction::name),
            values: ByDirection(advice.values().collect()),
            source,
            plan,
            why,
            chances: chances.map(|chances| ByDirection(chances.iter().collect())),
            horizon: chances.map(|chances| chances.horizon()),
        }
    }
}

impl Arguments {
    /// Each board gets a new player, since a player remembers the boards that it has seen.
    fn hint(&self, board: Board, seed: Seed) -> Result<Hint, MoveError> {
        let mut game = Game::from_board(board, seed);
        let is_default = self.player.is_default();
        let evaluation = (is_default || self.chances).then(|| Evaluation::of(game.board()));
        let advice = match &evaluation {
            Some(evaluation) if is_default => evaluation.advice().clone(),
            _ => self.player.build().advise(&game),
        };
        // A player passes over a move that overflows. If there is no other, that error is the answer.
        if let (None, Some(legal)) = (advice.best(), game.board().legal_moves().iter().next()) {
            game.play(legal)?;
        }
        let mut why = advice.explain(game.board(), Base::TWO);
        if let Some(objection) = evaluation.as_ref().and_then(|it| it.objection(&advice)) {
            why = format!("{why} {objection}");
        }
        Ok(Hint {
            advice,
            why,
            chances: evaluation.filter(|_| self.chances).map(|it| *it.chances()),
        })
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let options = arguments.board.options_without_path();
    if let Some(file) = &arguments.batch {
        return batch::answer_each(file, &options, |case, out| {
            let board = case.board();
            // The board is the seed, so that the random player too always answers it alike.
            let seed = BuildHasherDefault::<DefaultHasher>::new().hash_one(&board);
            let hint = arguments.hint(board, seed.into()).map_err(batch::LineError::new)?;
            Ok(json_line(out, &Answer::from(&hint))?)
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
    if puzzle.board.largest_tile().is_none() {
        note("the board has no tiles");
    }
    let hint = arguments.hint(puzzle.board, Seed::fresh()).map_err(Failure::new)?;
    to_stdout(|out| {
        Ok(if arguments.json { json_line(out, &Answer::from(&hint)) } else { print(&hint, out) }?)
    })
}

fn print(Hint { advice, why, chances }: &Hint, out: &mut impl Write) -> io::Result<()> {
    let Some(best) = advice.best() else {
        return writeln!(out, "move: none, the game is over");
    };
    writeln!(out, "move: {best}\nwhy: {why}")?;
    if let Some(chances) = chances {
        writeln!(out, "chance of surviving {} more moves:", chances.horizon())?;
        for (direction, chance) in chances.iter() {
            writeln!(out, "  {direction:5} {:>3}%", (100.0 * chance).round())?;
        }
    }
    let Reason::Snake(plan) = advice.reason() else { return Ok(()) };
    let prudent =
        if plan.prudent.is_empty() { "none".to_owned() } else { plan.prudent.to_string() };
    writeln!(out, "phase: {} ({})\nprudent: {prudent}", plan.phase, plan.phase.meaning())?;
    writeln!(out, "goals, each serving the one above:")?;
    plan.goals.iter().try_for_each(|goal| writeln!(out, "  {goal}"))
}
