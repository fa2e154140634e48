//! Tells empty cells from mere layout: dashes from rules, and blank edges from spacing.
//! Where it is a guess, it goes to the square board and gets a note.

use super::cells::{BARS, Row, head, is_cell, number, words};
use super::format::{Format, TAB};
use super::lines::{Kind, Line};
use super::note::Note;

/// A larger square with a blank edge may be a usual board that does not start in the sheet's corner.
const USUAL_SIDE: usize = 4;

/// Makes each line of dashes or underscores a rule, or else a row of empty cells.
pub(super) fn sort_out_dashes(lines: &mut [Line<'_>], format: &Format, notes: &mut Vec<Note>) {
    let count = |kind: Kind| lines.iter().filter(|line| line.kind == kind).count();
    let (rows, rules) = (count(Kind::Row), count(Kind::Rule));
    let in_rows =
        |mark: &str| lines.iter().any(|it| it.kind == Kind::Row && it.text.contains(mark));
    let (has_dashes, has_underscores) = (in_rows("--"), in_rows("__"));
    let mut written =
        lines.iter().filter(|it| it.kind == Kind::Row).flat_map(|it| words(head(it.text)));
    let long_dashes = written.find(|it| it.starts_with("---"));
    let header = lines.iter().position(|it| it.kind == Kind::Rule || it.text.contains('|'));
    for at in 0..lines.len() {
        let (line, above) = (lines[at], lines[at.saturating_sub(1)]);
        let fields = format.cut(line.text).fields;
        let is_mark = |it: &&str| {
            has_dashes && *it == "--"
                || has_underscores && it.starts_with("__")
                || !format.is_barred() && long_dashes == Some(it)
        };
        let (is_row, is_guess) = match line.kind {
            // Markdown's shortest rule. It is surely one under names, or if it alone is unpadded.
            Kind::Row
                if header.is_some_and(|it| it + 1 == at)
                    && above.kind != Kind::Rule
                    && fields.iter().all(|&it| it == "-") =>
            {
                let is_padded = |line: Line<'_>| line.text.trim().contains(' ');
                let is_sure = above.kind == Kind::Text || is_padded(above) && !is_padded(line);
                (!is_sure && rows != format.width + 1, !is_sure)
            }
            Kind::Rule if fields.len() > 1 && fields.iter().all(is_mark) => (true, false),
            Kind::Rule
                if !format.is_barred()
                    && fields.len() == format.width
                    && fields.iter().all(|it| is_cell(it)) =>
            {
                let is_short = fields.iter().all(|it| it.len() == 2);
                (is_short && (rules == 1 || rows + rules == format.width), true)
            }
            _ => continue,
        };
        notes.extend(is_guess.then_some(Note::Dashes { is_row }));
        lines[at].kind = if is_row { Kind::Row } else { Kind::Rule };
    }
}

/// The rows among `lines`, without the blank ones that only pad them between rules.
pub(super) fn join<'a>(lines: &[Line<'a>], format: &Format, notes: &mut Vec<Note>) -> Vec<Row<'a>> {
    let cut = |line: &Line<'a>| (line.kind != Kind::Blank).then(|| format.cut(line.text));
    let bands = lines.split(|line| line.kind == Kind::Rule).map(|band| band.iter().filter_map(cut));
    let mut bands: Vec<Vec<Row<'a>>> =
        bands.map(Vec::from_iter).filter(|it| !it.is_empty()).collect();
    let is_one_row = |band: &Vec<Row<'_>>| band.iter().filter(|row| !row.is_blank()).count() <= 1;
    match &bands[..] {
        _ if !format.is_barred() => {}
        // A Markdown table must have a header, so people put a row there, or nothing.
        [header, body] if header.len() == 1 && header[0].is_blank() => {
            let is_row = body.len() != format.width || body.len() == 1;
            notes.push(Note::BlankHeader { is_row });
            bands.drain(..usize::from(!is_row));
        }
        [header, _] if header.len() == 1 => {}
        // In a box with rules between its rows, a cell may be several lines tall.
        [_, _, ..] if bands.iter().all(is_one_row) => {
            return bands
                .into_iter()
                .filter_map(|it| it.into_iter().min_by_key(Row::is_blank))
                .collect();
        }
        _ => {}
    }
    bands.concat()
}

/// Drops the blank rows that set a square board apart from the text `above` or `below` it.
pub(super) fn drop_rows(rows: &mut Vec<Row<'_>>, [above, below]: [bool; 2], notes: &mut Vec<Note>) {
    let top = rows.iter().take_while(|row| row.is_blank()).count();
    let bottom = rows[top..].iter().rev().take_while(|row| row.is_blank()).count();
    let (spare_top, spare_bottom) = (if above { top } else { 0 }, if below { bottom } else { 0 });
    let width = rows[0].fields.len().max(1);
    if top < rows.len() && rows.len() > width && rows.len() <= width + spare_top + spare_bottom {
        let from_bottom = spare_bottom.min(rows.len() - width - spare_top.min(1));
        rows.truncate(rows.len() - from_bottom);
        rows.drain(..rows.len() - width);
        notes.push(Note::Skipped("the blank rows between the board and the text".into()));
    } else if top + bottom > 0 && rows.len() != width {
        notes.push(Note::BlankRows(top + bottom));
    }
}

/// Drops the blank columns that spare tabs or bars make. In CSV, every field counts.
pub(super) fn drop_columns(rows: &mut [Row<'_>], format: &Format, notes: &mut Vec<Note>) {
    let is_blank = |x: &usize| rows.iter().all(|row| row.fields.get(*x) == Some(&""));
    let blank: Vec<usize> = (0..format.width).filter(is_blank).collect();
    let mut written = rows.iter().flat_map(|row| &row.fields).filter(|field| !field.is_empty());
    let width = format.width - blank.len();
    let is_full = written.clone().count() == width * rows.len();
    // A table that writes its empty cells out, or is a full square, has no blank ones.
    let is_whole = width > 1 && width == rows.len()
        || written.any(|it| number(it).is_some_and(|it| it == "0"));
    if !blank.is_empty()
        && is_full
        && is_whole
        && [Some(TAB), Some(BARS)].contains(&format.delimiter)
    {
        rows.iter_mut().for_each(|row| row.fields.retain(|field| !field.is_empty()));
        notes.push(Note::Skipped("the columns that are blank in every row".into()));
    } else if is_full || format.width != rows.len() || format.width > USUAL_SIDE {
        notes.extend(blank.contains(&0).then_some(Note::BlankFirstColumn));
        notes.extend(blank.contains(&(format.width - 1)).then_some(Note::BlankLastColumn));
    }
}
