//! The grammar of lists as any language writes them: `[[0,2],[2,4]]`, `{{0,2},{2,4}}`,
//! `array([[0 2] [2 4]], dtype=int8)`, `vec![vec![0, 2], vec![2, 4]]`.

use nom::{
    Offset, Parser,
    branch::alt,
    bytes::complete::{is_not, tag, take_till, take_while1},
    character::complete::{char, one_of},
    combinator::{not, opt, recognize, verify},
    error::ErrorKind,
    multi::{many_m_n, many0_count},
    sequence::{delimited, preceded, terminated},
};

use super::cells::{self, Row};
use super::error::{ErrorAt, MAX_NESTING, ParseErrorKind as Error};
use crate::MAX_SIDE;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
pub(super) const COMMENTS: [&str; 2] = ["# ", "// "];
/// How many brackets of a line are tried as the start of the board.
const TRIED_BRACKETS: usize = 16;

#[derive(Debug)]
pub(super) struct List<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// The rows have brackets around them all, so their shape is beyond doubt.
    pub(super) is_nested: bool,
}

/// Holds an error for the user. One with none only makes nom try the next alternative.
struct ListError<'a>(Option<ErrorAt<'a>>);

impl<'a> nom::error::ParseError<&'a str> for ListError<'a> {
    fn from_error_kind(_: &'a str, _: ErrorKind) -> Self {
        Self(None)
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

type Parsed<'a, T> = nom::IResult<&'a str, T, ListError<'a>>;

fn fail(error: ErrorAt<'_>) -> nom::Err<ListError<'_>> {
    nom::Err::Failure(ListError(Some(error)))
}

/// Spaces, line ends and comments.
fn gap(text: &str) -> Parsed<'_, &str> {
    let comment = preceded(alt(COMMENTS.map(tag)), take_till(|it| it == '\n' || it == '\r'));
    recognize(many0_count(alt((take_while1(char::is_whitespace), comment)))).parse(text)
}

/// What comes after an item: perhaps a comma, and the gaps around it.
fn separator(text: &str) -> Parsed<'_, &str> {
    recognize((gap, opt(char(',')), gap)).parse(text)
}

fn word(text: &str) -> Parsed<'_, &str> {
    take_while1(|it: char| !it.is_whitespace() && !",[]{}()".contains(it)).parse(text)
}

/// The number in `np.int64(2)` or `Some(2)`.
fn scalar(text: &str) -> Parsed<'_, &str> {
    let name = recognize((alt(["np.int", "np.uint", "np.float", "Some"].map(tag)), opt(word)));
    delimited((name, char('(')), is_not("()"), char(')')).parse(text)
}

fn cell(text: &str) -> Parsed<'_, &str> {
    let quoted = |quote| recognize((char(quote), take_till(move |it| it == quote), char(quote)));
    alt((scalar, quoted('"'), quoted('\''), word)).parse(text)
}

/// A bracket, after the name of a constructor if it has one.
fn opening(text: &str) -> Parsed<'_, (Option<&str>, &str)> {
    let is_name = |it: &str| it.starts_with(char::is_alphabetic) && !it.ends_with([':', '=']);
    let (name, bracket) = (opt(verify(word, is_name)), recognize(one_of(&OPENERS[..])));
    delimited(not(scalar), (name, bracket), gap).parse(text)
}

/// A bracket that holds cells, or rows, or one list of rows.
fn list(text: &str, depth: usize) -> Parsed<'_, List<'_>> {
    let (inside, (name, opener)) = opening(text)?;
    if depth == MAX_NESTING {
        return Err(fail((Error::TooDeep, opener)));
    }
    let Ok((_, (inner_name, _))) = opening(inside) else {
        let (rest, fields) =
            many_m_n(0, MAX_SIDE + 1, terminated(cell, separator)).parse(inside)?;
        let end = rest.ceil_char_boundary(1) + opener.offset(rest);
        let rows = vec![Row { text: &text[text.offset(opener)..][..end], fields }];
        return close(opener, rest, List { rows, is_nested: false }, "a tile");
    };
    let item = || terminated(|text| list(text, depth + 1), separator);
    let (mut rest, mut all) = item().parse(inside)?;
    if !all.is_nested {
        let more;
        (rest, more) = many_m_n(0, MAX_SIDE, verify(item(), |it| !it.is_nested)).parse(rest)?;
        all.rows.extend(more.into_iter().flat_map(|list| list.rows));
    }
    let is_call = name.is_some() && opener == "(";
    // `array([2, 4])` only wraps a flat list, but `listOf(listOf(2, 4))` is a list of one row.
    all.is_nested |= !is_call || inner_name.is_some() || all.rows.len() > 1;
    if is_call {
        // In `game2048([[0, 2]], "RR")`, the board ends where the path begins.
        if depth == 0 && ["\"", "'", "path", "moves"].iter().any(|it| rest.starts_with(it)) {
            return Ok((rest, all));
        }
        let keyword = verify(word, |it: &str| it.contains('='));
        rest = many0_count(terminated(keyword, separator)).parse(rest)?.0;
    }
    close(opener, rest, all, "a row of tiles in brackets")
}

