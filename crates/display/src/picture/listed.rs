//! Pictures as a programming language prints them: `[[1, 0], [0, 1]]`, `["#.", ".#"]`, a list on
//! each line, or our own JSON, whose `rows` are such a list.

use std::iter;

use gridworks_text::{Located, is_fence, lines};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag, tag_no_case, take_till, take_until},
    character::complete::{anychar, char, one_of},
    combinator::{not, opt, value},
    sequence::{delimited, terminated},
};

use super::{
    TOO_LARGE,
    drawn::measure,
    pixel::{pixel, symbols},
    screen_of,
};
use crate::{MAX_SIDE, PictureError, PictureErrorKind, Screen};

type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

pub(super) fn is_listed(text: &str) -> bool {
    // A caption such as `[step 1]` opens with a bracket too.
    let mut cursor = Cursor::new(text);
    cursor.take(call);
    cursor.take(char('{')).is_some()
        || cursor.take(char('[')).is_some()
            && cursor.take(alt((value(true, one_of("[]'\"")), listed_pixel))).is_some()
}

/// The one picture in `text`. Of a traced run, that is the final one.
pub(super) fn parse_one(text: &str) -> Result<Screen, PictureError> {
    let mut cursor = Cursor::new(text);
    let is_json = cursor.rest.starts_with('{');
    let mut screen = cursor.picture()?;
    while !cursor.rest.is_empty() {
        if !is_json {
            return Err(cursor.expected("the end of the picture"));
        }
        screen = cursor.picture()?;
    }
    Ok(screen)
}

/// Every picture in `text`, with the place where it starts.
pub(super) fn parse_all(text: &str) -> impl Iterator<Item = (&str, Result<Screen, PictureError>)> {
    let mut cursor = Cursor::new(text);
    iter::from_fn(move || {
        (!cursor.rest.is_empty()).then(|| (cursor.next_symbol(), cursor.picture()))
    })
}

/// A place in the text, always past any separators.
struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, rest: text };
        cursor.skip_separators();
        cursor
    }

    fn skip_separators(&mut self) {
        let is_separator = |symbol: char| symbol.is_whitespace() || ",;\u{feff}".contains(symbol);
        loop {
            self.rest = self.rest.trim_start_matches(is_separator);
            let may_be_fence = self.rest.starts_with(['`', '~']).then_some(self.rest);
            match may_be_fence.and_then(|rest| lines(rest).next()) {
                Some(line) if is_fence(line) => self.rest = &self.rest[line.len()..],
                _ => return,
            }
        }
    }

    fn take<T>(&mut self, mut parser: impl Parser<&'a str, Output = T, Error = ()>) -> Option<T> {
        let (rest, parsed) = parser.parse(self.rest).ok()?;
        self.rest = rest;
        self.skip_separators();
        Some(parsed)
    }

    fn next_symbol(&self) -> &'a str {
        &self.rest[..self.rest.chars().next().map_or(0, char::len_utf8)]
    }

    fn expected(&self, what: &'static str) -> PictureError {
        Located::at(PictureErrorKind::Expected(what), self.text, self.next_symbol())
    }

    fn picture(&mut self) -> Result<Screen, PictureError> {
        if self.take(call).is_some() {
            let screen = self.rows()?;
            let other_arguments = take_till(|symbol| "[])".contains(symbol));
            self.take((other_arguments, char(')'))).ok_or_else(|| self.expected("`)`"))?;
            return Ok(screen);
        }
        if self.take(char('{')).is_none() {
            return self.rows();
        }
        self.take((take_until("\"rows\""), tag("\"rows\"")))
            .and_then(|_| self.take(char(':')))
            .ok_or_else(|| self.expected("the key `rows`"))?;
        let screen = self.rows()?;
        self.take((take_until("}"), char('}'))).ok_or_else(|| self.expected("`}`"))?;
        Ok(screen)
    }

    fn rows(&mut self) -> Result<Screen, PictureError> {
        // Rows may be printed a list to a line, with no list around them. But `["#", "."]` is how
        // we print a screen one pixel wide.
        let mut ahead = Self { ..*self };
        let is_bare =
            ahead.take(char('[')).is_some() && ahead.take((not(char('"')), listed_pixel)).is_some();
        if !is_bare {
            self.take(char('[')).ok_or_else(|| self.expected("`[`"))?;
        }
        let mut rows: Vec<Vec<bool>> = Vec::new();
        while if is_bare { !self.rest.is_empty() } else { self.take(char(']')).is_none() } {
            let (start, row) = (self.next_symbol(), self.row()?);
            let (found, expected) = (row.len(), rows.first().map_or(row.len(), Vec::len));
            if found != expected {
                return Err(Located::at(
                    PictureErrorKind::Ragged { found, expected },
                    self.text,
                    start,
                ));
            }
            if rows.len() == MAX_SIDE {
                return Err(Located::at(TOO_LARGE, self.text, start));
            }
            rows.push(row);
        }
        screen_of((rows.first().map_or(0, Vec::len), rows.len()), rows)
    }

    fn row(&mut self) -> Result<Vec<bool>, PictureError> {
        if let Some(row) = self.take(delimited(quote, take_till(|c| "'\"\n".contains(c)), quote)) {
            measure(self.text, row, pixel)?;
            return Ok(symbols(row).map(|symbol| pixel(symbol) == Some(true)).collect());
        }
        self.take(char('[')).ok_or_else(|| self.expected("a row, such as `[0, 1]`, or `]`"))?;
        let mut row = Vec::new();
        while self.take(char(']')).is_none() {
            if row.len() == MAX_SIDE {
                return Err(Located::at(TOO_LARGE, self.text, self.next_symbol()));
            }
            row.push(self.take(listed_pixel).ok_or_else(|| self.expected("`0`, `1` or `]`"))?);
        }
        Ok(row)
    }
}

/// How numpy and PyTorch open a matrix.
fn call(input: &str) -> Parsed<'_, &str> {
    alt((tag("array("), tag("np.array("), tag("tensor("))).parse(input)
}

fn quote(input: &str) -> Parsed<'_, char> {
    one_of("'\"").parse(input)
}

/// `1`, numpy's `1.` or `1.0`, `true`, or a quoted `'#'`; and their dark counterparts.
fn listed_pixel(input: &str) -> Parsed<'_, bool> {
    let fraction = opt((char('.'), opt(char('0'))));
    alt((
        terminated(one_of("01"), (fraction, not(one_of("0123456789.")))).map(|digit| digit == '1'),
        value(true, tag_no_case("true")),
        value(false, tag_no_case("false")),
        delimited(quote, anychar.map_opt(pixel), quote),
    ))
    .parse(input)
}
