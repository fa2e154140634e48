//! `gridworks 2048 run`: applies a path to a board, with no spawns.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum};
use gridworks_game2048::{
    Base, Board, Path, Progress,
    forms::{self, DigitOrder, Keys, Options},
};
use serde::Serialize;

use super::{
    batch::{self, LineError},
    board::{self, BoardArguments, Rows},
    check,
};
use crate::{
    failure::{Failure, Outcome},
    input::Input,
    output::{json_line, to_stdout},
};

/// Apply a path of moves to a board, with no new tiles
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A board, and perhaps a path; `-` or none is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArguments,
    /// The moves, such as LLUR or 'left up'
    #[arg(long, value_name = "MOVES")]
    path: Option<String>,
    /// Read the path's letters as keys
    #[arg(long, value_name = "wasd|hjkl")]
    keys: Option<Keys>,
    /// Read the path's digits 0 to 3 as the moves in this order
    #[arg(long, value_name = "LURD")]
    digits: Option<DigitOrder>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How to print the board
    #[arg(long, value_enum, default_value = "table")]
    style: Style,
    /// First print each move and the board after it
    #[arg(long)]
    trace: bool,
    /// Show tiles and score in this base: 1 to 10, or -1 to -10
    #[arg(long, value_name = "B", default_value = "2", allow_negative_numbers = true)]
    base: Base,
    /// Run each line of JSON Lines, {"grid": …, "path": …}, and answer each with a line
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    #[arg(conflicts_with_all = ["grid", "path", "trace", "style"])]
    batch: Option<PathBuf>,
    /// Compare each line's result with its "expect" and "score", and show those that differ
    #[arg(long, conflicts_with_all = ["grid", "path", "base", "trace", "style"])]
    check: bool,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 run --grid '[[0,0,2,2],[2,2,4,8]]' --path RR
  gridworks 2048 run board.csv --path wwad --keys wasd
  gridworks 2048 run --batch cases.jsonl --check";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Style {
    /// Aligned columns
    Table,
    /// Nested lists
    List,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    direction: Option<&'static str>,
    grid: Rows<'a>,
    score: u128,
    moves: u64,
    won: bool,
    over: bool,
    /// Digits in a string, because few JSON readers hold such numbers exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    score_in_base: Option<String>,
}

impl<'a> Answer<'a> {
    fn new(board: &'a Board, progress: &Progress, base: Base) -> Self {
        Self {
            step: None,
            direction: None,
            grid: Rows(board),
            score: progress.score.points(),
            moves: progress.moves,
            won: board.has_won(),
            over: board.is_over(),
            score_in_base: (base != Base::TWO).then(|| base.score(&progress.score)),
        }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut options = arguments.board.options();
    (options.keys, options.digits) = (arguments.keys, arguments.digits);
    let standard_input = PathBuf::from("-");
    let batch = match (&arguments.batch, &arguments.file) {
        (Some(batch), Some(_)) if *batch != standard_input => {
            return Err(Failure::Usage("give either FILE or --batch FILE, not both".into()));
        }
        (Some(batch), file) => Some(file.as_ref().unwrap_or(batch)),
        (None, file) => arguments.check.then(|| file.as_ref().unwrap_or(&standard_input)),
    };
    match batch {
        Some(file) if arguments.check => check::run(file, &options, arguments.json),
        Some(file) => batch::answer_each(file, |case, notes, out| {
            let mut board = case.board(&options, notes)?;
            let progress = board.follow(&case.path(&options)?).map_err(LineError::new)?;
            Ok(json_line(out, &Answer::new(&board, &progress, arguments.base))?)
        }),
        None => arguments.run_one(options),
    }
}

impl Arguments {
    fn run_one(&self, options: Options) -> Outcome {
        let (start, path) = self.board_and_path(options)?;
        // The whole path is run first, so that a trace never ends in an error.
        let mut board = start.clone();
        let progress = board.follow(&path).map_err(Failure::new)?;
        to_stdout(|out| {
            if self.trace {
                self.trace(start, &path, out)?;
            }
            match self.json {
                true if self.trace && !path.is_empty() => Ok(()),
                true => Ok(json_line(out, &Answer::new(&board, &progress, self.base))?),
                false => Ok(self.print(&board, &progress, out)?),
            }
        })
    }

    /// Each comes from its own flag if it can, else from the text of `--grid`, else from the file.
    fn board_and_path(&self, mut options: Options) -> Outcome<(Board, Path)> {
        let read_path = |name: &str, text: &str, options: &Options| {
            forms::read_path(text, options).map_err(|error| board::failure(name, &error))
        };
        options.ignore_path = self.path.is_some();
        let given =
            self.path.as_deref().map(|text| read_path("--path", text, &options)).transpose()?;
        let open = || Input::open(self.file.as_deref(), "--grid BOARD, or a board");
        let Some(puzzle) = self.board.puzzle(&options)? else {
            let mut input = open()?;
            let text = input.text()?;
            let puzzle = board::read(&input.name, &text, &options)?;
            return Ok((puzzle.board, given.or(puzzle.path).unwrap_or_default()));
        };
        let mut path = given.or(puzzle.path);
        if self.file.is_some() {
            let mut input = open()?;
            let text = input.text()?;
            if path.is_none() {
                // A file of moves alone could pass for a board, so that reading comes first.
                path = match forms::read_path(&text, &options) {
                    Ok(moves) => Some(moves),
                    Err(_) if let Ok(in_file) = forms::read(&text, &options) => in_file.path,
                    Err(error) if text.trim().lines().count() == 1 => {
                        return Err(board::failure(&input.name, &error));
                    }
                    Err(_) => board::read(&input.name, &text, &options)?.path,
                };
            }
        }
        Ok((puzzle.board, path.unwrap_or_default()))
    }

    fn trace(&self, mut board: Board, path: &Path, out: &mut impl Write) -> Outcome {
        let mut progress = Progress::default();
        for (step, &direction) in (1..).zip(path.iter()) {
            let gained = board.slide(direction).map_err(Failure::new)?;
            progress.moves += gained.moves;
            progress.score += &gained.score;
            if self.json {
                let (step, direction) = (Some(step), Some(direction.name()));
                json_line(
                    out,
                    &Answer { step, direction, ..Answer::new(&board, &progress, self.base) },
                )?;
            } else {
                let remark = if gained.moves == 0 { " (nothing moves)" } else { "" };
                writeln!(out, "{step}: {direction}{remark}")?;
                self.print(&board, &progress, out)?;
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn print(&self, board: &Board, progress: &Progress, out: &mut impl Write) -> io::Result<()> {
        let style = match self.style {
            Style::Table => forms::Style::Table,
            Style::List => forms::Style::List,
        };
        writeln!(out, "{}", board.to_text(style, self.base))?;
        writeln!(out, "score: {}", self.base.score(&progress.score))
    }
}
