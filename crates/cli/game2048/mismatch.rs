//! A case on which the user's engine and ours disagree, as JSON or side by side.

use std::io::{self, Write};

use gridworks_game2048::{Board, Point};
use gridworks_text::quoted;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::board::Rows;

/// How many of the differing cells are named at a terminal. JSON has them all.
const MAX_NAMED_CELLS: usize = 8;
/// More than the JSON of the largest board. A longer answer is not cut into cells.
const MAX_ROWS_BYTES: usize = 2 << 20;

#[derive(Serialize)]
pub struct Mismatch<'a> {
    pub line: u64,
    pub start: Rows<'a>,
    pub path: String,
    pub grid: Rows<'a>,
    pub expect: Expected<'a>,
    pub score: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect_score: Option<u128>,
    /// Why `expect` is not a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect_error: Option<String>,
    pub cells: Vec<Difference>,
}

/// The answer of the user's engine.
pub enum Expected<'a> {
    Board(&'a Board),
    /// JSON that is not a board.
    Other(&'a RawValue),
}

#[derive(Serialize)]
pub struct Difference {
    x: usize,
    y: usize,
    grid: u64,
    expect: i64,
}

impl Expected<'_> {
    /// The rows, if they are at least rows of whole numbers.
    fn rows(&self) -> Option<Vec<Vec<i64>>> {
        match self {
            Self::Board(board) => {
                let signed = |row: Vec<u64>| row.into_iter().map(u64::cast_signed).collect();
                Some(board.to_rows().into_iter().map(signed).collect())
            }
            Self::Other(json) if json.get().len() < MAX_ROWS_BYTES => {
                let rows: Vec<Vec<Option<i64>>> = serde_json::from_str(json.get()).ok()?;
                let cells =
                    |row: Vec<Option<i64>>| row.into_iter().map(|it| it.unwrap_or(0)).collect();
                Some(rows.into_iter().map(cells).collect())
            }
            Self::Other(_) => None,
        }
    }

    /// The cells that both answers have, and fill differently.
    pub fn differences(&self, result: &Board) -> Vec<Difference> {
        let (ours, theirs) = (result.to_rows(), self.rows().unwrap_or_default());
        let difference = |Point { x, y }| {
            let (grid, expect) = (ours[y][x], *theirs.get(y)?.get(x)?);
            (grid.cast_signed() != expect).then_some(Difference { x, y, grid, expect })
        };
        result.size().points().filter_map(difference).collect()
    }

    fn to_text(&self) -> String {
        match self {
            Self::Board(board) => board.to_string(),
            Self::Other(json) => match self.rows().filter(|rows| !rows.is_empty()) {
                Some(rows) => {
                    rows.iter().map(|row| format!("{row:?}")).collect::<Vec<_>>().join("\n")
                }
                None => quoted(json.get()),
            },
        }
    }
}

impl Serialize for Expected<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Board(board) => Rows(board).serialize(serializer),
            Self::Other(json) => json.serialize(serializer),
        }
    }
}

impl Mismatch<'_> {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let path =
            if self.path.is_empty() { "an empty path" } else { &format!("path {}", self.path) };
        writeln!(out, "line {} differs, after {path}", self.line)?;
        let their_score = self.expect_score.map(|it| format!("\nscore: {it}")).unwrap_or_default();
        let columns = [
            format!("start\n{}", self.start.0),
            format!("result\n{}\nscore: {}", self.grid.0, self.score),
            format!("expect\n{}{their_score}", self.expect.to_text()),
        ];
        let columns = columns.each_ref().map(|text| text.lines().collect::<Vec<_>>());
        let widths =
            columns.each_ref().map(|lines| lines.iter().map(|it| it.len()).max().unwrap_or(0));
        for y in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let [start, ours, theirs] =
                columns.each_ref().map(|it| it.get(y).copied().unwrap_or(""));
            let line = format!("  {start:0$}    {ours:1$}    {theirs}", widths[0], widths[1]);
            writeln!(out, "{}", line.trim_end())?;
        }
        if let Some(reason) = &self.expect_error {
            writeln!(out, "  expect is not a board: {reason}")?;
        }
        for Difference { x, y, grid, expect } in self.cells.iter().take(MAX_NAMED_CELLS) {
            writeln!(out, "  row {}, column {}: {grid}, but expect has {expect}", y + 1, x + 1)?;
        }
        if self.cells.len() > MAX_NAMED_CELLS {
            writeln!(out, "  {} cells differ in all", self.cells.len())?;
        }
        writeln!(out)
    }
}
