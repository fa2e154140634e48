//! Goes through a text once, and gathers the rows that stand together.

use std::mem;

use nom::Offset;

use super::cell::{self, QUOTES};
use super::error::{ErrorAt, MAX_NESTING, ParseErrorKind as Error};
use super::json;
use super::line::{self, Form, Line, Row};
use super::list::{Lists, Nested, OPENINGS};

/// A part of a text that may be a board.
pub(super) struct Block<'a> {
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    pub(super) rows: Vec<Row<'a>>,
    /// What is wrong with its brackets.
    pub(super) fault: Option<ErrorAt<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Lines of one form, with one prefix.
    Table,
    /// Rows that brackets or slashes hold together.
    Nested,
    /// A JSON object, whose rows are not read yet.
    Object,
}

impl<'a> Block<'a> {
    fn new(text: &'a str, kind: Kind, rows: Vec<Row<'a>>) -> Self {
        Self { text, kind, rows, fault: None }
    }

    /// Whether it is surely meant as a board, and how many cells it has. One row or one column
    /// may be a title, a date or a path instead.
    pub(super) fn weight(&self) -> (bool, usize) {
        let Some(first) = self.rows.first() else { return (true, 0) };
        if first.form != Form::Framed && self.rows.iter().all(|row| row.filled() == 0) {
            return (false, 0);
        }
        let widest = self.rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        let is_sure = self.kind == Kind::Nested && first.form == Form::List
            || self.rows.len() > 1 && widest > 1
            || first.filled() == 16
            || matches!(first.fields[..], [field] if cell::hex(field).is_some());
        (is_sure, widest * self.rows.len())
    }
}

/// How to go through a text.
#[derive(Clone, Copy)]
pub(super) struct Scan {
    /// Whether a JSON object is one block. If not, the lists in it are.
    pub(super) takes_objects: bool,
    /// A table is cut off at so many rows.
    pub(super) max_rows: usize,
}

impl Scan {
    /// Hands each block of `text` to `visit`, in order.
    pub(super) fn run<'a>(
        self,
        text: &'a str,
        mut visit: impl FnMut(Block<'a>) -> Result<(), ErrorAt<'a>>,
    ) -> Result<(), ErrorAt<'a>> {
        let (mut table, mut gap) = (Vec::<Row<'a>>::new(), 0);
        for piece in self.pieces(text) {
            let (row, block) = match piece {
                Piece::Row(row) if is_path(row.prefix) => (None, None),
                Piece::Row(row) if !is_stray_tab(&row, table.last()) => (Some(row), None),
                Piece::Block(block) => (None, Some(block)),
                Piece::Comment if table.last().is_some_and(|it| !it.prefix.is_empty()) => {
                    (None, None)
                }
                Piece::Text => (None, None),
                Piece::TooDeep(bracket) => return Err((Error::TooDeep, bracket)),
                Piece::Row(_) | Piece::Comment | Piece::Gap => {
                    gap += 1;
                    continue;
                }
            };
            let goes_on = |last| row.as_ref().is_some_and(|row| are_alike(last, row));
            if table.last().is_some_and(|last| !goes_on(last)) || table.len() == self.max_rows {
                visit(Block::new(span(text, &table), Kind::Table, mem::take(&mut table)))?;
            }
            table.extend(row.map(|row| Row { gap, ..row }));
            block.map(&mut visit).transpose()?;
            gap = 0;
        }
        if table.is_empty() {
            Ok(())
        } else {
            visit(Block::new(span(text, &table), Kind::Table, table))
        }
    }

