//! Boards and paths as text, in the forms in which people bring them.
//!
//! `text.parse::<Board>()` and `text.parse::<Path>()` are enough for most uses. [`read`] also
//! takes [`Options`], finds a path beside the board, and tells what it chose to do.
//! ```
//! use gridworks_game2048::forms::{self, Options};
//! let puzzle = forms::read("My board\n2,,2\n,,4\nright, down", &Options::default())?;
//! assert_eq!(puzzle.board.to_rows(), [[2, 0, 2], [0, 0, 4]]);
//! assert_eq!(puzzle.path, Some("RD".parse()?));
//! assert_eq!(puzzle.notes[0].to_string(), "skipped `My board` as a title");
//! # Ok::<(), forms::ParseError>(())
//! ```
// Reading goes in three steps. `layout` finds the board and the path in the text; `list`, `table`
// or `json` cuts the board into rows of fields; and `cells` turns the fields into tiles. Every piece
// stays a slice of the text, which is how an error knows its place.

mod case;
mod cells;
mod declaration;
mod drawn;
mod fault;
mod import;
mod json;
mod layout;
mod list;
mod moves;
mod options;
mod table;
mod write;

use std::str::FromStr;

use gridworks_text::Located;

use crate::{Board, Path};
pub use case::Case;
pub use fault::{Fault, Note, ParseError};
pub use import::{Import, ImportError, import};
pub use options::{DigitOrder, Keys, OptionError, Options};
pub use write::Style;

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 32;

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// The path beside it, if there was one.
    pub path: Option<Path>,
    /// The score, if the text was the web game's stored state.
    pub score: Option<u64>,
    /// The choices that reading it took.
    pub notes: Vec<Note>,
}

/// A fault, and the slice of the text that has it.
type Flaw<'a> = (Fault, &'a str);

/// A row as it was written, and its fields. An empty field is an empty cell.
#[derive(Clone, Debug)]
struct Row<'a> {
    text: &'a str,
    fields: Vec<&'a str>,
}

fn locate(text: &str, (fault, part): Flaw<'_>) -> ParseError {
    if fault == Fault::NoBoard { Located::new(fault) } else { Located::at(fault, text, part) }
}

/// Where `part`, which is a slice of `text`, starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The slice of `text` from the start of `first` to the end of `last`.
fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// Reads a board in any form, and the path beside it if there is one.
///
/// # Errors
/// If the text is not one board, or is ambiguous.
pub fn read(text: &str, options: &Options) -> Result<Puzzle, ParseError> {
    read_part(text, options).map_err(|flaw| locate(text, flaw))
}

fn read_part<'a>(text: &'a str, options: &Options) -> Result<Puzzle, Flaw<'a>> {
    let mut notes = Vec::new();
    let found = layout::find(text, options, &mut notes)?;
    let board = cells::board(found.rows, found.base, options, &mut notes)?;
    let mut path = found.path;
    notes.extend(path.take_if(|_| options.ignore_path).map(|_| Note::SkippedPath));
    let path = path.map(|path| json::unescaped(path, |it| moves::read(it, options))).transpose()?;
    Ok(Puzzle { board, path, score: found.score, notes })
}

/// Reads a path in any spelling.
///
/// # Errors
/// At the first thing that is not a move, or that needs one of the [`Options`] to be one.
pub fn read_path(text: &str, options: &Options) -> Result<Path, ParseError> {
    let moves = declaration::labelled(text.trim_start(), "path").unwrap_or(text);
    moves::read(moves, options).map_err(|flaw| locate(text, flaw))
}

/// Reads any form, as [`read`] does with the default options.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, &Options::default()).map(|puzzle| puzzle.board)
    }
}

impl FromStr for Path {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_path(text, &Options::default())
    }
}
