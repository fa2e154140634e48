//! Whether the shape of some rows proves that they are one board.

use gridworks_grid::{Grid, Size};
use nom::Offset;

use super::cell::is_digits;
use super::error::ErrorAt;
use super::line::{Form, Row};
use super::table;

const USUAL: Size = Size::of::<4, 4>();

pub(super) fn is_square(size: Size) -> bool {
    size.width() == size.height() && size.width() > 1
}

/// The cells of a table, as a board of this `size` if they can be one.
pub(super) fn cells<'a>(
    rows: &[Row<'a>],
    size: Option<Size>,
) -> Result<Grid<&'a str>, ErrorAt<'a>> {
    let fields = table::fields(rows)?;
    if rows[0].form != Form::List {
        table::check_marks(&fields)?;
    }
    let (written, wanted) = (fields.size(), size.unwrap_or(USUAL));
    let is_drawn = size.is_none() && rows[0].form == Form::Framed && is_square(written);
    if written == wanted || is_drawn || !fields.as_slice().contains(&"") && written.height() > 1 {
        Ok(fields)
    } else if written.height() == 1 && written.width() == wanted.area() {
        Ok(Grid::from_fn(wanted, |at| fields[(at.y * wanted.width() + at.x, 0)]))
    } else {
        table::crop(fields, size).map_err(|error| (error, rows[0].text))
    }
}

/// What else a table of this size may be, if each of its lines could be a board.
pub(super) fn in_lines(size: Size) -> Option<&'static str> {
    match (size.width(), size.height()) {
        (9 | 16 | 25 | 36 | 49 | 64, 1) => Some("a square with all its rows in one line"),
        (15 | 17, 1) => Some("a 4x4 with a cell too many or too few"),
        (16, _) => Some("a batch with a 4x4 on each line"),
        _ => None,
    }
}

/// What else these `rows`, which gave these `cells`, may be. A square needs little proof, and any
/// other shape must be a plain table.
pub(super) fn other_reading(rows: &[Row<'_>], cells: &Grid<&str>) -> Option<&'static str> {
    let (size, first) = (cells.size(), &rows[0]);
    let is_spaced = first.form == Form::Spaces && rows.len() > 1;
    let is_full = cells.iter().all(|cell| is_digits(cell) && *cell != "0");
    // In other bases a tile may be negative, and `0020` may be four cells.
    let is_plain = |cell: &&str| {
        let digits = cell.strip_prefix('-').unwrap_or(cell);
        matches!(*cell, "." | "0") || is_digits(digits) && !digits.starts_with('0')
    };
    if let Some(other) = in_lines(size) {
        Some(other)
    } else if size == USUAL {
        None
    } else if first.form != Form::List
        && (counts(cells.rows().next()?.iter()) || counts(cells.column(0)?))
    {
        Some("a smaller one with numbered rows or columns")
    } else if is_spaced && is_full && size.width() < USUAL.width() && !is_lined_up(rows) {
        Some("a wider one whose empty cells are spaces")
    } else if is_square(size) {
        None
    } else if rows[1..].iter().any(|row| row.gap > 0) || first.form == Form::List && rows.len() > 1
    {
        Some("several boards")
    } else if first.form == Form::Spaces && !is_evenly_spaced(rows) {
        Some("boards side by side, or one whose empty cells are spaces")
    } else if rows.len() == 1
        && (first.form == Form::Delimited('|') || first.text.contains(['\n', '\r']))
    {
        Some("one of several rows")
    } else if !first.prefix.is_empty() || !cells.iter().all(is_plain) {
        Some("one of another size, with marks that are not cells")
    } else {
        None
    }
}

/// Whether the cells count up from 0 or 1, as labels do.
fn counts<'a>(cells: impl Iterator<Item = &'a &'a str>) -> bool {
    let cells: Vec<&str> = cells.copied().collect();
    let from = |start: usize| cells.iter().zip(start..).all(|(cell, it)| cell.parse() == Ok(it));
    cells.len() > 2 && (from(0) || from(1))
}

/// The columns at which each field of a row starts and ends.
fn places<'a>(row: &'a Row<'_>) -> impl Iterator<Item = (usize, usize)> + Clone + 'a {
    let column = |offset| row.text[..offset].chars().count();
    let start = row.fields.iter().map(|field| (row.text.offset(field), field.len()));
    start.map(move |(start, length)| (column(start), column(start + length)))
}

fn gaps(row: &Row<'_>) -> Vec<usize> {
    places(row).zip(places(row).skip(1)).map(|((_, end), (start, _))| start - end).collect()
}

/// Whether each field stands under the one above it, or all rows are typed with the same spaces.
fn is_lined_up(rows: &[Row<'_>]) -> bool {
    let spaces = |row| (places(row).next().map(|(start, _)| start), gaps(row));
    let overlap = |pair: &[Row<'_>]| {
        places(&pair[0])
            .zip(places(&pair[1]))
            .all(|(above, below)| above.0 < below.1 && below.0 < above.1)
    };
    rows.windows(2).all(overlap) || rows.iter().all(|row| spaces(row) == spaces(&rows[0]))
}

/// Whether the columns are all as far apart: by their nearest cells, their starts or their ends.
fn is_evenly_spaced(rows: &[Row<'_>]) -> bool {
    let nearer = |a: Vec<usize>, b: Vec<usize>| a.iter().zip(b).map(|(&a, b)| a.min(b)).collect();
    let nearest = rows.iter().map(gaps).reduce(nearer).unwrap_or_default();
    let has_pitch = |edge: fn((usize, usize)) -> usize| {
        let mut edges = rows.iter().map(|row| places(row).map(edge).collect::<Vec<_>>());
        edges.all(|it| it.windows(3).all(|x| x[1] - x[0] == x[2] - x[1]))
    };
    nearest.windows(2).all(|it| it[0] == it[1]) || has_pitch(|it| it.0) || has_pitch(|it| it.1)
}
