//! Boards and paths as text, in the forms in which people bring them.
//!
//! `text.parse::<Board>()` and `text.parse::<Path>()` are enough for most uses. [`read`] also
//! takes [`Options`], finds a path beside the board, and tells what it chose to do.
//! ```
//! use gridworks_game2048::forms::{self, Options};
//! let puzzle = forms::read("My board\n2,,2\n,,4\nRD", &Options::default())?;
//! assert_eq!(puzzle.board.to_rows(), [[2, 0, 2], [0, 0, 4]]);
//! assert_eq!(puzzle.path, Some("right, down".parse()?));
//! assert_eq!(puzzle.notes[0].to_string(), "skipped `My board` as a title");
//! # Ok::<(), forms::ParseError>(())
//! ```
// `lines` says what each line is. `list`, `table` or `json` cuts the board into rows of fields, and
// `rows` turns the fields into tiles. Every piece stays a slice of the text, which is how an error
// knows its place. A text that gives no square board is tried again without its `margin` or other
// `decoration`.

mod blanks;
mod case;
mod cells;
mod decoration;
mod error;
mod format;
mod import;
mod json;
mod lines;
mod list;
mod margin;
mod moves;
mod note;
mod numbers;
mod options;
mod read;
mod rows;
mod table;
mod write;

pub use case::Case;
pub use error::{MAX_NESTING, ParseError, ParseErrorKind, ParseErrorKind as Fault};
pub use import::{Import, ImportError, import};
pub use note::Note;
pub use options::{DigitOrder, Keys, OptionError, Options};
pub use read::{Puzzle, read, read_path};
pub use write::Style;
