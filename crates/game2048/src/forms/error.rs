//! What can be wrong with a board, a path or a log as text.

use gridworks_text::Located;

use crate::{Base, BaseError, MAX_SIDE, Size, Tile};

/// How deep brackets may nest.
pub const MAX_NESTING: usize = 32;

/// A [`ParseErrorKind`] and its place in the text.
pub type ParseError = Located<ParseErrorKind>;

/// An error, and the slice of the text that has it.
pub(super) type ErrorAt<'a> = (ParseErrorKind, &'a str);

/// Why a text is not a board, a path or a log. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum ParseErrorKind {
    #[error("there is no board here: expected rows of tiles, such as [[2,0],[0,4]]")]
    NoBoard,
    #[error("expected one board, but more rows start here")]
    SecondBoard,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("this escape code sets no colour, so the text may not be what the screen showed")]
    EscapeCode,
    #[error("brackets are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("this row is longer than the limit of {MAX_SIDE} cells")]
    TooWide,
    #[error("the board is taller than the limit of {MAX_SIDE} rows")]
    TooTall,

    #[error("row {row} has {found} {}, but row 1 has {expected}", if *found == 1 { "cell" } else { "cells" })]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("this line may be a caption, or a row with a mistake in it: take it out, or mend it")]
    FaultyRow,
    #[error("this table writes empty cells in two ways, so one may be layout: write them all as 0")]
    MixedEmpties,
    #[error("this may be a {size} board, or {other}")]
    UnclearSize { size: Size, other: &'static str },
    #[error("the board is {found}, but its size is given as {given}")]
    WrongSize { found: Size, given: Size },

    #[error(
        "row {row}, column {column} is not a tile: expected a whole number, or 0 for an empty cell"
    )]
    NotANumber { row: usize, column: usize },
    /// `fits_as_exponents` says that the whole board would be valid as exponents.
    #[error("row {row}, column {column} is not a power of {base}")]
    NotAPower { row: usize, column: usize, base: Base, fits_as_exponents: bool },
    #[error("row {row}, column {column} is past the largest tile, 2^{}", Tile::MAX.exponent())]
    TileTooLarge { row: usize, column: usize },
    #[error("with a 1 and nothing above 16, these numbers may be tiles or exponents")]
    UnclearNumbers,
    #[error("the first of these hex digits may be the top left cell or the bottom right")]
    UnclearHex,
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
    #[error("this may be a remark, or the path: if it is the path, name it `path`")]
    UnclearPath,
    #[error("there is a path here already")]
    SecondPath,

    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("there is no \"{0}\" here")]
    MissingKey(&'static str),

    #[error(
        "there is no game here: expected a record, a .vrs replay, or a log with a board for each move"
    )]
    NoGame,
    /// `step` counts the boards after the game's first. `boards` shows the two, side by side.
    #[error("step {step} {cause}\n{boards}")]
    BrokenStep { step: usize, cause: String, boards: String },
    #[error("this log holds {count} games, and the second starts here")]
    SeveralGames { count: usize },
    #[error("there is no game {game}: this log holds {count}, counted from 1")]
    NoSuchGame { game: usize, count: usize },
}

/// Which of the [`Options`](super::Options) would settle an error. Each front end words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// The board's size.
    Size,
    /// Whether the numbers are tiles or exponents.
    Numbers,
    /// The numbers are not tiles, but would do as exponents.
    Exponents,
    /// The order of hex digits.
    Hex,
    /// One of a log's games.
    Game,
    /// The layout of a path's keys.
    Keys,
    /// The order of a path's digits.
    Digits,
    /// A path that is given apart from the text.
    Path,
}

impl ParseErrorKind {
    /// The option that would settle this error, if there is one.
    pub fn choice(&self) -> Option<Choice> {
        Some(match self {
            Self::UnclearSize { .. } => Choice::Size,
            Self::UnclearNumbers => Choice::Numbers,
            Self::NotAPower { fits_as_exponents: true, .. } => Choice::Exponents,
            Self::UnclearHex => Choice::Hex,
            Self::SeveralGames { .. } | Self::NoSuchGame { .. } => Choice::Game,
            Self::KeysNeeded => Choice::Keys,
            Self::DigitsNeeded => Choice::Digits,
            Self::UnclearPath => Choice::Path,
            _ => return None,
        })
    }
}
