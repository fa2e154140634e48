//! Why reading fails, and the limit on a text.

use std::io;

/// The most text that is held at once: a picture, a board with its path, or a line of a batch.
pub const MAX_TEXT_BYTES: usize = 128 << 20;

/// Why bytes could not be read as text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is longer than [`MAX_TEXT_BYTES`].
    #[error("the text is longer than the limit of {}", in_units(MAX_TEXT_BYTES))]
    TooLong,
    /// A line is longer than the reader was told to allow.
    #[error("line {line} is longer than the limit of {}", in_units(*.limit))]
    LineTooLong {
        /// The line's number, from 1.
        line: u64,
        /// The limit, in bytes.
        limit: usize,
    },
}

fn in_units(bytes: usize) -> String {
    match bytes.trailing_zeros() {
        20.. => format!("{} MiB", bytes >> 20),
        10.. => format!("{} KiB", bytes >> 10),
        _ => format!("{bytes} bytes"),
    }
}
