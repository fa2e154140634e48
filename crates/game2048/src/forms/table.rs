//! Reads a table: one delimiter is chosen for all of it, and titles above it are skipped.

use gridworks_text::quoted;

use super::{
    Flaw, Note, Row,
    cells::{Field, fold, push_row},
    drawn,
};
use crate::MAX_SIDE;

/// Each title takes a look at the whole table, so there may be only a few.
const MAX_TITLES: usize = 8;

/// What separates the fields. With anything but spaces, an empty field counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Delimiter {
    Mark(char),
    Spaces,
}

impl Delimiter {
    fn of(lines: &[&str]) -> Self {
        let within = |mark: char| lines.iter().any(|line| line.trim().contains(mark));
        // Tabs only at the ends of lines are indentation, unless nothing else splits them.
        let edge_tabs = lines.iter().any(|line| line.contains('\t'))
            && lines.iter().all(|line| line.split_whitespace().nth(1).is_none());
        let mark = ['\t', ';', ',', '|'].into_iter().find(|&mark| within(mark));
        mark.or(edge_tabs.then_some('\t')).map_or(Self::Spaces, Self::Mark)
    }

    fn split(self, line: &str) -> Row<'_> {
        let fields = match self {
            Self::Spaces => line.split_whitespace().take(MAX_SIDE + 1).collect(),
            Self::Mark(mark) => {
                let mut in_quotes = false;
                let is_delimiter = |symbol: char| {
                    in_quotes ^= symbol == '"';
                    symbol == mark && !in_quotes
                };
                line.split(is_delimiter).take(MAX_SIDE + 1).collect()
            }
        };
        Row { text: line.trim(), fields }
    }
}

/// Two letters in a row, in a field that does not stand for an empty cell.
pub(super) fn has_word(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| word.chars().nth(1).is_some() && Field::read(word) != Field::Empty)
}

/// A sheet's own header: `A,B,C,D`.
fn is_column_letters(line: &str) -> bool {
    let mut letters = line.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty());
    letters.clone().nth(1).is_some()
        && (b'A'..=b'Z').zip(&mut letters).all(|(due, it)| it.as_bytes() == [due])
}

/// Whether `line` is a title, given the lines below it.
fn is_title(line: &str, below: &[&str]) -> bool {
    let rows: Vec<&str> = below.iter().copied().filter(|line| !has_word(line)).collect();
    let Some(last) = rows.iter().rfind(|line| !line.trim().is_empty()) else { return false };
    let delimiter = Delimiter::of(&rows);
    let width = delimiter.split(last).fields.len();
    if line.trim() == "2048" {
        return width > 1;
    }
    let fields = delimiter.split(line).fields;
    let written = fields.iter().filter(|field| !field.trim().is_empty());
    let cells = written.clone().filter(|field| Field::read(field) != Field::Other).count();
    let others = written.count() - cells;
    let starts_blank = fields.first().is_some_and(|field| field.trim().is_empty());
    // It may be a row with a mistake if it is mostly cells, or fits the board and is half cells.
    let may_be_row = cells > others || fields.len() == width && (cells == others || starts_blank);
    has_word(line) && !may_be_row || is_column_letters(line)
}

pub(super) fn read<'a>(
    mut lines: &[&'a str],
    notes: &mut Vec<Note>,
) -> Result<Vec<Row<'a>>, Flaw<'a>> {
    while let [first, below @ ..] = lines
        && notes.len() < MAX_TITLES
        && (has_word(first) || first.trim() == "2048" || is_column_letters(first))
        && !drawn::is_drawn(first)
        && is_title(first, below)
    {
        notes.push(Note::SkippedTitle(quoted(first.trim())));
        lines = if below.first().is_some_and(|line| line.is_empty()) { &below[1..] } else { below };
    }
    if lines.iter().any(|line| drawn::is_drawn(line)) {
        return drawn::read(lines, notes);
    }
    let lines: &[&str] =
        &lines.iter().copied().filter(|line| !drawn::is_rule(line)).collect::<Vec<_>>();
    let written: Vec<&str> = lines.iter().copied().filter(|line| !line.trim().is_empty()).collect();
    if let [line] = written[..]
        && let Some(mark) = ['/', '|'].into_iter().find(|&mark| line.contains(mark))
    {
        return split_all(&line.split(mark).take(MAX_SIDE + 1).collect::<Vec<_>>());
    }
    // A line of tabs is an empty row only in a table of tabs, and only if it is as wide as one.
    let delimiter = Delimiter::of(if written.is_empty() { lines } else { &written });
    let width = written.first().map(|line| delimiter.split(line).fields.len());
    let is_row = |line: &&str| {
        !line.trim().is_empty()
            || width.is_none_or(|width| delimiter.split(line).fields.len() == width)
    };
    let mut rows = Vec::new();
    for line in lines.iter().copied().filter(is_row) {
        push_row(&mut rows, delimiter.split(line))?;
    }
    let (width, height) = (width.unwrap_or(0), rows.len());
    let ends_blank = |row: &Row<'_>| row.fields.last().is_some_and(|last| last.trim().is_empty());
    if width == height + 1 && height > 2 && rows.iter().all(ends_blank) {
        notes.push(Note::BlankLastColumn);
    }
    // Spreadsheets pad an export with rows of bare delimiters.
    let is_blank = |row: &&Row<'_>| row.fields.iter().all(|field| field.trim().is_empty());
    if width > 1 && height > width && rows.iter().filter(|row| !is_blank(row)).count() == width {
        notes.push(Note::BlankRows(height - width));
    }
    // A gap after as many rows as there are columns, and none before, is where a second board would start.
    let first_gap = lines.iter().skip_while(|line| !is_row(line)).position(|line| !is_row(line));
    if width > 1 && height > width && first_gap == Some(width) {
        notes.push(Note::JoinedAcrossGap);
    }
    Ok(if rows.len() == 1 { fold(rows.remove(0), notes) } else { rows })
}

fn split_all<'a>(lines: &[&'a str]) -> Result<Vec<Row<'a>>, Flaw<'a>> {
    let (delimiter, mut rows) = (Delimiter::of(lines), Vec::new());
    lines.iter().try_for_each(|line| push_row(&mut rows, delimiter.split(line)))?;
    Ok(rows)
}
