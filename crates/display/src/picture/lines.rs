//! Cutting a text into lines. A list, such as `[1, 0]` or `["#.", ".#"]`, gives a line for each row.

use std::{borrow::Cow, iter, mem};

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_till, take_while},
    character::complete::{char, none_of, one_of},
    combinator::{consumed, not, opt, value, verify},
    multi::{fold_many1, many_m_n},
    sequence::{delimited, terminated},
};

use super::style::{is_separator, usual_pixel};
use crate::{MAX_SIDE, parse::holds_instruction};

const OPENERS: &str = "[({";
const CLOSERS: &str = "])}";
/// What stands before the rows in the JSON that a run prints.
pub(super) const JSON_ROWS: &str = "\"rows\":";

type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    ListRow,
    /// What stands beside a list on its line, such as `grid = [`.
    Aside,
}

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) kind: Kind,
    /// Its slice of the text.
    pub(super) source: &'a str,
    /// Its characters; of a list, one for each item.
    pub(super) cells: Cow<'a, str>,
}

impl<'a> Line<'a> {
    fn new(kind: Kind, source: &'a str) -> Self {
        Self { kind, source, cells: source.into() }
    }
}

/// The last so many bytes of a text.
pub(super) fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// The lines without the labels of a list's rows, such as `vec!`, which would part those rows.
pub(super) fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|&Line { kind, source, .. }| {
        kind != Kind::Aside
            || source.starts_with(|it| CLOSERS.contains(it))
            || holds_instruction(source)
    })
}

pub(super) fn lines(mut rest: &str) -> impl Iterator<Item = Line<'_>> {
    let mut follows_list = false;
    let next_lines = move || {
        let text = Some(rest).filter(|rest| !rest.is_empty())?;
        let stops = text.bytes().enumerate().filter(|(_, byte)| b"\n\r\\<[({".contains(byte));
        let (before, rows);
        (before, (rest, rows)) = stops
            .map(|(at, _)| text.split_at(at))
            .find_map(|(before, from)| {
                Some((before, line_end(from).or_else(|| list(before, from))?))
            })
            .unwrap_or((text, ("", Vec::new())));
        let is_aside = mem::replace(&mut follows_list, !rows.is_empty()) || follows_list;
        let line = Line::new(if is_aside { Kind::Aside } else { Kind::Plain }, before);
        Some(
            (!is_aside || !before.chars().all(is_separator))
                .then_some(line)
                .into_iter()
                .chain(rows),
        )
    };
    iter::from_fn(next_lines).flatten()
}

/// A real line end, or one in a string literal or in HTML that has another row after it.
fn line_end(text: &str) -> Option<(&str, Vec<Line<'_>>)> {
    let after = |ends: [&str; 3]| ends.into_iter().find_map(|end| text.strip_prefix(end));
    let written = || after([r"\r\n", r"\n", "<br>"]);
    let is_row = |rest: &&str| !rest.starts_with(['"', '\'', '\\', '\n', '\r']);
    Some((after(["\r\n", "\n", "\r"]).or_else(|| written().filter(is_row))?, Vec::new()))
}

/// The rows in the pair of brackets that `text` starts with.
fn list<'a>(before: &str, text: &'a str) -> Option<(&'a str, Vec<Line<'a>>)> {
    let gap = || take_while(is_separator);
    let push = |cells: String, cell: char| cells + cell.encode_utf8(&mut [0; 4]);
    let items = fold_many1(terminated(item, gap()), String::new, push);
    let items = consumed(delimited((one_of(OPENERS), gap()), items, one_of(CLOSERS)));
    let items =
        items.map(|(source, cells)| Line { kind: Kind::ListRow, source, cells: cells.into() });
    // `[1] ###` is a row with its number, and `"rows":["#","."]` a screen that is one pixel wide.
    let number = (one_of(OPENERS), one_of("0123456789"), one_of(CLOSERS), none_of(",]\r\n"));
    let items = verify((not(number), items), |_| !before.trim_end().ends_with(JSON_ROWS));

    let strings = many_m_n(1, MAX_SIDE + 1, terminated(string, gap()));
    let strings = delimited((one_of(OPENERS), gap()), strings, one_of(CLOSERS));
    alt((items.map(|((), row)| vec![row]), strings)).parse(text).ok()
}

/// A digit, numpy's `1.` or `1.0`, `true`, `false`, or a character in quotes.
fn item(text: &str) -> Parsed<'_, char> {
    let fraction = opt((char('.'), opt(char('0'))));
    let symbol = delimited(one_of("'\""), none_of(OPENERS), one_of("'\""));
    alt((
        terminated(one_of("0123456789"), (fraction, not(one_of("0123456789.")))),
        value('1', tag_no_case("true")),
        value('0', tag_no_case("false")),
        // Among items a space is a pixel, and never the gap after a margin.
        symbol.map(|symbol| if symbol == ' ' { '.' } else { symbol }),
    ))
    .parse(text)
}

/// A row in quotes. It has no bracket, so no list starts inside another, which would cost time.
fn string(text: &str) -> Parsed<'_, Line<'_>> {
    let is_text = |it: char| it.is_alphabetic() && usual_pixel(it).is_none();
    let row = take_till(move |it| "'\"\n".contains(it) || OPENERS.contains(it) || is_text(it));
    delimited(one_of("'\""), row, one_of("'\""))
        .map(|row| Line::new(Kind::ListRow, row))
        .parse(text)
}
