//! Reads one line of a batch.

use gridworks_text::Located;
use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::json::{self, Object};
use super::read::{board_of_json, read};
use super::{moves, note::Note, options::Options, rows::Reader};
use crate::{Base, Board, Board4, Grid, Path, Tile};

/// The usual grid, which serde reads ten times as fast as the general reader does.
type Numbers = SmallVec<[SmallVec<[u64; 4]>; 4]>;
/// A longer line is left to the general reader, which stops at the limits of a board.
const MAX_QUICK_BYTES: usize = 1 << 20;

/// One line of JSON Lines: `{"grid": …, "path": …}`, perhaps with the `expect` and `score` that a
/// check compares with. Other keys are ignored. A line may also be a whole board in any other form.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    line: &'a str,
    /// Its `grid` is there only if it is plain numbers.
    object: Option<Object<'a, Numbers>>,
}

impl<'a> Case<'a> {
    /// Splits a line into its keys, which are read when they are asked for.
    ///
    /// # Errors
    /// If the line is broken JSON, is a list of objects, or is no object and has no number in it.
    pub fn new(line: &'a str) -> Result<Self, ParseError> {
        let text = line.trim();
        let is_object =
            |text: &str| text.trim_start().starts_with('{') && json::find(text, text).is_some();
        // serde would also take a list for the keys in order.
        let is_quick = text.starts_with('{') && text.len() < MAX_QUICK_BYTES;
        let mut case =
            Self { line, object: is_quick.then(|| serde_json::from_str(text).ok()).flatten() };
        if case.object.is_some() {
            return Ok(case);
        } else if is_object(text) {
            let Object { board, path, moves, expect, score, .. } = case.as_text()?;
            case.object = Some(Object { grid: None, board, path, moves, expect, score });
        } else if !text.contains(char::is_numeric) || text.strip_prefix('[').is_some_and(is_object)
        {
            let wanted = r#"JSON Lines, with one {"grid": …, "path": …} on each line"#;
            return Err(case.locate((Error::Expected(wanted), text)));
        }
        Ok(case)
    }

    fn as_text(&self) -> Result<Object<'a, &'a RawValue>, ParseError> {
        json::parse(self.line.trim()).map_err(|error| self.locate(error))
    }

    fn locate(&self, (kind, at): ErrorAt<'_>) -> ParseError {
        Located::at(kind, self.line, at)
    }

    fn require(&self, key: &'static str, value: Option<&'a str>) -> Result<&'a str, ParseError> {
        value.ok_or_else(|| self.locate((Error::MissingKey(key), self.line.trim())))
    }

    /// The board under `grid`. The choices that reading it took are added to `notes`.
    ///
    /// # Errors
    /// If there is none, or it is not a board.
    pub fn board(&self, options: &Options, notes: &mut Vec<Note>) -> Result<Board, ParseError> {
        let Some(object) = &self.object else {
            let puzzle = read(self.line, options)?;
            notes.extend(puzzle.notes);
            // One row is more likely a piece of a table than a board.
            let board = Some(puzzle.board).filter(|board| board.size().height() > 1);
            return board.ok_or_else(|| {
                self.locate((Error::Expected("a whole board on each line"), self.line))
            });
        };
        if let Some(board) = object.grid.as_ref().and_then(|rows| clean_board(rows, options)) {
            return Ok(board);
        }
        let grid =
            self.require("grid", self.as_text()?.grid.or(object.board).map(RawValue::get))?;
        board_of_json(grid, Reader { base: Base::TWO, options, notes })
            .map_err(|it| self.locate(it))
    }

    /// A quick way to the usual [`board`](Self::board): 4x4 rows of tile values under `grid`.
    /// `None` for any other line, good or bad.
    pub fn packed_board(&self, options: &Options) -> Option<Board4> {
        let rows = self.object.as_ref()?.grid.as_ref().filter(|_| !options.exponents)?;
        let [a, b, c, d] =
            <&[_; 4]>::try_from(&rows[..]).ok()?.each_ref().map(|row| row[..].try_into().ok());
        let values: [[u64; 4]; 4] = [a?, b?, c?, d?];
        let exponents = std::array::from_fn(|cell| (values[cell / 4][cell % 4] | 1).ilog2() as u8);
        let board = Board4::from_exponents(exponents).ok()?;
        (exponents.map(|exponent| (1 << exponent) & !1) == values.as_flattened()).then_some(board)
    }

    /// The JSON under `expect`, whether or not it is a board.
    pub fn expected_json(&self) -> Option<&'a str> {
        Some(self.object.as_ref()?.expect?.get())
    }

    /// The board under `expect`, read as [`board`](Self::board) is.
    ///
    /// # Errors
    /// If there is none, or it is not a board.
    pub fn expected(&self, options: &Options, notes: &mut Vec<Note>) -> Result<Board, ParseError> {
        let value = self.require("expect", self.expected_json())?;
        let numbers = (value.len() < MAX_QUICK_BYTES).then(|| serde_json::from_str(value).ok());
        match numbers.flatten().and_then(|rows| clean_board(&rows, options)) {
            Some(board) => Ok(board),
            None if value == "null" => Err(self.locate((Error::NoBoard, value))),
            None => board_of_json(value, Reader { base: Base::TWO, options, notes })
                .map_err(|it| self.locate(it)),
        }
    }

    /// The moves under `path` or `moves`, or else beside the board.
    ///
    /// # Errors
    /// If an object has no such key, or it is not a path.
    pub fn path(&self, options: &Options) -> Result<Path, ParseError> {
        let Some(object) = &self.object else {
            return Ok(read(self.line, options)?.path.unwrap_or_default());
        };
        let value = self.require("path", object.path())?;
        json::unescaped(value, |text| moves::read(text, options)).map_err(|it| self.locate(it))
    }

    /// The number under `score`, if there is one.
    ///
    /// # Errors
    /// If it is not a whole number.
    pub fn score(&self) -> Result<Option<u128>, ParseError> {
        let Some(score) = self.object.as_ref().and_then(|it| it.score) else { return Ok(None) };
        let points = score.get().strip_suffix(".0").unwrap_or(score.get()).parse();
        points.map(Some).map_err(|_| self.locate((Error::Expected("a whole number"), score.get())))
    }
}

/// The board, unless the numbers call for an error or a note.
fn clean_board(rows: &Numbers, options: &Options) -> Option<Board> {
    let tile = |&number: &u64| match options.exponents {
        true => Tile::unpack(number.try_into().ok()?),
        false => Tile::from_value(number).filter(|&tile| tile >= Tile::TWO),
    };
    let grid = Grid::from_rows(rows.iter().map(|row| row.iter().map(tile))).ok()?;
    // Counted, since a branch on each cell's emptiness is mispredicted.
    let written = rows.iter().flatten().filter(|&&number| number != 0).count();
    (grid.count(Option::is_some) == written).then(|| grid.try_into().ok())?
}
