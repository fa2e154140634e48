//! Rows as a programming language prints them: `[1, 0]`, `[True, False]`, `['#', '.']`, or the
//! strings in `["#.", ".#"]`.

use std::{borrow::Cow, iter, mem};

use gridworks_text::{Located, is_fence};
use nom::{
    Finish, Parser,
    branch::alt,
    bytes::complete::{tag, tag_no_case, take_till, take_while, take_while1},
    character::complete::{char, none_of, not_line_ending, one_of},
    combinator::{cond, consumed, cut, eof, not, opt, peek, recognize, value, verify},
    error::{Error, ErrorKind},
    multi::{fold_many0, many_m_n, many0_count},
    sequence::{delimited, preceded, terminated},
};

use super::pixel::{is_caption, is_pixel_or_separator, is_separator, pixel};
use crate::{MAX_SIDE, PictureError, PictureErrorKind};

type Parsed<'a, T> = nom::IResult<&'a str, T>;

/// A line of the text, or a row that a list gives.
#[derive(Clone)]
pub(super) struct Line<'a> {
    /// Its slice of the text.
    pub(super) source: &'a str,
    /// Its characters; of a list, one for each item.
    pub(super) cells: Cow<'a, str>,
}

impl<'a> From<&'a str> for Line<'a> {
    fn from(source: &'a str) -> Self {
        Self { source, cells: source.into() }
    }
}

/// The lines of `text`. A line with lists on it gives their rows instead.
pub(super) fn lines(mut rest: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut follows_list = false;
    let next_rows = move || {
        let text = Some(rest).filter(|rest| !rest.is_empty())?;
        let mut stops = text.match_indices(['\n', '\r', '[', '(', '{']);
        loop {
            let (at, stop) = stops.next().unwrap_or((text.len(), ""));
            if let Ok((after, rows)) = list(&text[at..]) {
                (rest, follows_list) = (after, true);
                return Some(rows);
            } else if stop.trim().is_empty() {
                rest = text[at..].strip_prefix("\r\n").unwrap_or(&text[at + stop.len()..]);
                let is_own_line = !mem::take(&mut follows_list);
                return Some(Vec::from_iter(is_own_line.then(|| text[..at].into())));
            }
        }
    };
    iter::from_fn(next_rows).flatten()
}

/// The rows in one pair of brackets, wherever it stands.
fn list(input: &str) -> Parsed<'_, Vec<Line<'_>>> {
    // `[1] ###` is a row with a number before it.
    let label = (one_of("[({"), one_of("0123456789"), one_of("])}"), none_of(",]\r\n"));
    let items = verify(preceded(not(label), items), |row: &Line| !row.cells.is_empty());
    let is_row = |row: &Line| !is_caption(row.source, |c| !c.is_alphabetic() || pixel(c).is_some());
    let strings = many_m_n(1, MAX_SIDE, terminated(verify(string, is_row), gap));
    let strings = delimited((one_of("[({"), gap), strings, one_of("])}"));
    // Java and Go print characters with no quotes around them.
    let unquoted = verify(take_while(is_pixel_or_separator), |row: &str| row.contains(['#', '█']));
    let unquoted =
        delimited(char('['), verify(unquoted, |row: &str| !row.contains('\n')), char(']'));
    alt((items.map(|row| vec![row]), strings, unquoted.map(|row: &str| vec![row.into()])))
        .parse(input)
}

/// The rows of a text that is one list and nothing else, or that is JSON as a run prints it.
/// `None` if the text does not start as a list.
pub(super) fn whole(text: &str) -> Option<Result<Vec<Line<'_>>, PictureError>> {
    let call = opt(alt((tag("array("), tag("np.array("), tag("tensor("))));
    let (body, call) = delimited(gap_or_fence, call, gap).parse(text).ok()?;
    let parsed = if body.starts_with('{') {
        preceded((gap, char(':'), gap), matrix).parse(body.rsplit_once("\"rows\"")?.1)
    } else {
        // A caption such as `[step 1]` opens with a bracket too.
        (char('['), gap, alt((one_of("[]'\"").map(drop), item.map_opt(pixel).map(drop))))
            .parse(body)
            .ok()?;
        let arguments = (take_till(|symbol| "[])".contains(symbol)), tag(")"));
        terminated(matrix, (cond(call.is_some(), arguments), gap_or_fence, eof)).parse(body)
    };
    Some(parsed.finish().map(|(_, rows)| rows).map_err(|Error { input, code }| {
        let expected = match code {
            ErrorKind::OneOf => "`0`, `1` or `]`",
            ErrorKind::Tag => "`)`",
            ErrorKind::Eof => "the end of the picture",
            _ => "a row, such as `[0, 1]`, or `]`",
        };
        Located::at(
            PictureErrorKind::Expected(expected),
            text,
            &input[..input.ceil_char_boundary(1)],
        )
    }))
}

/// A list of rows, or rows with no list around them. One row past the limit ends the parse.
fn matrix(input: &str) -> Parsed<'_, Vec<Line<'_>>> {
    // `["#", "."]` is not bare: it is how a run prints a screen that is one pixel wide.
    let is_bare = (char('['), gap, not(char('"')), item).parse(input).is_ok();
    let row = terminated(alt((preceded(peek(char('[')), cut(items)), string)), gap);
    let (rest, rows) =
        preceded(cond(!is_bare, (char('['), gap)), many_m_n(0, MAX_SIDE + 1, row)).parse(input)?;
    Ok((if rows.len() > MAX_SIDE { "" } else { cond(!is_bare, char(']')).parse(rest)?.0 }, rows))
}

fn items(input: &str) -> Parsed<'_, Line<'_>> {
    let push = |cells: String, cell: char| cells + cell.encode_utf8(&mut [0; 4]);
    let cells = fold_many0(terminated(item, gap), String::new, push);
    let list = consumed(delimited((one_of("[({"), gap), cells, one_of("])}")));
    list.map(|(source, cells)| Line { source, cells: cells.into() }).parse(input)
}

/// A digit, numpy's `1.` or `1.0`, `true`, `false`, or a character in quotes.
fn item(input: &str) -> Parsed<'_, char> {
    let fraction = opt((char('.'), opt(char('0'))));
    alt((
        terminated(one_of("0123456789"), (fraction, not(one_of("0123456789.")))),
        value('1', tag_no_case("true")),
        value('0', tag_no_case("false")),
        delimited(one_of("'\""), none_of("[({"), one_of("'\"")),
    ))
    .parse(input)
}

fn string(input: &str) -> Parsed<'_, Line<'_>> {
    let content = take_till(|symbol| "'\"\n".contains(symbol));
    delimited(one_of("'\""), content, one_of("'\"")).map(Line::from).parse(input)
}

fn gap(input: &str) -> Parsed<'_, &str> {
    take_while(is_separator).parse(input)
}

fn gap_or_fence(input: &str) -> Parsed<'_, usize> {
    let fence = verify(recognize((one_of("`~"), not_line_ending)), is_fence);
    many0_count(alt((take_while1(is_separator), tag("\u{feff}"), fence))).parse(input)
}
