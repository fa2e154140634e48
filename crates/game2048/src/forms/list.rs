//! The grammar of lists as any language writes them: `[[0,2],[2,4]]`, `{{0,2},{2,4}}`,
//! `[[0 2] [2 4]]`, `vec![vec![0, 2], vec![2, 4]]`.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_while, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, recognize};
use nom::multi::{many_m_n, many0_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Offset, Parser};

use super::cell::are_cells;
use super::error::{ErrorAt, ParseErrorKind as Error};
use super::line::{Form, Row};
use crate::MAX_SIDE;

pub(super) const OPENINGS: [char; 3] = ['[', '{', '('];

type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

/// A list of rows, as far as it could be read.
pub(super) struct Nested<'a> {
    pub(super) text: &'a str,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) fault: Option<ErrorAt<'a>>,
}

/// Reads lists whose lines may each start with a `margin`, such as `#` or `*`.
#[derive(Clone, Copy)]
pub(super) struct Lists<'a> {
    pub(super) margin: &'a str,
}

impl<'a> Lists<'a> {
    /// The list of cells that `text` starts with. `(2)` and `(level 2)` are only remarks.
    pub(super) fn flat(self, text: &'a str) -> Option<Row<'a>> {
        let (rest, fields) = self.open_row(text).ok()?;
        let rest = if fields.len() > MAX_SIDE { rest } else { close(text, rest).ok()? };
        let is_row = fields.len() > 1 && are_cells(&fields);
        is_row.then(|| Row::new(&text[..text.offset(rest)], Form::List, fields))
    }

    /// The list of rows that `text` starts with.
    pub(super) fn nested(self, text: &'a str) -> Option<Nested<'a>> {
        let (first, _) = self.gap(&text[1..]).ok()?;
        let (mut rows, mut rest) = (Vec::new(), first);
        let end = loop {
            let opening = preceded(not(scalar), name).parse(rest).map_or(rest, |(it, _)| it);
            let Ok((after, fields)) = self.open_row(opening) else { break close(text, rest) };
            let closed = close(opening, after);
            let is_too_large = fields.len() > MAX_SIDE || rows.len() == MAX_SIDE;
            rest = *closed.as_ref().unwrap_or(&after);
            rows.push(Row::new(&opening[..opening.offset(rest)], Form::List, fields));
            match closed {
                _ if is_too_large => break Ok(rest),
                Err(fault) => break Err(fault),
                Ok(_) => (rest, _) = self.separator(rest).ok()?,
            }
        };
        // `array([2, 4])` and `print(max(2, 4))` only wrap a flat list.
        let is_call = text.starts_with('(') && !first.starts_with('(');
        let is_code = is_call || end.is_err() && !first.starts_with(OPENINGS);
        let fields: Vec<&str> = rows.iter().flat_map(|row| row.fields.iter().copied()).collect();
        if rows.len() == 1 && is_code || fields.is_empty() || !are_cells(&fields) {
            return None;
        }
        let text = &text[..text.offset(end.as_ref().unwrap_or(&rest))];
        Some(Nested { text, rows, fault: end.err() })
    }

    /// An opening bracket, and the cells after it.
    fn open_row(self, text: &'a str) -> Parsed<'a, Vec<&'a str>> {
        let quoted = |quote| recognize((char(quote), take_while(|it| it == ' '), char(quote)));
        let cell =
            terminated(alt((scalar, quoted('"'), quoted('\''), word)), |it| self.separator(it));
        preceded((one_of("[{("), |it| self.gap(it)), many_m_n(0, MAX_SIDE + 1, cell)).parse(text)
    }

    /// Spaces, line ends, margins and comments.
    fn gap(self, text: &'a str) -> Parsed<'a, usize> {
        // Python's prompt goes on as three dots.
        let margin = if self.margin == ">>>" { "..." } else { self.margin };
        let comment =
            preceded(alt((tag("# "), tag("//"))), take_till(|it| it == '\n' || it == '\r'));
        let margin = tag(if margin.is_empty() { " " } else { margin });
        many0_count(alt((take_while1(char::is_whitespace), margin, comment))).parse(text)
    }

    fn separator(self, text: &'a str) -> Parsed<'a, usize> {
        preceded((|it| self.gap(it), opt(char(','))), |it| self.gap(it)).parse(text)
    }
}

fn word(text: &str) -> Parsed<'_, &str> {
    let is_break =
        |it: char| it.is_whitespace() || matches!(it, ',' | '[' | ']' | '{' | '}' | '(' | ')');
    take_while1(|it| !is_break(it)).parse(text)
}

/// A constructor's name, such as `vec!` or `Arrays.asList`.
fn name(text: &str) -> Parsed<'_, &str> {
    let rest = take_while(|it: char| it.is_alphanumeric() || "._!".contains(it));
    recognize((take_while1(char::is_alphabetic), rest)).parse(text)
}

/// The number in `np.int64(2)` or `Some(2)`.
fn scalar(text: &str) -> Parsed<'_, &str> {
    let name = (alt((tag("np.int"), tag("np.uint"), tag("np.float"), tag("Some"))), opt(word));
    delimited((name, char('(')), word, char(')')).parse(text)
}

/// What follows the bracket that closes `list`, which `rest` must start with.
fn close<'a>(list: &'a str, rest: &'a str) -> Result<&'a str, ErrorAt<'a>> {
    let pair = OPENINGS.iter().position(|&opening| list.starts_with(opening)).unwrap_or(0);
    match rest.split_at(rest.ceil_char_boundary(1)) {
        ("", _) => Err((Error::Unclosed, &list[..1])),
        (next, after) if next == ["]", "}", ")"][pair] => Ok(after),
        (next, _) => Err((Error::Expected(["`]`", "`}`", "`)`"][pair]), next)),
    }
}
