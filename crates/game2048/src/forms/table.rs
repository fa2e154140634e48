//! Tells a table's cells from its layout: blank edges, padding, and dashes that are only rules.

use std::ops::Range;

use gridworks_grid::{Grid, Size};

use super::cell::{BLANK, mark};
use super::error::{ErrorAt, ParseErrorKind as Error};
use super::line::{Form, Row};
use crate::MAX_SIDE;

/// How the rows write an empty cell, if they have one. Blanks count only if there is nothing else.
fn mark_of<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> Option<char> {
    rows.flat_map(|row| &row.fields).filter_map(|field| mark(field)).max()
}

/// Takes out all that is surely layout. At least one row stays.
pub(super) fn drop_layout(rows: &mut Vec<Row<'_>>) {
    let is_stroke = |field: &&str| field.bytes().all(|it| it == b'-' || it == b'_');
    let is_dashes = |row: &Row<'_>| row.filled() > 0 && row.fields.iter().all(is_stroke);
    if rows.iter().any(is_dashes)
        && let Some(empty) = mark_of(rows.iter().filter(|row| !is_dashes(row)))
    {
        drop_rows(rows, |row| {
            is_dashes(row) && row.fields.iter().all(|it| mark(it) != Some(empty))
        });
    }
    if rows.iter().all(|row| row.filled() == row.fields.len()) {
        return;
    }
    if mark_of(rows.iter()) > Some(BLANK) {
        drop_blanks(rows);
    } else if rows[0].form == Form::Framed {
        drop_padding(rows);
    }
}

fn drop_rows(rows: &mut Vec<Row<'_>>, is_layout: impl Fn(&Row<'_>) -> bool) {
    let mut gap = 0;
    rows.retain_mut(|row| {
        row.gap += gap;
        gap = if is_layout(row) { row.gap + 1 } else { 0 };
        gap == 0
    });
}

/// Where empty cells have a mark, blank rows and columns are layout, and `2048,,,` is a title.
fn drop_blanks(rows: &mut Vec<Row<'_>>) {
    // A square as written has no room for a title.
    let least = if rows.len() == rows[0].fields.len() { 1 } else { 2 };
    drop_rows(rows, |row| row.filled() == 0);
    let is_row = |row: &Row<'_>| row.filled() >= least;
    if let Some((first, last)) = rows.iter().position(is_row).zip(rows.iter().rposition(is_row)) {
        rows.truncate(last + 1);
        rows.drain(..first);
    }
    let is_filled =
        |x: &usize| rows.iter().any(|row| row.fields.get(*x).is_some_and(|it| !it.is_empty()));
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let columns: Vec<usize> = (0..width).filter(is_filled).collect();
    // One wider gap may divide two boards, so it stays, and is refused. So does a row past the limit.
    let is_even = columns.windows(3).all(|x| x[1] - x[0] == x[2] - x[1]);
    for row in rows.iter_mut().filter(|row| is_even && row.fields.len() <= MAX_SIDE) {
        row.fields = columns.iter().filter_map(|&x| row.fields.get(x).copied()).collect();
    }
}

/// A box may draw each row on several lines between two rules, with the numbers on one of them.
fn drop_padding<'a>(rows: &mut Vec<Row<'a>>) {
    let bands: Vec<&[Row<'a>]> = rows.chunk_by(|_, below| below.gap == 0).collect();
    let is_row = |band: &&[Row<'_>]| {
        band.len() == bands[0].len() && band.iter().filter(|row| row.filled() > 0).count() <= 1
    };
    if bands.len() > 1 && bands.iter().all(is_row) {
        let filled = |band: &[Row<'a>]| {
            Some(Row { gap: band[0].gap, ..band.iter().max_by_key(|row| row.filled())?.clone() })
        };
        *rows = bands.into_iter().filter_map(filled).collect();
    }
}

/// The fields of rows that are all as long, and within the limits.
pub(super) fn fields<'a>(rows: &[Row<'a>]) -> Result<Grid<&'a str>, ErrorAt<'a>> {
    let expected = rows[0].fields.len();
    for (row, Row { text, fields, .. }) in (1..).zip(rows) {
        match fields.len() {
            _ if row > MAX_SIDE => return Err((Error::TooTall, text)),
            found if found > MAX_SIDE => return Err((Error::TooWide, fields[MAX_SIDE])),
            found if found != expected => {
                return Err((Error::Ragged { row, found, expected }, text));
            }
            _ => {}
        }
    }
    let size = Size::new(expected, rows.len()).map_err(|_| (Error::NoBoard, rows[0].text))?;
    Ok(Grid::from_fn(size, |at| rows[at.y].fields[at.x]))
}

/// Refuses two ways of writing an empty cell, since one may be a bullet or a stray delimiter.
pub(super) fn check_marks<'a>(fields: &Grid<&'a str>) -> Result<(), ErrorAt<'a>> {
    let mut marks = fields.iter().filter_map(|&field| Some((mark(field)?, field)));
    let first = marks.next().map(|(mark, _)| mark);
    marks
        .find(|&(mark, _)| Some(mark) != first)
        .map_or(Ok(()), |(_, at)| Err((Error::MixedEmpties, at)))
}

/// Cuts off blank edges, where that leaves exactly one board of this `size`, or else one square.
pub(super) fn crop(fields: Grid<&str>, size: Option<Size>) -> Result<Grid<&str>, Error> {
    let filled = || fields.cells().filter(|(_, field)| !field.is_empty()).map(|(point, _)| point);
    // Each stretch of this length that holds all the filled places.
    let stretches = |length: usize, room: usize, places: &[usize]| -> Range<usize> {
        let start = places.iter().max().map_or(0, |last| (last + 1).saturating_sub(length));
        let end = places.iter().min().map_or(room, |first| first + 1);
        start..end.min((room + 1).saturating_sub(length))
    };
    let (xs, ys): (Vec<usize>, Vec<usize>) = filled().map(|at| (at.x, at.y)).unzip();
    let squares = (2..=fields.width().min(fields.height())).flat_map(|side| Size::new(side, side));
    let mut readings =
        size.map_or_else(|| squares.collect(), |it| vec![it]).into_iter().flat_map(|size| {
            let tops = stretches(size.height(), fields.height(), &ys);
            let lefts = stretches(size.width(), fields.width(), &xs);
            lefts.flat_map(move |left| tops.clone().map(move |top| (size, left, top)))
        });
    match (readings.next(), readings.next()) {
        (Some((size, left, top)), None) => {
            Ok(Grid::from_fn(size, |at| fields[(left + at.x, top + at.y)]))
        }
        (None, _) => Ok(fields.clone()),
        _ => Err(Error::UnclearSize {
            size: fields.size(),
            other: "a smaller one among blank fields",
        }),
    }
}
