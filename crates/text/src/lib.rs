#![doc = include_str!("../README.md")]

mod decode;
mod lines;
mod located;
mod reader;

pub use lines::{is_fence, lines};
pub use located::{Excerpt, Located, Position, printable, quoted};
pub use reader::{Block, BlockReader, MAX_TEXT_BYTES, ReadError, read_text};
