//! What can be wrong with a board or a path as text, and what a reader may want to say about one.

use std::fmt;

use gridworks_text::Located;

use super::MAX_NESTING;
use crate::{Base, BaseError, MAX_SIDE, Tile};

/// A [`Fault`] and its place in the text.
pub type ParseError = Located<Fault>;

/// Why a text is not a board or a path. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum Fault {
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
}

/// A choice that the reader made, which the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This title or header, quoted for printing, was skipped.
    SkippedTitle(String),
    /// The puzzle's expected output, after the path, was skipped.
    SkippedAnswer,
    /// The text has moves, and the options say to ignore them.
    SkippedPath,
    /// Sixteen numbers in a line were read as 4x4.
    FoldedIntoSquare,
    /// This many numbers in a line, which might have meant a square, were read as one row.
    KeptAsOneRow(usize),
    /// A Markdown table's blank header was, or was not, read as a row.
    BlankHeader {
        /// Whether it is a row of the board.
        is_row: bool,
    },
    /// A second line of single dashes between bars was, or was not, read as a row.
    Dashes {
        /// Whether it is a row of the board, and not a Markdown rule.
        is_row: bool,
    },
    /// Every row ends in its delimiter, which made an empty last column.
    BlankLastColumn,
    /// This many lines of bare delimiters were read as empty rows of what would else be a square.
    BlankRows(usize),
    /// Rows on both sides of a blank line, which might have been two boards, were read as one.
    JoinedAcrossGap,
    /// The board has a tile 1, so its numbers may have been meant as exponents.
    TileOne,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedTitle(title) => write!(f, "skipped {title} as a title"),
            Self::SkippedAnswer => write!(f, "skipped the expected output after the path"),
            Self::SkippedPath => write!(f, "skipped the moves that came with the board"),
            Self::FoldedIntoSquare => write!(f, "read 16 numbers as 4x4; one row is written [[…]]"),
            Self::BlankRows(1) => write!(f, "read a line of bare delimiters as an empty row"),
            Self::BlankRows(rows) => {
                write!(f, "read {rows} lines of bare delimiters as empty rows")
            }
            Self::KeptAsOneRow(cells) => write!(f, "read {cells} numbers as one row"),
            Self::BlankHeader { is_row: true } => {
                write!(f, "read the blank header as an empty row")
            }
            Self::BlankHeader { is_row: false } => write!(f, "skipped the table's blank header"),
            Self::Dashes { is_row: true } => write!(f, "read the line of dashes as an empty row"),
            Self::Dashes { is_row: false } => write!(f, "skipped the line of dashes as a rule"),
            Self::BlankLastColumn => {
                write!(f, "read the delimiter that ends each row as an empty column")
            }
            Self::JoinedAcrossGap => write!(f, "read the rows around a blank line as one board"),
            Self::TileOne => write!(f, "read 1 as the tile 1, not as an exponent"),
        }
    }
}
