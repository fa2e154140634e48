//! Reads one line of a batch.

use gridworks_text::Located;
use serde::{Deserialize, de::IgnoredAny};

use super::error::{ParseError, ParseErrorKind as Error};
use super::options::{Numbers, Options};
use super::{json, json_rows::JsonRows, moves, read::read, tiles};
use crate::{Board, Board4, Path, Size};

/// One line of JSON Lines, `{"grid": …, "path": …}`, or a whole board in any other form.
#[derive(Clone, Debug)]
pub struct Case {
    start: Start,
    path: Path,
}

#[derive(Clone, Debug)]
enum Start {
    Packed(Board4),
    Plain(Board),
}

/// The usual line, which is read in one pass.
#[derive(Deserialize)]
struct Usual<'a> {
    grid: JsonRows,
    #[serde(borrow)]
    path: Option<&'a str>,
    /// These may contradict the others, which [`read`] tells.
    #[serde(alias = "board", alias = "moves")]
    size: Option<IgnoredAny>,
}

impl Case {
    /// Reads a line. An object must have a path, unless `options` ignore it.
    ///
    /// # Errors
    /// As [`read`], or if the line is only a piece of a board.
    pub fn read(line: &str, options: &Options) -> Result<Self, ParseError> {
        if let Some(case) = Self::usual(line, options) {
            return Ok(case);
        }
        let (text, expected) =
            (line.trim(), |what| Located::at(Error::Expected(what), line, line.trim()));
        let is_object = |text: &str| json::find(text.trim_start()).is_some();
        if !is_object(text) && !text.contains(char::is_numeric)
            || text.strip_prefix('[').is_some_and(is_object)
        {
            return Err(expected(r#"JSON Lines, with one {"grid": …, "path": …} on each line"#));
        }
        let puzzle = read(line, options)?;
        if is_object(text) && puzzle.path.is_none() && !options.ignore_path {
            return Err(Located::at(Error::MissingKey("path"), line, text));
        } else if !is_object(text)
            && !text.contains("[[")
            && puzzle.board.size().height() == 1
            && options.size.is_none()
        {
            // One row is more likely a piece of a table than a board.
            return Err(expected("a whole board on each line"));
        }
        Ok(Self { start: Start::Plain(puzzle.board), path: puzzle.path.unwrap_or_default() })
    }

    fn usual(line: &str, options: &Options) -> Option<Self> {
        // serde would also take a list for the keys in order.
        let usual: Usual<'_> = line.starts_with('{').then(|| serde_json::from_str(line).ok())??;
        let path = match (usual.size, options.ignore_path) {
            (Some(_), _) => return None,
            (None, true) => Path::default(),
            (None, false) => moves::read(usual.path?, options).ok()?,
        };
        let may_pack = options.numbers != Some(Numbers::Exponents)
            && options.size.is_none_or(|it| it == Size::of::<4, 4>());
        let start = match usual.grid.packed_board().filter(|_| may_pack) {
            Some(board) => Start::Packed(board),
            None => Start::Plain(tiles::from_numbers(&usual.grid.into_grid()?, options).ok()?),
        };
        Some(Self { start, path })
    }

    /// The board.
    pub fn board(&self) -> Board {
        match &self.start {
            Start::Packed(board) => (*board).into(),
            Start::Plain(board) => board.clone(),
        }
    }

    /// The same board, if the line gave it in a form that needs no unpacking: 4x4 rows of tiles.
    pub fn packed_board(&self) -> Option<Board4> {
        if let Start::Packed(board) = self.start { Some(board) } else { None }
    }

    /// The moves.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
