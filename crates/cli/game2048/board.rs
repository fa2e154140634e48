//! Taking a board from `--grid` or a file, and naming the flag that would mend a fault in it.

use clap::Args;
use gridworks_game2048::{
    Board, Tile,
    forms::{self, Fault, Note, Options, ParseError, Puzzle},
};
use serde::{Serialize, Serializer};

use crate::failure::{Failure, Outcome, note};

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

pub fn failure(name: &str, error: &ParseError) -> Failure {
    Failure::located(name, error).with_help(help(error.kind()))
}

pub fn help(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::NotAPower { fits_as_exponents: true, .. } => {
            "if the numbers are exponents (1 is 2, 11 is 2048), add --exponents"
        }
        Fault::KeysNeeded => "name the layout with --keys wasd or --keys hjkl",
        Fault::DigitsNeeded => {
            "give the order of 0 to 3 with --digits: LURD (Kattis, gym-2048, pgx) or URDL (the original, jumanji, OpenSpiel)"
        }
        Fault::Ragged { found: 1, .. } => {
            "if this line is a path of digits, put `path =` before it"
        }
        Fault::Json(reason) if reason == "trailing characters" => {
            "for JSON Lines of boards use --batch, and for the record of a game, `2048 replay`"
        }
        Fault::UnreadableBase(_) => "print the board without --base, or with --json",
        Fault::BaseWithExponents(_) => "leave out --exponents",
        _ => return None,
    })
}

pub fn explain(choice: &Note) -> String {
    match choice {
        Note::TileOne => format!("{choice}; if the numbers are exponents, add --exponents"),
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