/// Ends the `list` that `opener` began. `item` is what else could have come.
fn close<'a>(
    opener: &'a str,
    rest: &'a str,
    list: List<'a>,
    item: &'static str,
) -> Parsed<'a, List<'a>> {
    cells::check_limits(&list.rows).map_err(fail)?;
    let pair = OPENERS.iter().position(|&it| opener.starts_with(it)).unwrap_or(0);
    let (next, after) = rest.split_at(rest.ceil_char_boundary(1));
    Err(fail(match next {
        "" => (Error::Unclosed, opener),
        _ if list.rows[0].fields.is_empty() || !next.starts_with(CLOSERS) => {
            (Error::Expected(item), next)
        }
        _ if next.starts_with(CLOSERS[pair]) => return Ok((after, list)),
        _ => (Error::Expected(["`]`", "`}`", "`)`"][pair]), next),
    }))
}

/// How many brackets `text` opens with, if what follows them looks like a row.
fn depth_of_first_row(text: &str) -> Option<usize> {
    let (inside, brackets) = many_m_n(1, MAX_NESTING + 1, opening).parse(text).ok()?;
    let inside = scalar(inside).map_or(inside.split(CLOSERS).next()?, |(_, number)| number);
    let inside = inside.split(['#', '/']).next()?;
    let (cells, others) = cells::count(cells::words(inside));
    let starts_with_cell = cells::words(inside).next().is_some_and(cells::is_cell);
    let has_cells = starts_with_cell || cells > others || cells > 0 && inside.contains(',');
    // Before the first cell, an inner bracket or a colon means a dictionary or other arguments.
    let is_row =
        has_cells && (starts_with_cell || !inside.contains(':')) && !inside.contains(['[', '{']);
    (is_row || brackets.len() > MAX_NESTING).then_some(brackets.len())
}

/// Where a list of cells starts in `line`, given some `text` that starts with that line.
pub(super) fn find(line: &str, text: &str) -> Option<usize> {
    let is_name = |it: char| it.is_alphanumeric() || "._!".contains(it);
    let lists = line.match_indices(OPENERS).take(TRIED_BRACKETS).filter_map(|(bracket, _)| {
        let name = line[..bracket].rsplit(|it| !is_name(it)).next()?;
        let start = bracket - name.trim_start_matches(|it: char| !it.is_alphabetic()).len();
        Some((depth_of_first_row(&text[start..])? == 1, start))
    });
    // A flat list comes second to a nested one, and within a sentence it is only a remark.
    let is_value = |start: usize| start == 0 || line[..start].contains(['=', ':']);
    lists.filter(|&(is_flat, start)| !is_flat || is_value(start)).min().map(|(_, start)| start)
}

/// Reads the list that `text` starts with, and returns the text after it too. Flat lists one after
/// another, as a loop prints them, are rows.
pub(super) fn read(text: &str) -> Result<(List<'_>, &str), ErrorAt<'_>> {
    let error = |error| match error {
        nom::Err::Failure(ListError(Some(error))) => error,
        _ => (Error::Expected("a list"), text),
    };
    let (mut rest, mut all) = list(text, 0).map_err(error)?;
    while !all.is_nested
        && let Ok((next, between)) = separator(rest)
        && between.contains([',', '\n', '\r'])
        && next.chars().next() == text.chars().next()
        && depth_of_first_row(next).is_some()
        && let (after, List { rows, is_nested: false }) = list(next, 0).map_err(error)?
    {
        all.rows.extend(rows);
        cells::check_limits(&all.rows)?;
        rest = after;
    }
    Ok((all, rest))
}
