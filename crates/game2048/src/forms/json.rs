//! Reads a JSON object: `{"grid": …, "path": …}`, or the web game's stored state.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    Fault, Flaw, Note, Options, Row,
    cells::push_row,
    layout::{self, Found},
};

#[derive(Deserialize)]
struct Object<'a> {
    #[serde(borrow, alias = "Grid", alias = "GRID")]
    grid: Option<&'a RawValue>,
    #[serde(borrow, alias = "Path", alias = "PATH")]
    path: Option<&'a RawValue>,
    /// A path in other people's objects, and a count in ours.
    #[serde(borrow)]
    moves: Option<&'a RawValue>,
    #[serde(borrow)]
    score: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct WebGrid<'a> {
    /// Column by column.
    #[serde(borrow)]
    cells: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct WebTile<'a> {
    #[serde(borrow)]
    value: &'a RawValue,
}

/// Parses `text`, and puts an error at the character that serde_json names by its bytes.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Flaw<'a>> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let start =
            line.floor_char_boundary(error.column().saturating_sub(usize::from(!error.is_eof())));
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let message = gridworks_text::printable(&message.chars().take(120).collect::<String>());
        (Fault::Json(message), &line[start..line.ceil_char_boundary(start + 1)])
    })
}

/// Reads a JSON value as text. A fault in a string with escapes is put at the whole string.
pub(super) fn unescaped<'a, T>(
    value: &'a str,
    read: impl for<'b> FnOnce(&'b str) -> Result<T, Flaw<'b>>,
) -> Result<T, Flaw<'a>> {
    if !value.contains('\\') || !value.starts_with(['"', '[']) {
        return read(value.trim_matches('"'));
    }
    let text = match value.starts_with('"') {
        true => parse::<String>(value)?,
        false => parse::<Vec<String>>(value)?.join(" "),
    };
    read(&text).map_err(|(fault, _)| (fault, value))
}

pub(super) fn is_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with('"'))
}

pub(super) fn find<'a>(
    text: &'a str,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Found<'a>, Flaw<'a>> {
    let object: Object<'a> = parse(text)?;
    let grid = object.grid.ok_or((Fault::MissingKey("grid"), &text[..1]))?.get();
    let moves = object.moves.map(RawValue::get).filter(|moves| moves.starts_with(['"', '[']));
    let path = object.path.map(RawValue::get).or(moves);
    if grid.starts_with('{') {
        let score = object.score.map(|score| parse(score.get())).transpose()?;
        return Ok(Found { rows: web_rows(grid)?, path, base: None, score });
    }
    if grid.starts_with('"') && grid.contains('\\') {
        return Err((Fault::Expected("a list of rows, or a board on one line"), grid));
    }
    Ok(Found { path, ..layout::find(grid.trim_matches('"'), options, notes)? })
}

pub(super) fn web_rows(grid: &str) -> Result<Vec<Row<'_>>, Flaw<'_>> {
    let mut columns = Vec::new();
    for column in parse::<WebGrid<'_>>(grid)?.cells {
        let text = column.get();
        let tiles: Vec<Option<WebTile<'_>>> = parse(text)?;
        let fields = tiles.iter().take(crate::MAX_SIDE + 1);
        let fields = fields.map(|tile| tile.as_ref().map_or(&text[..0], |tile| tile.value.get()));
        push_row(&mut columns, Row { text, fields: fields.collect() })?;
    }
    let height = columns.first().map_or(0, |column| column.fields.len());
    if let Some(odd) = columns.iter().find(|column| column.fields.len() != height) {
        return Err((Fault::Expected("a column as long as the first"), odd.text));
    }
    let row =
        |y: usize| Row { text: grid, fields: columns.iter().map(|it| it.fields[y]).collect() };
    Ok((0..height).map(row).collect())
}
