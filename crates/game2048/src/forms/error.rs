//! What can be wrong with a board or a path as text.

use gridworks_text::Located;

use crate::{Base, BaseError, MAX_SIDE, Tile};

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 32;
/// How many lines a board and the text around it may have, not counting comments and the path.
pub(super) const MAX_LINES: usize = 4096;

/// A [`ParseErrorKind`] and its place in the text.
pub type ParseError = Located<ParseErrorKind>;

/// An error, and the slice of the text that has it.
pub(super) type ErrorAt<'a> = (ParseErrorKind, &'a str);

/// Why a text is not a board or a path. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum ParseErrorKind {
    #[error("there is no board here: expected rows of tiles, such as [[2,0],[0,4]]")]
    NoBoard,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("brackets are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("this row is longer than the limit of {MAX_SIDE} cells")]
    TooWide,
    #[error("the board is taller than the limit of {MAX_SIDE} rows")]
    TooTall,
    #[error("row {row} has {found} {}, but row 1 has {expected}", if *found == 1 { "cell" } else { "cells" })]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {row}, column {column} is not a tile: expected a number, or 0 for an empty cell")]
    NotANumber { row: usize, column: usize },
    /// `fits_as_exponents` says that the whole board would be valid as exponents.
    #[error("row {row}, column {column} is not a power of {base}")]
    NotAPower { row: usize, column: usize, base: Base, fits_as_exponents: bool },
    #[error("row {row}, column {column} is past the largest tile, 2^{}", Tile::MAX.exponent())]
    TileTooLarge { row: usize, column: usize },
    #[error("{0}")]
    BadBase(BaseError),
    #[error("a board in base {0} cannot be read, because different tiles look the same")]
    UnreadableBase(Base),
    #[error("this board is in base {0}, so its numbers are not exponents")]
    BaseWithExponents(Base),
    #[error("this is not a move: expected {0}")]
    NotAMove(&'static str),
    #[error("these moves look like keys, and `d` and `l` mean different moves in each layout")]
    KeysNeeded,
    #[error("programs number the moves in different orders, so these digits are ambiguous")]
    DigitsNeeded,
    #[error("there is a path here already")]
    SecondPath,
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("there is no \"{0}\" here")]
    MissingKey(&'static str),
    #[error("expected one board, but more rows start here")]
    SecondBoard,
    #[error("a board and the text around it are limited to {MAX_LINES} lines")]
    TooManyLines,
}
