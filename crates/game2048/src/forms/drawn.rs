//! Reads a board that is drawn with bars and rules: a box, or a Markdown table.

use gridworks_text::quoted;

use super::{
    Fault, Flaw, Note, Row,
    cells::{Field, push_row},
};
use crate::MAX_SIDE;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// Whether the line belongs to a drawing, and not to a plain table.
pub(super) fn is_drawn(line: &str) -> bool {
    line.trim_start().starts_with(BARS) || is_rule(line) && line.contains(BARS)
}

/// `+---+`, `├───┤` or `|:--|`. A single dash between bars is an empty cell instead.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol: char| "+-=:| \t".contains(symbol) || is_box_drawing(symbol);
    let is_horizontal = |symbol: char| is_box_drawing(symbol) && !BARS.contains(&symbol);
    line.trim().chars().all(is_stroke)
        && (["--", "==", "+-", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
            || line.contains(is_horizontal))
}

fn split(line: &str) -> Row<'_> {
    let text = line.trim();
    let inside = text.strip_prefix(BARS).map_or(text, |it| it.strip_suffix(BARS).unwrap_or(it));
    Row { text, fields: inside.split(BARS).take(MAX_SIDE + 1).collect() }
}

fn is_blank(row: &Row<'_>) -> bool {
    row.fields.iter().all(|field| field.trim().is_empty())
}

pub(super) fn read<'a>(lines: &[&'a str], notes: &mut Vec<Note>) -> Result<Vec<Row<'a>>, Flaw<'a>> {
    let lines: Vec<&str> =
        lines.iter().map(|line| line.trim()).filter(|it| !it.is_empty()).collect();
    let is_markdown = match lines[..] {
        [header, rule, ..] if is_rule(header) || !rule.contains('|') => false,
        [_, rule, ..] if is_rule(rule) => true,
        [_, second, ..] if split(second).fields.iter().all(|field| field.trim() == "-") => {
            // Markdown's shortest rule is also a row of empty cells. It is a rule if it alone is
            // unpadded, or if the rest is square.
            let (is_square, is_set_apart) = (
                lines.len() - 1 == split(second).fields.len(),
                !second.contains(' ') && lines[0].contains(' '),
            );
            if !is_set_apart {
                notes.push(Note::Dashes { is_row: !is_square });
            }
            is_square || is_set_apart
        }
        _ => false,
    };

    let mut bands: Vec<Vec<Row<'a>>> = vec![Vec::new()];
    for (index, &line) in lines.iter().enumerate() {
        match bands.last_mut() {
            Some(band) if !(is_rule(line) || is_markdown && index == 1) => band.push(split(line)),
            _ => bands.push(Vec::new()),
        }
    }
    bands.retain(|band| !band.is_empty());
    if is_markdown && bands.len() == 2 {
        drop_header(&mut bands, notes);
    } else if bands.len() > 1 {
        bands.iter_mut().try_for_each(flatten_tall_cells)?;
    }
    let mut rows = Vec::new();
    bands.into_iter().flatten().try_for_each(|row| push_row(&mut rows, row))?;
    Ok(rows)
}

/// A Markdown table must have a header, so people put a row there, or names, or nothing.
fn drop_header(bands: &mut Vec<Vec<Row<'_>>>, notes: &mut Vec<Note>) {
    let header = &bands[0][0];
    let is_name = |field: &&str| Field::read(field) == Field::Other;
    if header.fields.iter().all(is_name) {
        notes.push(Note::SkippedTitle(quoted(header.text)));
        bands.remove(0);
    } else if is_blank(header) {
        let is_row = bands[1].len() != header.fields.len();
        notes.push(Note::BlankHeader { is_row });
        if !is_row {
            bands.remove(0);
        }
    }
}

/// Between rules, a cell may be several lines tall, with its number on one of them.
fn flatten_tall_cells<'a>(band: &mut Vec<Row<'a>>) -> Result<(), Flaw<'a>> {
    let mut written = band.iter().filter(|row| !is_blank(row));
    let row = written.next().unwrap_or(&band[0]).clone();
    if let Some(second) = written.next() {
        return Err((
            Fault::Expected("a rule between these rows, as between the others"),
            second.text,
        ));
    }
    *band = vec![row];
    Ok(())
}
