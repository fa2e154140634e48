//! Finds the board in a text, and sorts out what is around it: a path, a title, our own lines.

use gridworks_text::{is_fence, lines, quoted};

use super::{
    Fault, Flaw, Note, Options, Row, json,
    list::{self, OPENERS},
    moves::is_meant_as_moves,
    offset, spanning,
    table::{self, has_word},
};
use crate::{Base, MAX_SIDE};

/// More lines than a board of tall drawn cells can have.
const MAX_TABLE_LINES: usize = 8 * MAX_SIDE;

#[derive(Debug, Default)]
pub(super) struct Found<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub(super) path: Option<&'a str>,
    /// The base that the board was printed in, and where that is said.
    pub(super) base: Option<(Base, &'a str)>,
    pub(super) score: Option<u64>,
}

/// What follows `name =` or `name:` at the start of `text`. The name may be quoted.
pub(super) fn labelled<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start_matches(['"', '\'']).split_at_checked(name.len())?;
    let rest = rest.trim_start_matches(['"', '\'']).trim_start().strip_prefix(['=', ':'])?;
    start.eq_ignore_ascii_case(name).then_some(rest.trim_start())
}

/// The moves after `path =`, which may come after a few words such as `and` or `const`.
fn labelled_path(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('{');
    let words = line.split_whitespace().take(4);
    let mut words = words.take_while(|word| !word.contains(OPENERS) || word.contains('='));
    words.find_map(|word| labelled(&line[offset(line, word)..], "path"))
}

pub(super) fn find<'a>(
    text: &'a str,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Found<'a>, Flaw<'a>> {
    let mut finder =
        Finder { text, options, found: Found::default(), table: Vec::new(), path_is_open: false };
    let mut rest = text;
    // A list runs over lines as it likes, so going line by line starts again after one.
    while let Some(list) = finder.read_lines(rest, notes)? {
        if json::is_object(list) {
            let last = lines(list).filter(|line| !line.trim().is_empty() && !is_fence(line)).last();
            let found =
                json::find(spanning(text, list, last.unwrap_or(list).trim_end()), options, notes)?;
            return finder.with_object(found);
        }
        let (rows, after) = list::read(list, notes)?;
        finder.found.rows = rows;
        rest = after.trim_start_matches([',', ';', '.', ' ', '\t']);
    }
    if finder.found.rows.is_empty() {
        finder.found.rows = table::read(&finder.table, notes)?;
    }
    Ok(finder.found)
}

struct Finder<'a, 'o> {
    text: &'a str,
    options: &'o Options,
    found: Found<'a>,
    /// The lines that are titles or rows of a table.
    table: Vec<&'a str>,
    /// The last line was part of the path, so the next may be too.
    path_is_open: bool,
}

