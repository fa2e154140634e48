//! Boards, paths and logs as text, in the forms in which people bring them.
//!
//! `text.parse::<Board>()` and `text.parse::<Path>()` are enough for most uses. [`read`] also
//! finds a path beside the board. It never guesses: where a text has two readings, the error names
//! both, and one of the [`Options`] settles it.
//! ```
//! use gridworks_game2048::forms::{self, Choice, Numbers, Options};
//! let (text, mut options) = ("My board\n1,0\n2,1\nRD", Options::default());
//! let error = forms::read(text, &options).unwrap_err();
//! assert_eq!(error.kind().choice(), Some(Choice::Numbers));
//!
//! options.numbers = Some(Numbers::Exponents);
//! let puzzle = forms::read(text, &options)?;
//! assert_eq!(puzzle.board.to_rows(), [[2, 0], [4, 2]]);
//! assert_eq!(puzzle.path, Some("right, down".parse()?));
//! # Ok::<(), forms::ParseError>(())
//! ```
// `line` and `list` cut a text into rows of fields, and `blocks` gathers those that stand together.
// `read` takes the one block that is the board: `table` settles its shape, `tiles` its numbers, and
// `beside` reads the lines around it. Every piece stays a slice of the text, which is how an error
// knows its place.

mod beside;
mod blocks;
mod case;
mod cell;
mod error;
mod import;
mod json;
mod json_rows;
mod line;
mod list;
mod log;
mod moves;
mod options;
mod read;
mod shape;
mod table;
mod tiles;
mod write;

pub use case::Case;
pub use error::{Choice, MAX_NESTING, ParseError, ParseErrorKind};
pub use import::{Import, ImportError, import, import_board, import_game};
pub use log::game_from_numbers;
pub use options::{DigitOrder, HexOrder, Keys, Numbers, OptionError, Options};
pub use read::{Puzzle, read, read_path};
pub use tiles::from_numbers;
pub use write::Style;
