//! The grammar of lists as any language writes them: `[[0,2],[2,4]]`, `{{0,2},{2,4}}`,
//! `array([[0 2] [2 4]], dtype=int8)`, `vec![vec![0, 2], vec![2, 4]]`.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, recognize, verify};
use nom::multi::{many_m_n, many0_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Offset, Parser};

use super::cells::{Row, check_limits, count, is_cell};
use super::error::{ErrorAt, MAX_NESTING, ParseErrorKind as Error};
use crate::MAX_SIDE;

pub(super) const COMMENTS: [&str; 2] = ["# ", "// "];
/// How many brackets of a line are tried as the start of the board.
const TRIED_BRACKETS: usize = 16;

type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

/// Spaces, line ends and comments.
fn gap(text: &str) -> Parsed<'_, usize> {
    let comment = preceded(alt(COMMENTS.map(tag)), take_till(|it| it == '\n' || it == '\r'));
    many0_count(alt((take_while1(char::is_whitespace), comment))).parse(text)
}

fn separator(text: &str) -> Parsed<'_, usize> {
    preceded((gap, opt(char(','))), gap).parse(text)
}

fn word(text: &str) -> Parsed<'_, &str> {
    take_while1(|it: char| !it.is_whitespace() && !",[]{}()".contains(it)).parse(text)
}

/// The number in `np.int64(2)` or `Some(2)`.
fn scalar(text: &str) -> Parsed<'_, &str> {
    let name = (alt(["np.int", "np.uint", "np.float", "Some"].map(tag)), opt(word));
    delimited((name, char('(')), is_not("()"), char(')')).parse(text)
}

/// The brackets that open a row, each with the name of its constructor, and then the row's cells.
fn row(text: &str) -> Parsed<'_, (Vec<&str>, Vec<&str>)> {
    let is_name = |it: &str| it.starts_with(char::is_alphabetic) && !it.ends_with([':', '=']);
    let opening = recognize((not(scalar), opt(verify(word, is_name)), one_of("[{(")));
    let quoted = |quote| recognize((char(quote), take_till(move |it| it == quote), char(quote)));
    let cell = alt((scalar, quoted('"'), quoted('\''), word));
    let openings = many_m_n(1, MAX_NESTING + 1, terminated(opening, gap));
    (openings, many_m_n(0, MAX_SIDE + 1, terminated(cell, separator))).parse(text)
}

fn first_opening(text: &str) -> &str {
    text.split_inclusive(['[', '{', '(']).next().unwrap_or("[")
}

/// The text after the bracket that closes `opening`.
fn close<'a>(opening: &'a str, text: &'a str) -> Result<&'a str, ErrorAt<'a>> {
    let (_, bracket) = opening.split_at(opening.len() - 1);
    let pair = "[{(".find(bracket).unwrap_or(0);
    match text.split_at(text.ceil_char_boundary(1)) {
        ("", _) => Err((Error::Unclosed, bracket)),
        (next, after) if next == ["]", "}", ")"][pair] => Ok(after),
        (next, _) => Err((Error::Expected(["`]`", "`}`", "`)`"][pair]), next)),
    }
}

/// How deep the row that `text` starts with is nested, unless it is a dictionary or a remark.
fn depth(text: &str) -> Option<usize> {
    let (rest, (openings, fields)) = row(text).ok()?;
    let has_cells = count(fields.iter().copied()).0 > 0 && text[..text.offset(rest)].contains(',');
    let is_row = fields.first().is_some_and(|it| is_cell(it))
        || has_cells && !fields.iter().any(|it| it.ends_with(':')) && !rest.starts_with(':');
    (is_row || openings.len() > MAX_NESTING).then_some(openings.len())
}

/// Where a list of cells starts in `line`, given some `text` that starts with that line.
pub(super) fn find(line: &str, text: &str) -> Option<usize> {
    let is_name = |it: char| it.is_alphanumeric() || "._!".contains(it);
    let lists = line.match_indices(['[', '{', '(']).take(TRIED_BRACKETS).filter_map(|(at, _)| {
        let name = line[..at].rsplit(|it| !is_name(it)).next()?;
        let start = at - name.trim_start_matches(|it: char| !it.is_alphabetic()).len();
        Some((depth(&text[start..])? == 1, start))
    });
    // A flat list comes second to a nested one, and within a sentence it is only a remark.
    let is_value = |start: usize| start == 0 || line[..start].contains(['=', ':']);
    lists.filter(|&(is_flat, start)| !is_flat || is_value(start)).min().map(|(_, start)| start)
}

/// The rows of the list that `text` starts with, whether brackets hold them together, and the text
/// after them. Flat lists one after another, as a loop prints them, are rows too.
pub(super) fn read(text: &str) -> Result<(Vec<Row<'_>>, bool, &str), ErrorAt<'_>> {
    let (mut rows, mut open, mut rest) = (Vec::new(), Vec::<&str>::new(), text);
    while let Ok((next, _)) = separator(rest)
        && let Ok((after, (openings, fields))) = row(next)
        && let [outer @ .., opening] = &openings[..]
        && let is_sibling = (!open.is_empty() || text.starts_with(opening) && depth(next).is_some())
        && (rows.is_empty() || outer.is_empty() && is_sibling)
    {
        if let Some(too_deep) = openings.get(MAX_NESTING) {
            return Err((Error::TooDeep, too_deep));
        }
        open.extend(outer);
        let end = next.offset(after) + after.ceil_char_boundary(1);
        rows.push(Row { text: &next[next.offset(opening)..end], fields });
        check_limits(&rows)?;
        rest = close(opening, after)?;
    }
    // `array([2, 4])` only wraps a flat list, but `listOf(listOf(2, 4))` is a list of one row.
    let is_call = |opening: &str| opening.len() > 1 && opening.ends_with('(');
    let is_nested = open.iter().any(|it| !is_call(it) || is_call(first_opening(rows[0].text)));
    for &opening in open.iter().rev() {
        let is_keyword = |it: &str| it.contains('=') && !it.starts_with("path") && is_call(opening);
        let mut keywords = (separator, many0_count((verify(word, is_keyword), separator)));
        rest = keywords.parse(rest).map_or(rest, |(rest, _)| rest);
        // In `game2048([[0, 2]], "RR")`, the board ends where the path begins.
        if is_call(opening) && (rest.starts_with(['"', '\'']) || rest.starts_with("path")) {
            break;
        }
        rest = close(opening, rest)?;
    }
    // One more bracket of the same kind means that this was only the end of a broken list.
    let (first, next) = (first_opening(text), rest.trim_start_matches([',', ' ']));
    if !is_call(first) && close(first, next).is_ok() {
        return Err((Error::Expected("a list of rows, each of them a list of tiles"), &next[..1]));
    }
    Ok((rows, is_nested, rest))
}
