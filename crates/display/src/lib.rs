#![doc = include_str!("../README.md")]

mod error;
mod expect;
mod font;
mod instruction;
mod letters;
mod limits;
mod mistake;
mod parse;
mod picture;
mod program;
mod reading;
mod screen;
mod write;

pub use error::{
    OffScreen, PictureError, PictureErrorKind, ProgramError, ProgramErrorKind, ScreenTooLarge,
    StreamError, WriteError,
};
pub use expect::{Comparison, Mismatch, Shown, Verdict};
pub use gridworks_grid::{BitGrid, Size};
pub use instruction::{Instruction, Step};
pub use letters::{Letters, NearestGlyph};
pub use limits::{MAX_SEARCHED_BYTES, MAX_SIDE};
pub use mistake::Mistake;
pub use parse::parse_program;
pub use picture::read_picture;
pub use program::{MAX_LINE_BYTES, Steps};
pub use reading::{Reading, Turn, read_pixels, read_points};
pub use screen::Screen;
pub use write::Effort;
