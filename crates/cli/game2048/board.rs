//! Taking a board from `--grid` or a file, and naming the flag that would mend an error in it.

use std::{io::Read, path::Path};

use clap::Args;
use gridworks_game2048::{
    Board, Path as Moves, Size, Tile,
    forms::{
        self, Choice, HexOrder, Import, ImportError, Numbers, Options, ParseError, ParseErrorKind,
        Puzzle,
    },
    record::RecordError,
};
use serde::{Serialize, Serializer};

use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
};

/// What a board's text may not say for itself.
#[derive(Debug, Args)]
struct FormArguments {
    /// The board's size [default: as its text shows, or 4x4 for a new game]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Read the board's numbers as tiles, though they could be exponents
    #[arg(long)]
    tiles: bool,
    /// Read the board's numbers as exponents: 1 is 2, and 11 is 2048
    #[arg(long, conflicts_with = "tiles")]
    exponents: bool,
    /// The cell of the first digit of a board in hex
    #[arg(long, value_name = "top-left|bottom-right")]
    hex: Option<HexOrder>,
}

impl FormArguments {
    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.size, options.hex) = (self.size, self.hex);
        options.numbers =
            self.tiles.then_some(Numbers::Tiles).or(self.exponents.then_some(Numbers::Exponents));
        options
    }
}

#[derive(Debug, Args)]
pub struct BoardArguments {
    #[arg(help = "The board, such as '[[2,2],[0,4]]' or '2 2/0 4'")]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub grid: Option<String>,
    #[command(flatten)]
    form: FormArguments,
}

impl BoardArguments {
    pub fn size(&self) -> Option<Size> {
        self.form.size
    }

    pub fn options(&self) -> Options {
        self.form.options()
    }

    /// For a command that has no use for a path.
    #[cfg(feature = "full")]
    pub fn options_without_path(&self) -> Options {
        let mut options = self.options();
        options.ignore_path = true;
        options
    }

    /// What `--grid` holds, if it was given.
    pub fn puzzle(&self, options: &Options) -> Outcome<Option<Puzzle>> {
        self.grid.as_deref().map(|text| read("--grid", text, options)).transpose()
    }
}

/// How to read a log of boards.
#[cfg(feature = "full")]
#[derive(Debug, Args)]
#[command(next_help_heading = "Options for a log")]
pub struct GameArguments {
    /// Take this game of several in a log, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    #[command(flatten)]
    form: FormArguments,
}

#[cfg(feature = "full")]
impl GameArguments {
    pub fn options(&self) -> Options {
        let mut options = self.form.options();
        options.game = self.game;
        options
    }
}

/// Reads the text of the input called `name`.
pub fn read(name: &str, text: &str, options: &Options) -> Outcome<Puzzle> {
    forms::read(text, options).map_err(|error| failure(name, &error))
}

/// The board in a file or in standard input, and the path beside it.
pub fn open(file: Option<&Path>, options: &Options) -> Outcome<(Board, Option<Moves>)> {
    let input = Input::open(file, "--grid BOARD, or a board")?;
    import(&input.name, input.source, options)
}

/// Reads a board, or the record of a game for the board on which it stands.
pub fn import(name: &str, source: impl Read, options: &Options) -> Outcome<(Board, Option<Moves>)> {
    match forms::import_board(source, options).map_err(|error| import_failure(name, &error))? {
        Import::Board(puzzle) => Ok((puzzle.board, puzzle.path)),
        Import::Record(record) => {
            record.torn.into_iter().for_each(warn);
            note("this is the record of a game; took the board on which it stands");
            Ok((record.history.game().board().clone(), None))
        }
    }
}

pub fn import_failure(name: &str, error: &ImportError) -> Failure {
    match error {
        ImportError::Board(error) => failure(name, error),
        ImportError::Record(error) => record_failure(name, error),
    }
}

pub fn record_failure(name: &str, error: &RecordError) -> Failure {
    match error {
        RecordError::Unreadable(error) => Failure::unreadable(name, error),
        RecordError::Invalid(error) => Failure::located(name, error),
        _ => Failure::new(format!("{name}: {error}")),
    }
}

pub fn failure(name: &str, error: &ParseError) -> Failure {
    let may_be_caption = matches!(error.kind(), ParseErrorKind::NotAMove(_)) && name != "--path";
    let caption = "a caption under a board needs `#` before it, unless --path gives the path";
    Failure::located(name, error)
        .with_help(help(error.kind()).or(may_be_caption.then_some(caption)))
}

pub fn help(error: &ParseErrorKind) -> Option<&'static str> {
    let by_choice = |choice| match choice {
        Choice::Size => "if it is one board, give its size with --size WxH",
        Choice::Numbers => "say which with --tiles or --exponents",
        Choice::Exponents => "if the numbers are exponents (1 is 2, 11 is 2048), add --exponents",
        Choice::Hex => {
            "say which: --hex top-left (2048verse, 2048EndgameTablebase) or --hex bottom-right (nneonneo, TDL2048)"
        }
        Choice::Game => "pick one with --game N",
        Choice::Keys => "name the layout with --keys wasd or --keys hjkl",
        Choice::Digits => {
            "give the order of 0 to 3 with --digits: LURD (Kattis, pgx, activatedgeek's \
             gym-2048) or URDL (the original, jumanji, OpenSpiel, rgal's gym-2048)"
        }
        Choice::Path => "or give the path with --path, which may be ''",
    };
    error.choice().map(by_choice).or(match error {
        ParseErrorKind::SecondBoard => Some(
            "`gridworks 2048 run --batch` takes a board on each line, and `replay` a log of boards",
        ),
        ParseErrorKind::NoGame => Some("`gridworks 2048 run` applies a path to a board"),
        ParseErrorKind::UnreadableBase(_) => Some("print the board without --base, or with --json"),
        ParseErrorKind::BaseWithExponents(_) => Some("leave out --exponents"),
        _ => None,
    })
}

/// A board in JSON: rows of numbers in base 2, with 0 for an empty cell.
pub struct Rows<'a>(pub &'a Board);

struct Row<'a>(&'a [Option<Tile>]);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.grid().rows().map(Row))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| cell.map_or(0, Tile::value)))
    }
}
