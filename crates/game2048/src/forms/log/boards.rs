//! Finds the boards of a log among its other lines: tables, lists and hex.

use std::collections::HashMap;

use gridworks_grid::{Grid, Size};

use super::prompts;
use crate::Base;
use crate::forms::blocks::{Block, Kind, Scan};
use crate::forms::error::{ErrorAt, ParseErrorKind as Error};
use crate::forms::line::{Form, Row};
use crate::forms::options::Options;
use crate::forms::{cell, shape, table, tiles};

/// The numbers of each board, with its place in the text.
pub(super) struct Found<'a> {
    pub(super) boards: Vec<(Grid<u64>, &'a str)>,
    /// Part of a board after the last whole one, as a program that is killed leaves it.
    pub(super) cut_short: Option<&'a str>,
}

/// Rows that may be one of the boards.
struct Candidate<'a> {
    at: &'a str,
    form: Form,
    size: Size,
    numbers: Result<Grid<u64>, Box<ErrorAt<'a>>>,
}

/// The boards are the rows of the size that fills most of the log. All else is words.
pub(super) fn read<'a>(text: &'a str, options: &Options) -> Result<Found<'a>, ErrorAt<'a>> {
    let mut all = Vec::new();
    Scan { takes_objects: false, max_rows: usize::MAX }.run(text, |mut block| {
        // One row alone is rather a list of values, or itself the rest of a prompt's line.
        if block.kind == Kind::Table && block.rows.len() > 1 {
            let height = options.size.map_or(block.rows[0].fields.len(), Size::height);
            prompts::complete(&mut block.rows, height, text);
        }
        add(block, options, &mut all);
        Ok(())
    })?;
    let is_board =
        |size: Size| options.size.map_or(size.width() > 1 && size.height() > 1, |it| it == size);
    let mut weights = HashMap::<(Size, Form), (usize, usize)>::new();
    for (index, it) in all.iter().enumerate().filter(|(_, it)| is_board(it.size)) {
        let weight = it.size.area() * (1 + usize::from(it.numbers.is_ok()));
        weights.entry((it.size, it.form)).or_insert((0, index)).0 += weight;
    }
    let ((size, form), _) =
        weights.into_iter().max_by_key(|&(_, weight)| weight).ok_or((Error::NoGame, ""))?;
    let mut found = Found { boards: Vec::new(), cut_short: None };
    for it in all {
        match it.numbers {
            Ok(numbers) if it.size == size => {
                found.boards.push((numbers, it.at));
                found.cut_short = None;
            }
            Err(error) if (it.size, it.form) == (size, form) => return Err(*error),
            // A flat list is rather a mask or the like.
            _ if it.form == Form::List && it.size.height() == 1 => {}
            _ if it.form == form && it.size.width() == size.width() => {
                _ = found.cut_short.get_or_insert(it.at);
            }
            _ => {}
        }
    }
    Ok(found)
}

/// Adds each board that `block` may hold.
fn add<'a>(mut block: Block<'a>, options: &Options, all: &mut Vec<Candidate<'a>>) {
    let mut add =
        |rows: &[Row<'a>], size: Option<Size>, numbers: Result<Grid<u64>, ErrorAt<'a>>| {
            let size = numbers.as_ref().map(Grid::size).ok().or(size);
            let size = size.or_else(|| Size::new(rows[0].fields.len(), rows.len()).ok());
            // A garbled row may seem to have another delimiter, so all tables count as one form.
            let form = if matches!(rows[0].form, Form::List | Form::Lone) {
                rows[0].form
            } else {
                Form::Spaces
            };
            let (at, numbers) = (rows[0].text, numbers.map_err(Box::new));
            all.extend(size.map(|size| Candidate { at, form, size, numbers }));
        };
    let numbers = |cells: Grid<&'a str>| tiles::numbers(&cells, Base::TWO);
    if block.kind == Kind::Nested {
        let cells = block.fault.map_or_else(|| table::fields(&block.rows), Err);
        return add(&block.rows, None, cells.and_then(numbers));
    }
    table::drop_layout(&mut block.rows);
    let wanted = options.size.unwrap_or(Size::of::<4, 4>());
    for run in block.rows.chunk_by(|a, b| a.fields.len() == b.fields.len()) {
        let width = run[0].fields.len();
        let is_flat = width == wanted.area() || width == 1 && wanted.width() > 1;
        for rows in run.chunks(if is_flat {
            1
        } else {
            options.size.map_or_else(|| height(run), Size::height)
        }) {
            let (at, size) = (rows[0].text, Size::new(width, rows.len()).ok());
            if let Some(digits) = cell::hex(rows[0].fields[0]).filter(|_| width == 1) {
                add(
                    rows,
                    Some(wanted),
                    tiles::from_hex(&digits, options.hex).map_err(|it| (it, at)),
                );
            } else if let Some(size) = size.filter(|_| options.size.is_none() && width == 9) {
                add(
                    rows,
                    None,
                    Err((Error::UnclearSize { size, other: "a 3x3 on each line" }, at)),
                );
            } else {
                let size = if width == wanted.area() {
                    Some(wanted)
                } else {
                    options
                        .size
                        .or(size.filter(|&it| shape::is_square(it) || rows[0].form == Form::Framed))
                };
                add(
                    rows,
                    size.filter(|it| it.area() == width),
                    shape::cells(rows, size).and_then(numbers),
                );
            }
        }
    }
}

/// How many rows a board has, where several may stand together. If no gap shows it, it is square.
fn height(rows: &[Row<'_>]) -> usize {
    let width = rows[0].fields.len();
    // A box has rules between its rows too, so the gap after a board is the first that is wider.
    let first_gap =
        rows.iter().skip(1).position(|row| row.gap > rows[1].gap).map_or(0, |it| it + 1);
    [first_gap, rows.len()].into_iter().find(|it| (2..2 * width).contains(it)).unwrap_or(width)
}
