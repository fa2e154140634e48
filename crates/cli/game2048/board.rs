//! Taking a board from `--grid` or a file, and naming the flag that would mend an error in it.

use std::{io::Read, path::Path};

use clap::Args;
use gridworks_game2048::{
    Board, Path as Moves, Tile,
    forms::{self, Import, ImportError, Note, Options, ParseError, ParseErrorKind, Puzzle},
    record::RecordError,
};
use serde::{Serialize, Serializer};

use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
};

#[derive(Debug, Args)]
pub struct BoardArguments {
    #[arg(help = "The board, such as '[[2,2],[0,4]]' or '2 2/0 4'")]
    #[arg(long, value_name = "BOARD", allow_hyphen_values = true)]
    pub grid: Option<String>,
    /// Read the board's numbers as exponents: 1 is 2, and 11 is 2048
    #[arg(long)]
    exponents: bool,
}

impl BoardArguments {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.exponents = self.exponents;
        options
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

/// Reads the text of the input called `name`, and tells the user of the choices made.
pub fn read(name: &str, text: &str, options: &Options) -> Outcome<Puzzle> {
    let puzzle = forms::read(text, options).map_err(|error| failure(name, &error))?;
    puzzle.notes.iter().for_each(|choice| note(explain(choice)));
    Ok(puzzle)
}

/// The board in a file or in standard input, and the path beside it.
pub fn open(file: Option<&Path>, options: &Options) -> Outcome<(Board, Option<Moves>)> {
    let input = Input::open(file, "--grid BOARD, or a board")?;
    import(&input.name, input.source, options)
}

/// Reads a board, or the record of a game for the board on which it stands.
pub fn import(name: &str, source: impl Read, options: &Options) -> Outcome<(Board, Option<Moves>)> {
    match forms::import(source, options) {
        Ok(Import::Board(puzzle)) => {
            puzzle.notes.iter().for_each(|choice| note(explain(choice)));
            Ok((puzzle.board, puzzle.path))
        }
        Ok(Import::Record(record)) => {
            record.torn.into_iter().for_each(warn);
            note("this is the record of a game; took the board on which it stands");
            Ok((record.history.game().board().clone(), None))
        }
        Err(ImportError::Board(error)) => Err(failure(name, &error)),
        Err(ImportError::Record(RecordError::Unreadable(it))) => {
            Err(Failure::unreadable(name, &it))
        }
        Err(ImportError::Record(RecordError::Invalid(it))) => Err(Failure::located(name, &it)),
        Err(ImportError::Record(error)) => Err(Failure::new(format!("{name}: {error}"))),
    }
}

pub fn failure(name: &str, error: &ParseError) -> Failure {
    Failure::located(name, error).with_help(help(error.kind()))
}

const DIGIT_ORDERS: &str = "give the order of 0 to 3 with --digits: LURD (Kattis, pgx, activatedgeek's \
    gym-2048) or URDL (the original, jumanji, OpenSpiel, rgal's gym-2048)";
const BATCH: &str = "for a board on each line, use --batch";

pub fn help(error: &ParseErrorKind) -> Option<&'static str> {
    Some(match error {
        ParseErrorKind::NotAPower { fits_as_exponents: true, .. } => {
            "if the numbers are exponents (1 is 2, 11 is 2048), add --exponents"
        }
        ParseErrorKind::KeysNeeded => "name the layout with --keys wasd or --keys hjkl",
        ParseErrorKind::DigitsNeeded => DIGIT_ORDERS,
        ParseErrorKind::Ragged { found: 1, .. } => {
            "if this line is a path of digits, put `path =` before it"
        }
        ParseErrorKind::SecondBoard => BATCH,
        ParseErrorKind::UnreadableBase(_) => "print the board without --base, or with --json",
        ParseErrorKind::BaseWithExponents(_) => "leave out --exponents",
        _ => return None,
    })
}

pub fn explain(choice: &Note) -> String {
    match choice {
        Note::TileOne => format!("{choice}; if the numbers are exponents, add --exponents"),
        Note::TakenAsCount(_) => format!("{choice}; if it is a path, {DIGIT_ORDERS}"),
        Note::BoardOnEachLine => format!("{choice}; {BATCH}"),
        _ => choice.to_string(),
    }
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
