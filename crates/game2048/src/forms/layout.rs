//! Finds the board in a text, and sorts out what is around it: a path, a title, our own lines.

use gridworks_text::{is_fence, lines, quoted};

use super::{
    Fault, Flaw, Note, Options, Row,
    declaration::{labelled, labelled_path, list_start, split_at_grid},
    json, list,
    moves::{has_cell, is_meant_as_moves},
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

pub(super) fn find<'a>(
    text: &'a str,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Found<'a>, Flaw<'a>> {
    let (found, table) = (Found::default(), Vec::new());
    let mut finder = Finder { text, options, found, table, board: Seen::Nothing, open_path: None };
    let mut rest = text;
    // A list runs over lines as it likes, so going line by line starts again after one.
    while let Some(list) = finder.read_lines(rest, notes)? {
        if json::is_object(list) {
            let last = lines(list).filter(|line| !line.trim().is_empty() && !is_fence(line)).last();
            let object = spanning(text, list, last.unwrap_or(list).trim_end());
            return finder.with_object(json::find(object, options, notes)?);
        }
        let (rows, after) = list::read(list, notes)?;
        (finder.found.rows, finder.board) = (rows, Seen::List);
        rest = after.trim_start_matches([',', ';', '.', ' ', '\t']);
    }
    if finder.board != Seen::List {
        finder.found.rows = table::read(&finder.table, notes)?;
    }
    Ok(finder.found)
}

/// How much of the board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seen {
    Nothing,
    Rows,
    /// Rows, and then a line that only comes after a whole board.
    Table,
    List,
}

struct Finder<'a, 'o> {
    text: &'a str,
    options: &'o Options,
    found: Found<'a>,
    /// The lines that are titles or rows of a table, and the blank ones between them.
    table: Vec<&'a str>,
    board: Seen,
    /// Set if the last line was part of the path: whether that has a label, and so may be digits.
    open_path: Option<bool>,
}

impl<'a> Finder<'a, '_> {
    /// Sorts lines until one starts a list, and returns the text from that list on.
    fn read_lines(
        &mut self,
        text: &'a str,
        notes: &mut Vec<Note>,
    ) -> Result<Option<&'a str>, Flaw<'a>> {
        for whole_line in lines(text) {
            let mut line = whole_line.trim();
            if line.is_empty() {
                self.read_blank_line(whole_line);
                continue;
            }
            if is_fence(line) || list::is_comment(line) || self.read_own_line(line)? {
                continue;
            }
            if self.board == Seen::List {
                let answer = ["the output", "The output"].iter().find_map(|it| line.find(it));
                self.read_after_list(line[..answer.unwrap_or(line.len())].trim())?;
                if answer.is_some() {
                    notes.push(Note::SkippedAnswer);
                    break;
                }
                continue;
            }
            if !json::is_object(line) {
                if let Some((before, grid)) = split_at_grid(line) {
                    self.read_path_line(before)?;
                    line = grid;
                } else if self.read_path_line(line)? {
                    continue;
                }
            }
            let Some((lead, list)) = list_start(line) else {
                self.push_table_line(whole_line)?;
                continue;
            };
            if !lead.trim().is_empty() && !self.read_path_line(lead)? {
                self.push_table_line(lead)?;
            }
            self.open_path = None;
            self.skip_titles(notes)?;
            return Ok(Some(&text[offset(text, list)..]));
        }
        Ok(None)
    }

    /// Tabs alone may be an empty row. Of other blank lines between rows, one is kept to mark the gap.
    fn read_blank_line(&mut self, line: &'a str) {
        let marks_gap = self.table.last().is_some_and(|last| !last.trim().is_empty());
        let is_in_table =
            matches!(self.board, Seen::Nothing | Seen::Rows) && self.open_path.is_none();
        if is_in_table && (line.contains('\t') || marks_gap) && self.table.len() < MAX_TABLE_LINES {
            self.table.push(line);
        }
    }

    fn push_table_line(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        if self.board == Seen::Table {
            return Err((Fault::Expected("no more rows after the path or the score"), line.trim()));
        }
        if self.table.len() == MAX_TABLE_LINES {
            return Err((Fault::TooTall, line.trim()));
        }
        if !has_word(line) && line.trim() != "2048" {
            self.board = Seen::Rows;
        }
        self.table.push(line);
        Ok(())
    }

    fn end_table(&mut self) {
        if self.board == Seen::Rows {
            self.board = Seen::Table;
        }
    }

    fn read_after_list(&mut self, line: &'a str) -> Result<(), Flaw<'a>> {
        if line.is_empty() || line == "}" || self.read_path_line(line)? {
            return Ok(());
        }
        Err((Fault::Expected("a path, or nothing, after the board"), line))
    }

    /// Takes the `score:`, `moves:` and `base:` lines that we print ourselves.
    fn read_own_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
        let is_number = |text: &str| text.chars().all(|it| it.is_ascii_digit() || it == '-');
        // With an order for digits, `moves: 210` may be a path.
        let is_count =
            |text: &str| !text.is_empty() && is_number(text) && self.options.digits.is_none();
        if let Some(base) = labelled(line, "base") {
            self.found.base = Some((base.parse().map_err(|it| (Fault::BadBase(it), base))?, line));
        } else if !labelled(line, "score").is_some_and(is_number)
            && !line.strip_prefix("moves: ").is_some_and(is_count)
        {
            return Ok(false);
        }
        self.end_table();
        Ok(true)
    }

    fn read_path_line(&mut self, line: &'a str) -> Result<bool, Flaw<'a>> {
        let (labelled, open) = (labelled_path(line), self.open_path.take());
        // Below the board, what follows the start of a path is more of it, unless it is a row.
        let goes_on = open.is_some_and(|has_label| match self.board {
            Seen::Nothing => line.chars().all(|it| "])\"',;".contains(it)),
            _ => has_label || !has_cell(line),
        });
        if labelled.is_none() && !goes_on && !is_meant_as_moves(line, self.options) {
            return Ok(false);
        }
        let moves = labelled.unwrap_or(line).trim_end_matches('.');
        self.found.path = Some(match self.found.path {
            None => moves,
            Some(start) if open.is_some() && labelled.is_none() => {
                spanning(self.text, start, moves)
            }
            Some(_) => return Err((Fault::SecondPath, line)),
        });
        self.open_path = Some(labelled.is_some() || open == Some(true));
        self.end_table();
        Ok(true)
    }

    /// Whatever came before a list must be titles, or the start of its declaration.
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
            (above, inside) => {
                Ok(Found { path: above.or(inside), base: self.found.base, ..object })
            }
        }
    }
}
