//! Finds the rows of a table among the lines of a text.

use std::ops::Range;

use super::cells::{BARS, Row, count, has_word, head, is_cell, is_digit_path, words};
use super::error::{ErrorAt, ParseErrorKind as Error};
use super::lines::{Kind, Line};
use super::{blanks, format::Format, note::Note};
use crate::MAX_SIDE;

/// The table's rows, and which of the lines they came from. With `has_digits`, a path may be digits.
pub(super) fn read<'a>(
    lines: &mut Vec<Line<'a>>,
    has_digits: bool,
    notes: &mut Vec<Note>,
) -> Result<(Vec<Row<'a>>, Range<usize>), ErrorAt<'a>> {
    let is_one_line = split_one_line_board(lines)?;
    let format = mark_rows(lines, has_digits).ok_or((Error::NoBoard, ""))?;
    blanks::sort_out_dashes(lines, &format, notes);
    let place = extent(lines).ok_or((Error::NoBoard, ""))?;
    let is_caption = |it: &Line<'_>| {
        it.kind == Kind::Known || it.kind == Kind::Text && !could_be_row(it, &format, false)
    };
    let mut after_caption = lines[place.clone()].iter().skip_while(|line| !is_caption(line));
    if let Some(second) = after_caption.find(|line| line.kind == Kind::Row) {
        return Err((Error::SecondBoard, second.text));
    }
    let mut rows = blanks::join(&lines[place.clone()], &format, notes);
    let neighbours = [lines[..place.start].last(), lines.get(place.end)];
    let [above, below] = neighbours.map(|line| line.filter(|it| it.kind != Kind::Known));
    if !format.is_framed {
        blanks::drop_rows(&mut rows, [above.is_some(), below.is_some()], notes);
        blanks::drop_columns(&mut rows, &format, notes);
    } else if rows.len() > format.width && lines.iter().all(|line| line.kind != Kind::Rule) {
        notes.push(Note::Frame);
    }
    // A neighbour that could be a row becomes one, so that its mistake is reported.
    let is_whole = is_one_line || rows.len() > 1 && rows.len() == rows[0].fields.len();
    let as_row = |line| could_be_row(line, &format, is_whole).then(|| format.cut(line.text));
    rows.splice(..0, above.and_then(as_row));
    rows.extend(below.and_then(as_row));
    Ok((rows, place))
}

/// Gives each row of `0 2/2 4` or `0 2 | 2 4` a line of its own, and says whether it did.
fn split_one_line_board<'a>(lines: &mut Vec<Line<'a>>) -> Result<bool, ErrorAt<'a>> {
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].kind == Kind::Row).collect();
    if let [_, second, ..] = rows[..]
        && rows.iter().all(|&at| lines[at].text.contains('/'))
    {
        return Err((Error::SecondBoard, lines[second].text));
    } else if let [at] = rows[..]
        && let Some(mark) = ['/', '|'].into_iter().find(|&it| lines[at].text.contains(it))
        && !lines[at].text.trim().starts_with(BARS)
    {
        // The board is whole, so a number on another line is a caption.
        lines[..at]
            .iter_mut()
            .filter(|it| it.kind == Kind::Number)
            .for_each(|it| it.kind = Kind::Text);
        let pieces = lines[at].text.split(mark).take(MAX_SIDE + 1);
        lines.splice(at..=at, pieces.map(|text| Line { kind: Kind::Row, text }));
        return Ok(true);
    }
    Ok(false)
}

/// Learns the format from the lines that are most like rows, and marks all that are rows in it.
fn mark_rows(lines: &mut [Line<'_>], has_digits: bool) -> Option<Format> {
    let likeness = |line: &Line<'_>| match (line.kind, count(words(head(line.text)))) {
        (Kind::Row, _) => Some(3),
        (Kind::Text, (cells, others)) if cells > others && is_cell(words(line.text).next()?) => {
            Some(2)
        }
        (Kind::Number, _) => Some(if line.text.contains(BARS) { 2 } else { 1 }),
        (Kind::Blank, (0, 0)) if line.text.contains('\t') || line.text.contains(BARS) => Some(0),
        _ => None,
    };
    let best = lines.iter().filter_map(likeness).max();
    let sample = lines.iter().filter(|it| likeness(it) == best).map(|it| it.text);
    let has_rules = lines.iter().any(|line| line.kind == Kind::Rule);
    let format = best.map(|_| Format::of(&Vec::from_iter(sample), has_rules))?;
    // What stands above the last title is no row, even if tabs make it as wide as one.
    let first = lines.iter().position(|line| likeness(line) == best)?;
    let titles = lines[..first].iter().rposition(|line| line.kind == Kind::Text).unwrap_or(0);
    for line in &mut lines[titles..] {
        let is_outside = format.is_framed && !line.text.contains(BARS);
        let fits = !is_outside && format.cut(line.text).fields.len() == format.width;
        line.kind = match line.kind {
            Kind::Row if !fits && has_digits && is_digit_path(line.text) => Kind::Number,
            Kind::Row if is_outside => Kind::Text,
            Kind::Number | Kind::Blank if fits && likeness(line).is_some() => Kind::Row,
            Kind::Text if likeness(line) == best => Kind::Row,
            kind => kind,
        };
    }
    Some(format)
}

/// A table runs from its first written cell to its last, and on over blank rows and rules.
fn extent(lines: &[Line<'_>]) -> Option<Range<usize>> {
    let is_written = |line: &Line<'_>| line.kind == Kind::Row && words(line.text).next().is_some();
    let first = lines.iter().position(is_written);
    let first = first.or_else(|| lines.iter().position(|line| line.kind == Kind::Row))?;
    let last = lines.iter().rposition(is_written).unwrap_or(first);
    let is_part = |line: &&Line<'_>| matches!(line.kind, Kind::Row | Kind::Rule | Kind::Blank);
    let above = lines[..first].iter().rev().take_while(is_part).count();
    Some(first - above..last + lines[last..].iter().take_while(is_part).count())
}

/// Whether a line beside the table could be one more row, with a mistake in it. That is less
/// likely if the board `is_whole` without it: square, or all on one line.
fn could_be_row(line: &Line<'_>, format: &Format, is_whole: bool) -> bool {
    let Row { text, fields } = format.cut(head(line.text));
    let (cells, others) = count(fields.iter().copied().filter(|field| !field.is_empty()));
    if text.trim_matches(|it: char| !it.is_alphanumeric()) == "2048" && cells < 2 {
        false
    } else if line.kind == Kind::Number {
        !is_whole
    } else if fields.len() != format.width || format.is_framed && !text.starts_with(BARS) {
        let leading_cells = fields.iter().take_while(|it| !it.is_empty() && is_cell(it)).count();
        let is_figures = !has_word(text) && text.contains(char::is_numeric);
        leading_cells >= format.width.max(2) || (cells > others || is_figures) && !is_whole
    } else {
        // A header such as `A,B,C` has no word, but no cell either. Only `O O O O` may be zeros.
        let is_header = cells == 0 && !fields.iter().all(|field| field.eq_ignore_ascii_case("o"));
        let is_caption = is_whole && has_word(fields[0]) && text.starts_with(char::is_alphabetic);
        cells + usize::from(!is_caption) > others
            || fields[0].is_empty()
            || !has_word(text) && !is_header
    }
}
