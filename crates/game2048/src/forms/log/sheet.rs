//! Finds the boards of a sheet that has one in each line, among columns for the step, the move or the score.

use std::cmp::Reverse;

use gridworks_grid::{Grid, Size};
use gridworks_text::lines;

use super::{boards::Found, step};
use crate::forms::error::ErrorAt;
use crate::forms::line::{self, Row};
use crate::forms::options::{Numbers, Options};
use crate::forms::{cell, tiles};
use crate::{Base, Board};

/// How many lines show whether a log is a sheet, and which of its columns are the board.
const SAMPLE: usize = 200;

fn size(options: &Options) -> Size {
    options.size.unwrap_or(Size::of::<4, 4>())
}

/// The line's fields, if a board's worth of cells stand together in it.
fn row(line: &str, size: Size) -> Option<Row<'_>> {
    let mut row = Some(line).filter(|it| !it.contains(['[', '{'])).map(line::cut)?;
    let is_board = |field: &&str| line::words(field).len() == size.area();
    // The board may be one field of the sheet, with another delimiter between its cells.
    if row.fields.len() < size.area() && row.fields.iter().any(is_board) {
        row.fields = line::words(line);
    }
    let has_board = row.fields.split(|it| !cell::is_cell(it)).any(|run| run.len() >= size.area());
    // A header may number the columns.
    let counts = |run: &[&str]| run.iter().zip(0..).all(|(it, number)| it.parse() == Ok(number));
    let is_header = row.fields.windows(size.area()).any(counts);
    (has_board && !is_header && row.filled() > 1 && cell::are_cells(&row.fields)).then_some(row)
}

pub(super) fn is_sheet(text: &str, options: &Options) -> bool {
    lines(text).take(SAMPLE).filter_map(|line| row(line, size(options))).count() > 1
}

pub(super) fn read<'a>(text: &'a str, options: &Options) -> Result<Found<'a>, ErrorAt<'a>> {
    let size = size(options);
    let sample: Vec<Row<'_>> =
        lines(text).filter_map(|line| row(line, size)).take(SAMPLE).collect();
    let starts = board_columns(&sample, size);
    let mut found = Found { boards: Vec::new(), cut_short: None };
    for line in lines(text) {
        match row(line, size) {
            Some(row) if starts.iter().all(|start| start + size.area() <= row.fields.len()) => {
                for &start in &starts {
                    found.boards.push((numbers(&row, start, size)?, line));
                }
                found.cut_short = None;
            }
            _ if line::words(line).len() > 1 && cell::are_cells(&line::words(line)) => {
                found.cut_short = Some(line);
            }
            _ => {}
        }
    }
    Ok(found)
}

fn numbers<'a>(row: &Row<'a>, start: usize, size: Size) -> Result<Grid<u64>, ErrorAt<'a>> {
    let cells = Grid::from_fn(size, |at| row.fields[start + at.y * size.width() + at.x]);
    tiles::numbers(&cells, Base::TWO)
}

/// The column in which the board starts: the one that gives the most steps that keep the rules.
/// A sheet with the boards before and after each move has two.
fn board_columns(rows: &[Row<'_>], size: Size) -> Vec<usize> {
    let rate = |start: usize, meaning: Numbers| {
        let rows = rows.iter().filter(|row| start + size.area() <= row.fields.len());
        let boards = rows
            .filter_map(|row| tiles::board(&numbers(row, start, size).ok()?, Some(meaning)).ok());
        let boards: Vec<Board> = boards.collect();
        (
            boards.windows(2).filter(|it| step::explain(&it[0], &it[1]).is_some()).count(),
            boards.len(),
        )
    };
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(size.area());
    let rated = |start| (rate(start, Numbers::Tiles).max(rate(start, Numbers::Exponents)), start);
    let mut columns: Vec<_> = (0..=width - size.area()).map(rated).collect();
    columns.sort_by_key(|&it| Reverse(it));
    let ((most, _), best) = columns[0];
    let is_second = |&&((steps, _), start): &&((usize, usize), usize)| {
        2 * steps > most && start.abs_diff(best) >= size.area()
    };
    let mut starts =
        Vec::from_iter(columns.iter().find(is_second).map(|it| it.1).into_iter().chain([best]));
    starts.sort_unstable();
    starts
}
