//! Reads a JSON object: `{"grid": …, "path": …}`, or the web game's stored state.

use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::value::RawValue;

use super::cells::{Row, check_limits};
use super::error::{ErrorAt, ParseErrorKind as Error};
use crate::MAX_SIDE;

/// The keys that we read, wherever an object comes from. Most stay text until they are needed.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Object<'a, Rows> {
    #[serde(alias = "Grid", alias = "GRID")]
    pub(super) grid: Option<Rows>,
    #[serde(borrow)]
    pub(super) board: Option<&'a RawValue>,
    #[serde(borrow, alias = "Path", alias = "PATH")]
    pub(super) path: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) moves: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "even_if_null")]
    pub(super) expect: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) score: Option<&'a RawValue>,
}

fn even_if_null<'a, D: Deserializer<'a>>(value: D) -> Result<Option<&'a RawValue>, D::Error> {
    Deserialize::deserialize(value).map(Some)
}

impl<'a, Rows> Object<'a, Rows> {
    pub(super) fn path(&self) -> Option<&'a str> {
        // `moves` is a path in other people's objects, and a count in ours.
        let moves = self.moves.filter(|moves| moves.get().starts_with(['"', '[']));
        self.path.or(moves).map(RawValue::get)
    }
}

/// The object that starts in `line`, given the `text` that starts with that line.
pub(super) fn find<'a>(line: &str, text: &'a str) -> Option<&'a str> {
    let object = &text[line.find('{')?..];
    let (_key, rest) = object[1..].trim_start().strip_prefix('"')?.split_once('"')?;
    rest.trim_start().strip_prefix(':')?;
    let mut values = serde_json::Deserializer::from_str(object).into_iter::<IgnoredAny>();
    Some(if let Some(Ok(_)) = values.next() { &object[..values.byte_offset()] } else { object })
}

/// `text` with its object taken out of the string in which a browser stores it or shows it.
pub(super) fn unquoted(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct LocalStorage {
        game_state: String,
    }
    if text.starts_with('{')
        && !text.contains(r#""grid":"#)
        && let Ok(LocalStorage { game_state }) = serde_json::from_str(text)
    {
        return Some(game_state);
    }
    let (before, literal) = text.split_at_checked(text.find('{')?.checked_sub(1)?)?;
    let mut strings = serde_json::Deserializer::from_str(literal).into_iter::<String>();
    let object = literal.starts_with(r#""{\""#).then(|| strings.next())??.ok()?;
    Some([before, &object, &literal[strings.byte_offset()..]].concat())
}

/// Parses `text`, and puts an error at the character that serde_json names by its bytes.
pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ErrorAt<'a>> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let column = error.column().saturating_sub(usize::from(!error.is_eof()));
        let (start, message) = (line.floor_char_boundary(column), error.to_string());
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let message = gridworks_text::printable(&message[..message.floor_char_boundary(120)]);
        (Error::Json(message), &line[start..line.ceil_char_boundary(start + 1)])
    })
}

/// Reads a JSON value as text. An error in a string with escapes is put at the whole string.
pub(super) fn unescaped<'a, T>(
    value: &'a str,
    read: impl for<'b> FnOnce(&'b str) -> Result<T, ErrorAt<'b>>,
) -> Result<T, ErrorAt<'a>> {
    let text = match value.as_bytes() {
        [b'"', ..] if value.contains('\\') => parse::<String>(value)?,
        [b'[', ..] if value.contains('\\') => parse::<Vec<String>>(value)?.join(" "),
        _ => return read(value.trim_matches('"')),
    };
    read(&text).map_err(|(error, _)| (error, value))
}

/// The rows of the web game's grid, which stores its cells column by column.
pub(super) fn web_rows(grid: &str) -> Result<Vec<Row<'_>>, ErrorAt<'_>> {
    #[derive(Deserialize)]
    struct WebGrid<Column> {
        cells: Vec<Column>,
    }
    #[derive(Deserialize)]
    struct WebTile<Value> {
        value: Value,
    }
    let mut columns: Vec<Row<'_>> = Vec::new();
    for text in parse::<WebGrid<&RawValue>>(grid)?.cells.into_iter().map(RawValue::get) {
        let tiles: Vec<Option<WebTile<&RawValue>>> = parse(text)?;
        let fields = tiles.iter().map(|tile| tile.as_ref().map_or(&text[..0], |it| it.value.get()));
        columns.push(Row { text, fields: fields.take(MAX_SIDE + 1).collect() });
        check_limits(&columns)?;
        if tiles.len() != columns[0].fields.len() {
            return Err((Error::Expected("a column as long as the first"), text));
        }
    }
    let row = |y| Row { text: grid, fields: columns.iter().map(|it| it.fields[y]).collect() };
    Ok((0..columns.first().map_or(0, |column| column.fields.len())).map(row).collect())
}
