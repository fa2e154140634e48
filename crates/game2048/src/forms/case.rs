//! Reads one line of a batch.

use gridworks_text::Located;
use serde_json::value::RawValue;

use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::json::{self, Object};
use super::read::{board_of_json, read};
use super::{moves, note::Note, numbers::Numbers, options::Options, rows::Reader};
use crate::{Base, Board, Board4, Path};

/// One line of JSON Lines: `{"grid": …, "path": …}`, perhaps with the `expect` and `score` that a
/// check compares with. Other keys are ignored. A line may also be a whole board in any other form.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    line: &'a str,
    /// The usual grid, which is read in the same pass as the line. Any other is text in `object`.
    numbers: Option<Numbers>,
    object: Option<Object<'a, &'a RawValue>>,
}

impl<'a> Case<'a> {
    /// Splits a line into its keys, which are read when they are asked for.
    ///
    /// # Errors
    /// If the line is broken JSON, is a list of objects, or is no object and has no number in it.
    pub fn new(line: &'a str) -> Result<Self, ParseError> {
        let (mut case, text) = (Self { line, numbers: None, object: None }, line.trim());
        let is_object =
            |text: &str| text.trim_start().starts_with('{') && json::find(text, text).is_some();
        // serde would also take a list for the keys in order.
        if text.starts_with('{')
            && let Ok(object) = serde_json::from_str::<Object<'_, _>>(text)
        {
            let Object { grid, board, path, moves, expect, score } = object;
            (case.numbers, case.object) =
                (grid, Some(Object { grid: None, board, path, moves, expect, score }));
        } else if is_object(text) {
            case.object = Some(json::parse(text).map_err(|error| case.locate(error))?);
        } else if !text.contains(char::is_numeric) || text.strip_prefix('[').is_some_and(is_object)
        {
            let wanted = r#"JSON Lines, with one {"grid": …, "path": …} on each line"#;
            return Err(case.locate((Error::Expected(wanted), text)));
        }
        Ok(case)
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
        let grid = match (&self.numbers, &self.object) {
            (Some(numbers), _) => match numbers.board(options.exponents) {
                Some(board) => return Ok(board),
                // Only the text can say where the error is.
                None => {
                    json::parse::<Object<'_, _>>(self.line.trim())
                        .map_err(|it| self.locate(it))?
                        .grid
                }
            },
            (None, Some(object)) => object.grid.or(object.board),
            (None, None) => {
                let puzzle = read(self.line, options)?;
                notes.extend(puzzle.notes);
                // One row is more likely a piece of a table than a board.
                let error = (Error::Expected("a whole board on each line"), self.line);
                return if puzzle.board.size().height() > 1 {
                    Ok(puzzle.board)
                } else {
                    Err(self.locate(error))
                };
            }
        };
        let grid = self.require("grid", grid.map(RawValue::get))?;
        board_of_json(grid, Reader { base: Base::TWO, options, notes })
            .map_err(|error| self.locate(error))
    }

    /// A quick way to the usual [`board`](Self::board): 4x4 rows of tile values under `grid`.
    /// `None` for any other line, good or bad.
    pub fn packed_board(&self, options: &Options) -> Option<Board4> {
        self.numbers.as_ref().filter(|_| !options.exponents)?.packed_board()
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
        match serde_json::from_str(value).ok().and_then(|it: Numbers| it.board(options.exponents)) {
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
