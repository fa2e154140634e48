//! What a reader tells of the guesses that it made.

use std::fmt;

/// A choice that the reader made, which the user should hear of. Text in it is quoted for printing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is named in its variant's description")]
pub enum Note {
    /// This title or header above the board was skipped.
    SkippedTitle(String),
    /// The puzzle's expected output, after the path, was skipped.
    SkippedAnswer,
    /// The text has moves, and the options say to ignore them.
    SkippedPath,
    /// Sixteen numbers in a line were read as 4x4.
    FoldedIntoSquare,
    /// This many numbers in a line, which might have meant a square, were read as one row.
    KeptAsOneRow(usize),
    /// A Markdown table's blank header `is_row`, or was skipped.
    BlankHeader { is_row: bool },
    /// A line of dashes `is_row` of empty cells, or was skipped as a rule.
    Dashes { is_row: bool },
    /// Every row ends in its delimiter, which made an empty last column.
    BlankLastColumn,
    /// This many lines of bare delimiters, at the edge of a board, were read as empty rows.
    BlankRows(usize),
    /// Rows on both sides of a blank line or a rule, which might be two boards, were read as one.
    JoinedAcrossGap,
    /// The board has a tile 1, so its numbers may have been meant as exponents.
    TileOne,
    /// Something else that is not part of the board was skipped.
    Skipped(String),
    /// Every row starts with its delimiter, which made an empty first column.
    BlankFirstColumn,
    /// Bars at the ends of the rows, which might have marked empty columns, were read as a frame.
    Frame,
    /// Rows that could each be a whole board were read as one wide board.
    BoardOnEachLine,
    /// Sixteen hex digits were read as the exponents of a 4x4 board.
    Hexadecimal,
    /// This line, which has no label and might be a caption, was read as the path.
    TakenAsPath(String),
    /// This line, which might be a path of digits, was skipped as a count of moves.
    TakenAsCount(String),
    /// A JSON object has no path.
    NoPath,
    /// Each `*` was read as an empty cell.
    Stars,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SkippedTitle(title) => return write!(f, "skipped {title} as a title"),
            Self::Skipped(what) => return write!(f, "skipped {what}"),
            Self::TakenAsPath(line) => return write!(f, "read {line} as the path"),
            Self::TakenAsCount(line) => return write!(f, "skipped {line} as a count of moves"),
            Self::KeptAsOneRow(cells) => return write!(f, "read {cells} numbers as one row"),
            Self::BlankRows(1) => "read a line of bare delimiters as an empty row",
            Self::BlankRows(rows) => return write!(f, "kept {rows} blank lines as empty rows"),
            Self::SkippedAnswer => "skipped the expected output after the path",
            Self::SkippedPath => "skipped the moves that came with the board",
            Self::FoldedIntoSquare => "read 16 numbers as 4x4; one row is written [[…]]",
            Self::BlankHeader { is_row: true } => "read the blank header as an empty row",
            Self::BlankHeader { is_row: false } => "skipped the table's blank header",
            Self::Dashes { is_row: true } => "read the line of dashes as an empty row",
            Self::Dashes { is_row: false } => "skipped the line of dashes as a rule",
            Self::BlankFirstColumn => "read the delimiter that starts each row as an empty column",
            Self::BlankLastColumn => "read the delimiter that ends each row as an empty column",
            Self::Frame => "read the outer bars as a frame, not as empty columns",
            Self::JoinedAcrossGap => "read the rows around a blank line or a rule as one board",
            Self::TileOne => "read 1 as the tile 1, not as an exponent",
            Self::BoardOnEachLine => "read one wide board, though each line could be a board",
            Self::Hexadecimal => "read 16 hex digits as exponents in reading order, not backwards",
            Self::Stars => "read `*` as an empty cell",
            Self::NoPath => "this object has no \"path\" or \"moves\"",
        })
    }
}
