//! A 2048 board and a path from Python objects.

use std::ops::RangeInclusive;

use gridworks_game2048::{
    Board, MAX_SIDE, Path, Point, Tile,
    forms::{self, Options},
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyMapping, PySet, PyString},
};

use crate::arguments::{directions, type_error, value_error};

/// A board from text in any form, or from rows of numbers, which may be `exponents`.
pub fn board(grid: &Bound<'_, PyAny>, exponents: bool) -> PyResult<Board> {
    if let Ok(text) = grid.cast::<PyString>() {
        return board_from_text(grid.py(), text.to_str()?, exponents);
    }
    let mut rows = Vec::new();
    for (y, row) in side(grid, "a board: a list of rows, an array or text")?.iter().enumerate() {
        let cells = side(row, "each row of the board to be a list of numbers")?;
        let values = cells.iter().enumerate().map(|(x, cell)| tile(cell, (x, y).into(), exponents));
        rows.push(values.collect::<PyResult<Vec<u64>>>()?);
    }
    Board::from_rows(&rows).map_err(value_error)
}

fn board_from_text(py: Python<'_>, text: &str, exponents: bool) -> PyResult<Board> {
    let mut options = Options::default();
    options.numbers = exponents.then_some(forms::Numbers::Exponents);
    options.ignore_path = true;
    let puzzle = py.detach(|| forms::read(text, &options)).map_err(value_error)?;
    Ok(puzzle.board)
}

/// The rows of a board, or the cells of a row.
fn side<'py>(items: &Bound<'py, PyAny>, expected: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    // These can be iterated, but would not give the items that were meant, in their order.
    let is_misleading = items.is_instance_of::<PyString>()
        || items.is_instance_of::<PyBytes>()
        || items.is_instance_of::<PySet>()
        || items.is_instance_of::<PyFrozenSet>()
        || items.is_instance_of::<PyMapping>();
    let iterator = items.try_iter().ok().filter(|_| !is_misleading);
    let iterator = iterator.ok_or_else(|| type_error(expected, items))?;
    let items: Vec<_> = iterator.take(MAX_SIDE + 1).collect::<PyResult<_>>()?;
    if items.len() > MAX_SIDE {
        return Err(value_error(format!("a board is limited to {MAX_SIDE} cells a side")));
    }
    Ok(items)
}

/// The number that a cell shows, with 0 for an empty one.
fn tile(cell: &Bound<'_, PyAny>, point: Point, is_exponent: bool) -> PyResult<u64> {
    const NUMBERS: RangeInclusive<f64> = 0.0..=Tile::MAX.value() as f64;
    if cell.is_none() {
        return Ok(0);
    }
    // A float holds every tile exactly, and `numpy.zeros` makes boards of floats.
    let number = match cell.extract::<f64>() {
        Err(error) if error.is_instance_of::<PyTypeError>(cell.py()) => {
            return Err(type_error(format!("a number at {point}"), cell));
        }
        float => float.ok().filter(|float| float.fract() == 0.0 && NUMBERS.contains(float)),
    };
    let from_exponent =
        |exponent: u64| Some(Tile::from_exponent(exponent.try_into().ok()?)?.value());
    let value = match number.map(|number| number as u64) {
        Some(exponent @ 1..) if is_exponent => from_exponent(exponent),
        number => number,
    };
    let expected =
        if is_exponent { "a tile's exponent: 0 to " } else { "a tile: a power of two up to 2^" };
    let limit = Tile::MAX.exponent();
    value.ok_or_else(|| value_error(format!("{cell} at {point} is not {expected}{limit}")))
}

/// A path from text in any spelling, or from actions.
pub fn path(moves: &Bound<'_, PyAny>) -> PyResult<Path> {
    match moves.cast::<PyString>() {
        Ok(text) => {
            let text = text.to_str()?;
            moves.py().detach(|| text.parse()).map_err(value_error)
        }
        Err(_) => Ok(directions(moves)?.into_iter().collect()),
    }
}
