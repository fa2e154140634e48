//! Reads nested lists as any language writes them: `[[0,2],[2,4]]`, `{{0,2},{2,4}}`,
//! `array([[0 2] [2 4]], dtype=int8)`, `vec![vec![0, 2], vec![2, 4]]`.
//!
//! A row is a bracket that holds cells. A name before a bracket is a constructor, and says nothing.

use super::{
    Fault, Flaw, MAX_NESTING, Note, Row,
    cells::{Field, fold, push_row},
    spanning,
};
use crate::MAX_SIDE;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A bracket that has not been closed yet.
struct Open<'a> {
    bracket: &'a str,
    /// It holds a constructor's arguments, so it is no level of the board unless it holds several.
    is_call: bool,
    fields: Vec<&'a str>,
    /// How many brackets it has held.
    lists: usize,
    /// How many levels of the board are inside it.
    levels: usize,
    /// A cell or a list has come since the bracket or the last comma.
    has_item: bool,
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with("# ") || text.starts_with("// ")
}

/// The number in `np.int64(2)`, given the name and what follows it, and the text after that.
fn scalar<'a>(name: &str, rest: &'a str) -> Option<(&'a str, &'a str)> {
    let is_type = name.starts_with("np.") && (name.contains("int") || name.contains("float"));
    rest.strip_prefix('(').filter(|_| is_type)?.split_once(')')
}

/// Splits off a bracket, a comma, a quoted string or a word.
fn token(text: &str) -> (&str, &str) {
    let is_mark =
        |symbol: char| OPENERS.contains(&symbol) || CLOSERS.contains(&symbol) || symbol == ',';
    let length = match text.chars().next() {
        Some(mark) if is_mark(mark) => 1,
        Some(quote @ ('"' | '\'')) => text[1..].find(quote).map_or(1, |end| end + 2),
        _ => text
            .find(|symbol: char| is_mark(symbol) || symbol.is_whitespace())
            .unwrap_or(text.len()),
    };
    text.split_at(length)
}

/// Reads the list that `text` starts with, and returns its rows and the text after it. Flat lists
/// on lines of their own, as a loop prints them, are rows too.
pub(super) fn read<'a>(
    text: &'a str,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Row<'a>>, &'a str), Flaw<'a>> {
    let mut rows = Vec::new();
    let (levels, mut rest) = read_one(text, &mut rows)?;
    if levels > 1 {
        return Ok((rows, rest));
    }
    while let Some(next) = next_flat_list(rest) {
        rest = read_one(next, &mut rows)?.1;
    }
    Ok((if rows.len() == 1 { fold(rows.remove(0), notes) } else { rows }, rest))
}

/// A list of numbers at the start of the next line.
fn next_flat_list(text: &str) -> Option<&str> {
    let next = text.trim_start_matches([',', ' ', '\t']).strip_prefix(['\n', '\r'])?.trim_start();
    let inside = next.strip_prefix(OPENERS)?.split(CLOSERS).next()?;
    let first = inside.split([',', ' ']).find(|field| !field.is_empty())?;
    (!inside.contains(OPENERS) && Field::read(first) != Field::Other).then_some(next)
}

/// Adds the rows of one list, and returns how many levels it has and the text after it.
fn read_one<'a>(text: &'a str, rows: &mut Vec<Row<'a>>) -> Result<(usize, &'a str), Flaw<'a>> {
    let mut open: Vec<Open<'a>> = Vec::new();
    let (mut rest, mut after_name) = (text, false);
    loop {
        rest = rest.trim_start();
        if is_comment(rest) {
            rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
            continue;
        }
        // In `game2048([[0, 2]], "RR")`, the board ends where the path begins.
        if let [Open { is_call: true, levels: 2.., .. }] = open[..]
            && rest.starts_with(['"', '\''])
        {
            return Ok((open[0].levels, rest));
        }
        let (found, after) = token(rest);
        let (found, after) = scalar(found, after).unwrap_or((found, after));
        rest = after;
        let is_name = found.starts_with(char::is_alphabetic) && rest.starts_with(OPENERS);
        if found.starts_with(OPENERS) {
            if open.len() == MAX_NESTING {
                return Err((Fault::TooDeep, found));
            }
            let is_call = after_name && found == "(";
            open.push(Open {
                bracket: found,
                is_call,
                fields: Vec::new(),
                lists: 0,
                levels: 0,
                has_item: false,
            });
        } else if found.starts_with(CLOSERS) {
            let list = open.pop().ok_or((Fault::Expected("an opening bracket"), found))?;
            let levels = close(text, list, found, rows)?;
            let Some(outer) = open.last_mut() else { return Ok((levels, rest)) };
            // Two lists that are more than rows would be two boards.
            if !outer.fields.is_empty() || outer.lists > 0 && (levels > 1 || outer.levels > 1) {
                return Err((
                    Fault::Expected("a list of rows, each of them a list of tiles"),
                    found,
                ));
            }
            (outer.lists, outer.levels, outer.has_item) = (outer.lists + 1, levels, true);
        } else if !is_name {
            let list = open.last_mut().ok_or((Fault::Expected("an opening bracket"), found))?;
            add(list, found)?;
        }
        after_name = is_name;
    }
}

fn add<'a>(list: &mut Open<'a>, found: &'a str) -> Result<(), Flaw<'a>> {
    match found {
        "" => return Err((Fault::Unclosed, list.bracket)),
        "," if !list.has_item => return Err((Fault::Expected("a tile before this comma"), found)),
        "," => {}
        _ if list.is_call && list.lists > 0 && found.contains('=') => {}
        _ if list.lists > 0 => return Err((Fault::Expected("a row in brackets"), found)),
        _ if list.fields.len() == MAX_SIDE => return Err((Fault::TooWide, found)),
        _ => list.fields.push(found),
    }
    list.has_item = found != ",";
    Ok(())
}

/// Ends a list, and returns how many levels of the board it makes: 1 for a row.
fn close<'a>(
    text: &'a str,
    list: Open<'a>,
    closer: &'a str,
    rows: &mut Vec<Row<'a>>,
) -> Result<usize, Flaw<'a>> {
    let kind = OPENERS.iter().position(|&opener| list.bracket.starts_with(opener)).unwrap_or(0);
    if !closer.starts_with(CLOSERS[kind]) {
        return Err((Fault::Expected(["`]`", "`}`", "`)`"][kind]), closer));
    }
    if list.lists > 0 {
        let only_wraps =
            list.is_call && list.lists == 1 && list.levels > 0 && !wraps_a_call(text, list.bracket);
        return Ok(list.levels + usize::from(!only_wraps));
    }
    if list.fields.is_empty() {
        return Err((Fault::Expected("a tile"), closer));
    }
    push_row(rows, Row { text: spanning(text, list.bracket, closer), fields: list.fields })?;
    Ok(1)
}

/// Tells `listOf(listOf(2, 4))`, which is a list of one row, from `array([2, 4])`, which is flat.
fn wraps_a_call(text: &str, bracket: &str) -> bool {
    text[super::offset(text, bracket) + 1..].trim_start().starts_with(char::is_alphabetic)
}
