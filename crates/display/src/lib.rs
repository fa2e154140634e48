#![doc = include_str!("../README.md")]

mod error;
mod expect;
mod font;
mod instruction;
mod letters;
mod parse;
mod picture;
mod program;
mod screen;
mod write;

pub use error::{
    OffScreen, PictureError, PictureErrorKind, ProgramError, ProgramErrorKind, ScreenTooLarge,
    StreamError, WriteError,
};
pub use expect::{Comparison, Mismatch, Verdict};
pub use gridworks_grid::{BitGrid, Size};
pub use instruction::Instruction;
pub use letters::Letters;
pub use parse::parse_program;
pub use picture::{Reading, Turn, read_picture};
pub use program::{MAX_LINE_BYTES, Step, Steps};
pub use screen::{MAX_SIDE, Screen};
pub use write::Effort;
