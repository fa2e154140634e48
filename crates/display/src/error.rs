#![allow(missing_docs, reason = "each message says what its variant and fields mean")]

use gridworks_grid::Size;
use gridworks_text::{Located, ReadError};

use crate::{
    Instruction,
    limits::{MAX_PIXELS, MAX_ROWS, MAX_SEARCHED_BYTES, MAX_SIDE},
};

/// An error in a program, with its place.
pub type ProgramError = Located<ProgramErrorKind>;

/// An error in a picture, with its place.
pub type PictureError = Located<PictureErrorKind>;

/// A side is longer than [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a screen's sides are limited to {MAX_SIDE} pixels")]
#[non_exhaustive]
pub struct ScreenTooLarge;

pub(crate) const TOO_LARGE: PictureErrorKind = PictureErrorKind::TooLarge(ScreenTooLarge);

/// An instruction names pixels that the screen does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{} the {size} screen", match *.instruction {
    Instruction::Rect { width, height } => format!("a {width}x{height} rectangle does not fit"),
    Instruction::RotateRow { y, .. } => format!("row {y}, counting from 0, is outside"),
    Instruction::RotateColumn { x, .. } => format!("column {x}, counting from 0, is outside"),
})]
#[non_exhaustive]
pub struct OffScreen {
    /// What was asked for.
    pub instruction: Instruction,
    /// The screen's size.
    pub size: Size,
}

/// What is wrong with a program.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramErrorKind {
    #[error("expected `rect` or `rotate`; a comment starts with `#`")]
    NotAnInstruction,
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("expected a smaller number: this one is too large to hold")]
    NumberTooLarge,
    #[error(transparent)]
    OffScreen(OffScreen),
    #[error("this is a web page, not a program: download your puzzle input while logged in")]
    WebPage,
    #[error("there are no instructions")]
    Empty,
}

/// Why a program could not be run from a stream.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StreamError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Program(#[from] ProgramError),
}

/// What is wrong with a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PictureErrorKind {
    #[error("there is no picture")]
    Empty,
    #[error("expected a pixel, such as `#` for lit or `.` for dark")]
    NotAPixel,
    #[error("a list is not closed, so the picture may be cut off")]
    UnclosedList,
    #[error("this row has {found} pixels, but the first row has {expected}")]
    Ragged { found: usize, expected: usize },
    #[error(transparent)]
    TooLarge(ScreenTooLarge),
    #[error("this is a program, not a picture")]
    Program,
    #[error("this row has {found} pixels, but the screen is {size}")]
    WrongWidth { found: usize, size: Size },
    #[error("this picture has {found} {}, but the screen is {size}", if *found == 1 { "row" } else { "rows" })]
    WrongHeight { found: usize, size: Size },
    #[error("the blank lines here may be dark rows, or gaps between pictures")]
    BlankRows,
    #[error("the pictures are past the limit of {}", match *.limit {
        MAX_ROWS => format!("{MAX_ROWS} rows in all"),
        rows => format!("{MAX_PIXELS} pixels in all, which is {rows} rows of this width"),
    })]
    TooManyRows { limit: usize },
    #[error("there are no letters: no pixel is lit")]
    AllDark,
    #[error("there are no letters: the lit area's height is {height}, and the fonts' are 6 and 10")]
    NoFont { height: usize },
    #[error("there are no letters in the last {} MiB, which is as much as is searched", MAX_SEARCHED_BYTES >> 20)]
    NotFound,
    #[error("the last picture has no letters; the one on line {line} spells {letters}")]
    LastHasNoLetters { letters: String, line: u64 },
    #[error("there are two words: {first} on line {line}, and {last} here")]
    TwoWords { first: String, line: u64, last: String },
    #[error("there are several pictures, and this is the last")]
    SeveralPictures,
    #[error("the picture spells {readings}")]
    TwoTurns { readings: String },
}

/// Why a text or a picture could not be made into a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("there is no glyph for {symbol:?}: the font has the letters A to Z and the digits")]
    NoGlyph { symbol: char },
    #[error("{width}x{height} pixels are needed, but the screen is {size}")]
    DoesNotFit { width: usize, height: usize, size: Size },
    #[error(transparent)]
    TooLarge(#[from] ScreenTooLarge),
    #[error("the program that was found does not draw the picture, which is a bug in gridworks")]
    Unverified,
}
