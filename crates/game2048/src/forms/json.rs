//! Reads a JSON object: `{"grid": …, "path": …}`, or the web game's stored state.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::error::{ErrorAt, ParseErrorKind as Error};
use super::line::{Form, Row};
use super::{moves, options::Options};
use crate::{MAX_SIDE, Path};

/// The keys and values of an object, as they are written.
pub(super) struct Object<'a> {
    text: &'a str,
    entries: Vec<(&'a str, &'a str)>,
}

impl<'a> Object<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, ErrorAt<'a>> {
        parse(text).map(|Entries(entries)| Self { text, entries })
    }

    fn named(&self, names: &[&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.entries.iter().copied().filter(|(key, _)| is_one_of(key, names))
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a str> {
        self.named(&[name]).next().map(|(_, value)| value)
    }

    /// The value of `grid` or `board`, or else the one list of rows, or else the one list.
    pub(super) fn board(&self) -> Result<&'a str, ErrorAt<'a>> {
        let claim = |&(key, value): &(&str, &str)| match value.strip_prefix('[') {
            _ if is_one_of(key, &["grid", "board"]) => 3,
            Some(_) if is_one_of(key, &["path", "moves", "expect"]) => 0,
            Some(items) => 1 + u8::from(items.trim_start().starts_with('[')),
            None => 0,
        };
        let best = self.entries.iter().map(claim).max().filter(|&best| best > 0);
        let mut boards = self.entries.iter().filter(|entry| Some(claim(entry)) == best);
        match (boards.next(), boards.next()) {
            (Some((_, value)), None) => Ok(value),
            (_, Some((key, _))) => Err((Error::SecondBoard, key)),
            (None, _) => Err((Error::MissingKey("grid"), &self.text[..1])),
        }
    }

    /// The moves under `path` or `moves`, or else those `beside` the object.
    pub(super) fn path(
        &self,
        beside: Option<Path>,
        options: &Options,
    ) -> Result<Option<Path>, ErrorAt<'a>> {
        let is_text = |value: &str| value.starts_with(['"', '[']);
        // `moves` is a path in other people's objects, and a count in ours.
        let mut paths = self
            .named(&["path", "moves"])
            .filter(|&(key, value)| is_one_of(key, &["path"]) || is_text(value));
        match (paths.next(), paths.next(), beside) {
            (Some((_, value)), None, None) => {
                unescaped(value, |text| moves::read(text, options)).map(Some)
            }
            (Some((key, _)), None, Some(_)) | (_, Some((key, _)), _) => {
                Err((Error::SecondPath, key))
            }
            (None, None, Some(path)) => Ok(Some(path)),
            // Our answers and the web game's state have both of these, and no path.
            _ if self.get("won").is_some() && self.get("over").is_some() => Ok(None),
            _ => {
                let board = self.board()?;
                let known: &[&str] = if self.get("score").is_some() {
                    &["size", "score", "moves"]
                } else {
                    &["size"]
                };
                let could_be_path = |&&(key, value): &&(&str, &str)| {
                    let is_digits =
                        moves::is_digits(value) && (value.len() == 1 || is_one_of(key, &["moves"]));
                    (is_text(value) || is_digits)
                        && !is_one_of(key, known)
                        && !std::ptr::eq(value, board)
                };
                self.entries
                    .iter()
                    .find(could_be_path)
                    .map_or(Ok(None), |(key, _)| Err((Error::UnclearPath, key)))
            }
        }
    }
}

fn is_one_of(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| key.trim_matches('"').eq_ignore_ascii_case(name))
}

/// A map would lose a key that stands twice.
struct Entries<'a>(Vec<(&'a str, &'a str)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(object: D) -> Result<Self, D::Error> {
        object.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((key.get(), value.get()));
        }
        Ok(self)
    }
}

/// The object that `text` starts with. If it is broken, that is all of `text`.
pub(super) fn find(text: &str) -> Option<&str> {
    let (_key, rest) = text.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
    rest.trim_start().strip_prefix(':')?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    Some(if let Some(Ok(_)) = values.next() { &text[..values.byte_offset()] } else { text })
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
    let mut columns: Vec<Vec<&str>> = Vec::new();
    for text in parse::<WebGrid<&RawValue>>(grid)?.cells.into_iter().map(RawValue::get) {
        let tiles: Vec<Option<WebTile<&RawValue>>> = parse(text)?;
        let fields = tiles.iter().map(|tile| tile.as_ref().map_or(&text[..0], |it| it.value.get()));
        columns.push(fields.collect());
        if tiles.len() != columns[0].len() {
            return Err((Error::Expected("a column as long as the first"), text));
        }
    }
    let height =
        columns.first().map(Vec::len).filter(|&it| it > 0).ok_or((Error::NoBoard, grid))?;
    let row = |y| Row::new(grid, Form::List, columns.iter().map(|it| it[y]).collect());
    Ok((0..height.min(MAX_SIDE + 1)).map(row).collect())
}
