//! `gridworks 2048 run`: applies a path to a board.

use std::{
    array,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum};
use gridworks_game2048::{
    Base, Board, Board4, Direction, Game, MoveError, Path, Progress, Score, Size, Tile,
    forms::{self, DigitOrder, Keys, Options, Puzzle},
    record::{Aid, Event, Writer},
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
    replace::write_file,
};

/// Apply a path of moves to a board, with no new tiles unless there is a --seed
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
    /// Read the path's digits 0 to 3 as the moves in this order: LURD for Kattis, pgx and
    /// activatedgeek's gym-2048; URDL for the original game, jumanji, OpenSpiel and rgal's gym-2048
    #[arg(long, value_name = "LURD")]
    digits: Option<DigitOrder>,
    /// Spawn this seed's tile after each move that changes the board; with no board, start a new game
    #[arg(long, value_name = "N", conflicts_with_all = ["batch", "check"])]
    seed: Option<u64>,
    /// Also write the game that --seed plays to this file, as a record
    #[arg(long, value_name = "OUT", requires = "seed")]
    record: Option<PathBuf>,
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
  gridworks 2048 run --seed 7 --path LLDR
  gridworks 2048 run --batch cases.jsonl --check";

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Style {
    /// Aligned columns
    Table,
    /// Nested lists
    List,
}

#[derive(Serialize)]
struct Answer<Grid> {
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    direction: Option<&'static str>,
    grid: Grid,
    score: u128,
    moves: u64,
    won: bool,
    over: bool,
    /// Digits in a string, because few JSON readers hold such numbers exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    score_in_base: Option<String>,
}

impl<'a> Answer<Rows<'a>> {
    fn new((board, score, moves): (&'a Board, &Score, u64), base: Base) -> Self {
        Self {
            step: None,
            direction: None,
            grid: Rows(board),
            score: score.points(),
            moves,
            won: board.has_won(),
            over: board.is_over(),
            score_in_base: (base != Base::TWO).then(|| base.score(score)),
        }
    }
}

impl Answer<[[u64; 4]; 4]> {
    fn packed(mut board: Board4, path: &[Direction]) -> Self {
        // On a short path this is faster than `follow`, which works out each merge for its score.
        let (mut score, mut moves) = (0, 0);
        for &direction in path {
            let before = board;
            score += u128::from(board.slide(direction));
            moves += u64::from(board != before);
        }
        let exponents = board.exponents();
        // An empty cell has the exponent 0, and the value 0.
        let value = |cell: usize| (1 << exponents[cell]) & !1;
        Self {
            step: None,
            direction: None,
            grid: array::from_fn(|y| array::from_fn(|x| value(4 * y + x))),
            score,
            moves,
            won: exponents.into_iter().max() >= Some(Tile::WINNING.exponent()),
            over: board.legal_moves().is_empty(),
            score_in_base: None,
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
        Some(file) => batch::answer_each(file, &options, |case, out| {
            // Staying packed from the line to its answer saves about a sixth of the time.
            if let Some(board) = case.packed_board()
                && arguments.base == Base::TWO
            {
                return Ok(json_line(out, &Answer::packed(board, case.path()))?);
            }
            let mut board = case.board();
            let progress = board.follow(case.path()).map_err(LineError::new)?;
            Ok(json_line(
                out,
                &Answer::new((&board, &progress.score, progress.moves), arguments.base),
            )?)
        }),
        None => arguments.run_one(options),
    }
}

/// A board on its way along a path.
#[derive(Clone)]
enum Position {
    Plain(Board, Progress),
    WithSpawns(Game),
}

impl Position {
    fn follow(&mut self, path: &[Direction]) -> Result<(), MoveError> {
        match self {
            Self::WithSpawns(game) => game.follow(path).map(drop),
            Self::Plain(board, progress) => board.follow(path).map(|gained| {
                progress.moves += gained.moves;
                progress.score += &gained.score;
            }),
        }
    }

    /// The board, the score, and how many moves have changed the board.
    fn state(&self) -> (&Board, &Score, u64) {
        match self {
            Self::Plain(board, progress) => (board, &progress.score, progress.moves),
            Self::WithSpawns(game) => (game.board(), game.score(), game.moves()),
        }
    }
}

impl Arguments {
    fn run_one(&self, options: Options) -> Outcome {
        let (board, path) = self.board_and_path(options)?;
        let start = match (board, self.seed) {
            (Some(board), None) => Position::Plain(board, Progress::default()),
            (Some(board), Some(seed)) => Position::WithSpawns(Game::from_board(board, seed)),
            (None, Some(seed)) => {
                let game = Game::new(self.board.size().unwrap_or(Size::of::<4, 4>()), seed);
                Position::WithSpawns(game.map_err(Failure::new)?)
            }
            (None, None) => return Err(Failure::Usage("expected a board or --seed".into())),
        };
        // The whole path is run first, so that a trace never ends in an error.
        let mut end = start.clone();
        end.follow(&path).map_err(Failure::new)?;
        if let (Some(file), Position::WithSpawns(game)) = (&self.record, &start) {
            write_file(file, &[self.file.as_deref()], |out| {
                write_record(game.clone(), &path, out)
            })?;
        }
        to_stdout(|out| {
            if self.trace {
                self.trace(start, &path, out)?;
            }
            match self.json {
                true if self.trace && !path.is_empty() => Ok(()),
                true => Ok(json_line(out, &Answer::new(end.state(), self.base))?),
                false => Ok(self.print(&end, out)?),
            }
        })
    }