    /// The lines of `text`, with each list as a piece of its own, however many lines it takes.
    fn pieces(self, text: &str) -> impl Iterator<Item = Piece<'_>> {
        // The rest of the line in which a list ended, and where the lines go on after it.
        let (mut tail, mut lines) = (None::<&str>, gridworks_text::lines(text));
        std::iter::from_fn(move || {
            let (line, is_tail) = match tail.take() {
                Some(tail) => (tail, true),
                None => (lines.next()?, false),
            };
            let Some((end, piece)) = self.bracketed(text, line) else {
                return Some(match line::class(line) {
                    _ if is_tail => Piece::Text,
                    Line::Gap => Piece::Gap,
                    Line::Row(row) => Piece::Row(row),
                    Line::Joined(rows) => Piece::Block(Block::new(line, Kind::Nested, rows)),
                    Line::Text if line::is_comment(line) => Piece::Comment,
                    Line::Text => Piece::Text,
                });
            };
            let end_of = |line: &str| text.offset(line) + line.len();
            let last =
                if end <= end_of(line) { Some(line) } else { lines.find(|it| end <= end_of(it)) };
            let rest = last.map_or("", |last| &text[end.max(text.offset(last))..end_of(last)]);
            let rest = rest.trim_start_matches([',', ';', ' ', '\t']);
            tail = Some(rest).filter(|it| !it.is_empty() && !line::is_comment(it));
            Some(piece)
        })
    }

    /// The first list or object that starts in `line`, and where in `text` it ends.
    fn bracketed<'a>(self, text: &'a str, line: &'a str) -> Option<(usize, Piece<'a>)> {
        let lists = Lists { margin: line::margin(line).trim_start() };
        line.match_indices(OPENINGS).find_map(|(at, _)| {
            let (lead, rest) = (&line[..at], &text[text.offset(line) + at..]);
            let end = |part: &str| text.offset(part) + part.len();
            if let Some(object) = self.takes_objects.then(|| json::find(rest)).flatten() {
                Some((end(object), Piece::Block(Block::new(object, Kind::Object, Vec::new()))))
            } else if rest.bytes().take(MAX_NESTING + 1).filter(|it| b"[{(".contains(it)).count()
                > MAX_NESTING
            {
                Some((end(rest), Piece::TooDeep(&rest[MAX_NESTING..=MAX_NESTING])))
            } else if let Some(Nested { text, rows, fault }) = lists.nested(rest) {
                Some((end(text), Piece::Block(Block { text, kind: Kind::Nested, rows, fault })))
            } else {
                let row = lists.flat(rest)?;
                Some((end(row.text), Piece::Row(Row { prefix: lead.trim(), ..row })))
            }
        })
    }
}

enum Piece<'a> {
    Gap,
    Comment,
    Text,
    Row(Row<'a>),
    Block(Block<'a>),
    TooDeep(&'a str),
}

/// The part of `text` from the first of `rows` to the last.
pub(super) fn span<'a>(text: &'a str, rows: &[Row<'a>]) -> &'a str {
    let Some((first, last)) = rows.first().zip(rows.last()) else { return &text[..0] };
    &text[text.offset(first.text)..text.offset(last.text) + last.text.len()]
}

/// Whether two rows belong to one table. `Row 1:` and `Row 2:` are one prefix.
fn are_alike(a: &Row<'_>, b: &Row<'_>) -> bool {
    let is_fixed = |it: &char| !it.is_numeric() && !it.is_whitespace();
    a.form == b.form && a.prefix.chars().filter(is_fixed).eq(b.prefix.chars().filter(is_fixed))
}

/// Whether digits with this prefix are moves: `path = [0, 1]`.
fn is_path(prefix: &str) -> bool {
    let label = prefix.trim_end_matches(|it: char| "=: ".contains(it) || QUOTES.contains(&it));
    let name = label.rsplit(|it: char| !it.is_alphabetic()).next().unwrap_or(label);
    name.eq_ignore_ascii_case("path") || name.eq_ignore_ascii_case("moves")
}

/// Whether a line of tabs alone is a blank line, since the table above has another delimiter.
fn is_stray_tab(row: &Row<'_>, above: Option<&Row<'_>>) -> bool {
    above.is_some_and(|it| it.form != row.form && it.form != Form::Lone)
        && row.text.trim().is_empty()
}
