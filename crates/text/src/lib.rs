#![doc = include_str!("../README.md")]

mod decode;
mod error;
mod lines;
mod located;
mod reader;

pub use error::{MAX_TEXT_BYTES, ReadError};
pub use lines::{is_fence, lines};
pub use located::{Excerpt, Located, Position, printable, quoted};
pub use reader::{Block, BlockReader, read_text};