impl<'a> Finder<'a, '_> {
    /// Sorts lines until one starts a list, and returns the text from that list on.
    fn read_lines(
        &mut self,
        text: &'a str,
        notes: &mut Vec<Note>,
    ) -> Result<Option<&'a str>, Flaw<'a>> {
        for whole_line in lines(text) {
            let line = whole_line.trim();
            let has_list = !self.found.rows.is_empty();
            let is_blank =
                line.is_empty() && (has_list || self.path_is_open || !whole_line.contains('\t'));
            if is_blank || is_fence(line) || has_list && line == "}" || self.read_own_line(line)? {
                continue;
            }
            if has_list
                && let Some(answer) =
                    ["the output", "The output"].iter().find_map(|it| line.find(it))
            {
                if answer > 0 && !self.read_path_line(&line[..answer])? {
                    return Err((Fault::Expected("a path, or nothing, after the board"), line));
                }
                notes.push(Note::SkippedAnswer);
                break;
            }
            // A dictionary may have its path before its board, on the same line.
            let (before, grid) = line.split_at(line.find("'grid'").unwrap_or(line.len()));
            if !json::is_object(line) && self.read_path_line(before)? && grid.is_empty() {
                continue;
            }
            if has_list {
                return Err((Fault::Expected("a path, or nothing, after the board"), line));
            }
            if let Some(list) = list_start(line) {
                self.skip_titles(notes)?;
                return Ok(Some(&text[offset(text, list)..]));
            }
            if self.table.len() == MAX_TABLE_LINES {
                return Err((Fault::TooTall, line));
            }
            self.table.push(whole_line);
        }
        Ok(None)
    }

    /// Takes the `score:` and `base:` lines that we print ourselves.
    fn read_own_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
        if let Some(base) = labelled(line, "base") {
            self.found.base = Some((base.parse().map_err(|it| (Fault::BadBase(it), base))?, line));
            return Ok(true);
        }
        let is_number = |text: &str| text.chars().all(|it| it.is_ascii_digit() || it == '-');
        Ok(labelled(line, "score").is_some_and(is_number))
    }

    fn read_path_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
        let has_board = !self.found.rows.is_empty() || self.table.iter().any(|it| !has_word(it));
        let labelled = labelled_path(line);
        let was_open = std::mem::take(&mut self.path_is_open);
        // Below the board, whatever follows the start of a path is more of it.
        let goes_on = was_open
            && labelled.is_none()
            && (has_board || line.chars().all(|it| "])\"',;".contains(it)));
        if labelled.is_none() && !goes_on && !is_meant_as_moves(line, self.options) {
            return Ok(false);
        }
        let moves = labelled.unwrap_or(line).trim_end_matches('.');
        self.found.path = Some(match self.found.path {
            None => moves,
            Some(start) if was_open && labelled.is_none() => spanning(self.text, start, moves),
            Some(_) => return Err((Fault::SecondPath, line)),
        });
        self.path_is_open = true;
        Ok(true)
    }

    /// Whatever came above a list must be titles, or the start of its declaration.
    fn skip_titles(&mut self, notes: &mut Vec<Note>) -> Result<(), Flaw<'a>> {
        for line in self.table.drain(..).map(str::trim).filter(|line| !line.is_empty()) {
            if !has_word(line) && line != "2048" {
                return Err((Fault::Expected("a table or a list, not both"), line));
            }
            if !line.ends_with('=') && !line.eq_ignore_ascii_case("for") {
                notes.push(Note::SkippedTitle(quoted(line)));
            }
        }
        Ok(())
    }

    fn with_object(self, object: Found<'a>) -> Result<Found<'a>, Flaw<'a>> {
        match (self.found.path, object.path) {
            (Some(_), Some(second)) => Err((Fault::SecondPath, second)),
            (above, inside) => Ok(Found { path: above.or(inside), ..object }),
        }
    }
}

/// Where the board's list starts in `line`, after any declaration such as `int grid[4][4] =`.
fn list_start(line: &str) -> Option<&str> {
    if json::is_object(line) || line == "{" {
        return Some(line);
    }
    let declared = declared_value(line);
    let mut value = declared.unwrap_or(line);
    // Java's `new int[][] {…}` has empty brackets before the real ones.
    if let Some((_, after)) = value.rsplit_once("[]")
        && after.trim_start().starts_with('{')
    {
        value = after;
    }
    let bracket = value.find(OPENERS)?;
    let name = value[..bracket].rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_name = name.starts_with(char::is_alphabetic);
    // A title may have an aside, as in `Board (level 2)`, but no brackets inside that.
    let is_aside = declared.is_none()
        && bracket > 0
        && !value[bracket + 1..].contains(OPENERS)
        && (!is_name || has_word(&value[bracket..]));
    (!is_aside).then(|| &value[if is_name { offset(value, name) } else { bracket }..])
}

/// What follows the `=` or `:` that gives the board its name.
fn declared_value(line: &str) -> Option<&str> {
    // A Python dictionary is not JSON, but its entry reads as a declaration.
    if let Some(key) = line.find("'grid'") {
        return labelled(&line[key..], "grid");
    }
    let names_board = |&(name, value): &(&str, &str)| {
        let name = name.trim_end();
        !name.ends_with("dtype") && !name.ends_with("path") && value.contains(OPENERS)
    };
    let mut splits = ['=', ':'].into_iter().filter_map(|mark| line.split_once(mark));
    splits.find(names_board).filter(|_| !line.starts_with(OPENERS)).map(|(_, value)| value)
}