    /// Each comes from its own flag if it can, else from the text of `--grid`, else from the file.
    /// There is no board only if a seed is to start a new game.
    fn board_and_path(&self, mut options: Options) -> Outcome<(Option<Board>, Path)> {
        options.ignore_path = self.path.is_some();
        let given = self.path.as_deref().map(|text| forms::read_path(text, &options));
        let given = given.transpose().map_err(|error| board::failure("--path", &error))?;
        let (board, path) = match (self.board.puzzle(&options)?, self.file.as_deref()) {
            (Some(puzzle), None) => (Some(puzzle.board), puzzle.path),
            (Some(puzzle), file) => {
                let mut input = Input::open(file, "a path")?;
                let text = input.text()?;
                let path = match puzzle.path {
                    None if given.is_none() => moves_or_board(&input.name, &text, &options)?.1,
                    path => path,
                };
                (Some(puzzle.board), path)
            }
            (None, file) if self.seed.is_none() => {
                board::open(file, &options).map(|(board, path)| (Some(board), path))?
            }
            (None, None) if io::stdin().is_terminal() => (None, None),
            (None, file) => {
                let mut input = Input::open(file, "a board or a path")?;
                let text = input.text()?;
                // A board of 0s and 2s would also pass for a path of digits.
                let is_board =
                    |it: Puzzle| it.board.size().width() > 1 && it.board.size().height() > 1;
                if forms::read(&text, &options).is_ok_and(is_board) {
                    let puzzle = board::read(&input.name, &text, &options)?;
                    (Some(puzzle.board), puzzle.path)
                } else {
                    moves_or_board(&input.name, &text, &options)?
                }
            }
        };
        Ok((board, given.or(path).unwrap_or_default()))
    }

    fn trace(&self, mut position: Position, path: &Path, out: &mut impl Write) -> Outcome {
        if self.seed.is_some() && !self.json {
            writeln!(out, "start")?;
            self.print(&position, out)?;
            writeln!(out)?;
        }
        for (step, &direction) in (1..).zip(path) {
            let (.., moves_before) = position.state();
            position.follow(&[direction]).map_err(Failure::new)?;
            if self.json {
                let (step, direction) = (Some(step), Some(direction.name()));
                json_line(
                    out,
                    &Answer { step, direction, ..Answer::new(position.state(), self.base) },
                )?;
            } else {
                let (.., moves) = position.state();
                let remark = if moves == moves_before { " (nothing moves)" } else { "" };
                writeln!(out, "{step}: {direction}{remark}")?;
                self.print(&position, out)?;
                writeln!(out)?;
            }
        }
        Ok(())
    }

    fn print(&self, position: &Position, out: &mut impl Write) -> io::Result<()> {
        let style = match self.style {
            Style::Table => forms::Style::Table,
            Style::List => forms::Style::List,
        };
        let (board, score, _) = position.state();
        writeln!(out, "{}", board.to_text(style, self.base))?;
        writeln!(out, "score: {}", self.base.score(score))
    }
}

/// Writes the game that `path` plays, without the moves that change nothing.
fn write_record(mut game: Game, path: &Path, out: impl Write) -> io::Result<()> {
    let mut writer = Writer::new(out, &game)?;
    writer.append(Event::Aid(Aid::Seed))?;
    for &direction in path {
        if let Some(spawn) = game.play(direction).map_err(io::Error::other)? {
            writer.append(Event::Move { direction, spawn })?;
        }
    }
    Ok(())
}

/// Reads a text that may be moves alone. Digits could pass for a board, so moves are tried first.
fn moves_or_board(
    name: &str,
    text: &str,
    options: &Options,
) -> Outcome<(Option<Board>, Option<Path>)> {
    let not_moves = match forms::read_path(text, options) {
        Ok(path) => return Ok((None, Some(path).filter(|path| !path.is_empty()))),
        Err(error) => error,
    };
    // If it is neither, a plain line was more likely meant as moves.
    let is_moves = text.trim().lines().count() == 1 && !text.contains(['[', '{', '/']);
    match board::import(name, text.as_bytes(), options) {
        Ok((board, path)) => Ok((Some(board), path)),
        Err(_) if is_moves => Err(board::failure(name, &not_moves)),
        Err(failure) => Err(failure),
    }
}
