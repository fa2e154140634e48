//! Reads one line of a batch.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Fault, Flaw, Note, Options, ParseError, json, locate, moves, read_part};
use crate::{Board, Grid, Path, Tile};

/// One line of JSON Lines: `{"grid": …, "path": …}`, perhaps with the `expect` and `score` that a
/// check compares with. Other keys are ignored.
#[derive(Clone, Debug)]
pub struct Case<'a> {
    line: &'a str,
    /// The usual `grid` is read with the line, which saves a second pass over it.
    keys: CaseKeys<'a, Rows4x4>,
}

type Rows4x4 = [[u64; 4]; 4];

#[derive(Clone, Debug, Deserialize)]
struct CaseKeys<'a, Rows> {
    grid: Option<Rows>,
    #[serde(borrow)]
    path: Option<&'a RawValue>,
    #[serde(borrow)]
    expect: Option<&'a RawValue>,
    #[serde(borrow)]
    score: Option<&'a RawValue>,
}

impl<'a> CaseKeys<'a, &'a RawValue> {
    fn as_text(line: &'a str) -> Result<Self, ParseError> {
        let object = line.trim();
        let keys = match object.starts_with('{') {
            true => json::parse(object),
            false => Err((Fault::Expected(r#"an object: {"grid": …, "path": …}"#), object)),
        };
        keys.map_err(|flaw| locate(line, flaw))
    }
}

impl<'a> Case<'a> {
    /// Splits a line into its keys, which are read when they are asked for.
    ///
    /// # Errors
    /// If the line is not one JSON object.
    pub fn new(line: &'a str) -> Result<Self, ParseError> {
        // serde would also take a list for the keys in order.
        if line.starts_with('{')
            && let Ok(keys) = serde_json::from_str(line)
        {
            return Ok(Self { line, keys });
        }
        let CaseKeys { path, expect, score, .. } = CaseKeys::as_text(line)?;
        Ok(Self { line, keys: CaseKeys { grid: None, path, expect, score } })
    }

    fn read<T>(
        &self,
        name: &'static str,
        value: Option<&'a RawValue>,
        read: impl FnOnce(&'a str) -> Result<T, Flaw<'a>>,
    ) -> Result<T, ParseError> {
        let value = value.ok_or_else(|| (Fault::MissingKey(name), self.line.trim()));
        value.and_then(|value| read(value.get())).map_err(|flaw| locate(self.line, flaw))
    }

    /// The board under `grid`. The choices that reading it took are added to `notes`.
    ///
    /// # Errors
    /// If there is none, or it is not a board.
    pub fn board(&self, options: &Options, notes: &mut Vec<Note>) -> Result<Board, ParseError> {
        if let Some(board) = self.keys.grid.and_then(|rows| clean_4x4(&rows, options)) {
            return Ok(board);
        }
        let value = CaseKeys::as_text(self.line)?.grid;
        self.read("grid", value, |value| board(value, options, notes))
    }

    /// The board under `expect`, read as [`board`](Self::board) is.
    ///
    /// # Errors
    /// If there is none, or it is not a board.
    pub fn expected(&self, options: &Options, notes: &mut Vec<Note>) -> Result<Board, ParseError> {
        self.read("expect", self.keys.expect, |value| board(value, options, notes))
    }

    /// The moves under `path`.
    ///
    /// # Errors
    /// If there is no such key, or it is not a path.
    pub fn path(&self, options: &Options) -> Result<Path, ParseError> {
        self.read("path", self.keys.path, |value| {
            json::unescaped(value, |text| moves::read(text, options))
        })
    }

    /// The number under `score`, if there is one.
    ///
    /// # Errors
    /// If it is not a whole number.
    pub fn score(&self) -> Result<Option<u128>, ParseError> {
        let read = |value: &'a str| {
            let whole = value.strip_suffix(".0").unwrap_or(value);
            whole.parse().map_err(|_| (Fault::Expected("a whole number"), value))
        };
        self.keys.score.map(|score| self.read("score", Some(score), read)).transpose()
    }
}

fn board<'a>(value: &'a str, options: &Options, notes: &mut Vec<Note>) -> Result<Board, Flaw<'a>> {
    if let Some(board) = serde_json::from_str(value).ok().and_then(|it| clean_4x4(&it, options)) {
        return Ok(board);
    }
    if value.starts_with('{') {
        let rows = json::web_rows(value)?;
        return super::cells::board(rows, None, options, notes);
    }
    let puzzle = json::unescaped(value, |text| read_part(text, options))?;
    notes.extend(puzzle.notes);
    Ok(puzzle.board)
}

/// The usual board, about ten times as fast as by the general reader, which takes all the rest.
fn clean_4x4(rows: &Rows4x4, options: &Options) -> Option<Board> {
    let tile = |number: u64| match options.exponents {
        true => Tile::unpack(number.try_into().ok()?),
        false => Tile::from_value(number).filter(|&tile| tile >= Tile::TWO),
    };
    let tiles = rows.map(|row| row.map(tile));
    // Counted, since a branch on each cell's emptiness is mispredicted.
    let numbers = rows.as_flattened().iter().filter(|&&number| number != 0).count();
    let found = tiles.as_flattened().iter().filter(|tile| tile.is_some()).count();
    (found == numbers).then(|| Board { grid: Grid::from(tiles) })
}
