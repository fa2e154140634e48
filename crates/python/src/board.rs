//! A 2048 board from a Python object, and the choices that say how to read it.

use std::ops::RangeInclusive;

use gridworks_game2048::{
    Board, Grid, MAX_SIDE, Point, Tile,
    forms::{self, Choice, Numbers, Options, ParseError},
};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyFrozenSet, PyIterator, PyMapping, PySet, PyString},
};

use crate::arguments::{self, type_error, value_error};

/// The arguments `size`, `exponents` and `hex`.
#[derive(FromPyObject)]
pub struct Choices<'py>(
    Option<Bound<'py, PyAny>>,
    Option<Bound<'py, PyAny>>,
    Option<Bound<'py, PyAny>>,
);

impl Choices<'_> {
    pub fn options(&self) -> PyResult<Options> {
        let numbers = |exponents: &Bound<'_, PyAny>| match exponents.extract() {
            Ok(true) => Ok(Numbers::Exponents),
            Ok(false) => Ok(Numbers::Tiles),
            Err(_) => Err(type_error("True or False for exponents", exponents)),
        };
        let hex = |order: &Bound<'_, PyAny>| {
            order.str()?.to_str()?.parse().map_err(|error| value_error(format!("hex: {error}")))
        };
        let Self(size, exponents, order) = self;
        let mut options = Options::default();
        options.size = size.as_ref().map(|size| arguments::size(size, MAX_SIDE)).transpose()?;
        options.numbers = exponents.as_ref().map(numbers).transpose()?;
        options.hex = order.as_ref().map(hex).transpose()?;
        options.ignore_path = true;
        Ok(options)
    }
}

/// A reader's error, with the argument that would settle it.
pub fn parse_error(error: &ParseError, options: &Options) -> PyErr {
    let way_out = match error.kind().choice() {
        Some(Choice::Size) => "pass size=(width, height)",
        Some(Choice::Numbers) => "pass exponents=True, as for an observation, or exponents=False",
        Some(Choice::Exponents) if options.numbers.is_none() => {
            "if these are exponents, pass exponents=True"
        }
        Some(Choice::Hex) => "pass hex='top-left' or hex='bottom-right'",
        Some(Choice::Game) => "pick one with number=, from 1",
        Some(Choice::Keys) => "write the moves as L, U, R and D",
        Some(Choice::Digits) => "pass a list of actions: 0 is left, 1 up, 2 right and 3 down",
        _ => return value_error(error),
    };
    value_error(format!("{error}; {way_out}"))
}

/// The rows of tiles of a board in any form.
#[pyfunction]
pub fn read_board(grid: &Bound<'_, PyAny>, choices: Choices<'_>) -> PyResult<Vec<Vec<u64>>> {
    Ok(board(grid, &choices.options()?)?.to_rows())
}

/// Rows of tiles as an aligned table.
#[pyfunction]
pub fn board_table(rows: Vec<Vec<u64>>) -> PyResult<String> {
    Ok(Board::from_rows(&rows).map_err(value_error)?.to_string())
}

/// A board from text in any form, or from rows of numbers.
pub fn board(grid: &Bound<'_, PyAny>, options: &Options) -> PyResult<Board> {
    let board = if let Ok(text) = grid.cast::<PyString>() {
        let text = text.to_str()?;
        grid.py().detach(|| forms::read(text, options)).map(|puzzle| puzzle.board)
    } else {
        forms::from_numbers(&numbers(grid, "a board: a list of rows, an array or text")?, options)
    };
    board.map_err(|error| parse_error(&error, options))
}

/// Rows of numbers, which may be tiles or exponents.
pub fn numbers(grid: &Bound<'_, PyAny>, expected: &str) -> PyResult<Grid<u64>> {
    let mut rows = Vec::new();
    for (y, row) in side(grid, expected)?.iter().enumerate() {
        let cells = side(row, "each row of the board to be a list of numbers")?;
        let values = cells.iter().enumerate().map(|(x, cell)| number(cell, (x, y).into()));
        rows.push(values.collect::<PyResult<Vec<u64>>>()?);
    }
    Grid::from_rows(rows).map_err(value_error)
}

/// An iterator over the items of a list, an array or the like.
pub fn in_order<'py>(
    items: &Bound<'py, PyAny>,
    expected: &str,
) -> PyResult<Bound<'py, PyIterator>> {
    // These can be iterated, but would not give the items that were meant, in their order.
    let is_misleading = items.is_instance_of::<PyString>()
        || items.is_instance_of::<PyBytes>()
        || items.is_instance_of::<PySet>()
        || items.is_instance_of::<PyFrozenSet>()
        || items.is_instance_of::<PyMapping>();
    items.try_iter().ok().filter(|_| !is_misleading).ok_or_else(|| type_error(expected, items))
}

/// The rows of a board, or the cells of a row.
fn side<'py>(items: &Bound<'py, PyAny>, expected: &str) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let items: Vec<_> = in_order(items, expected)?.take(MAX_SIDE + 1).collect::<PyResult<_>>()?;
    if items.len() > MAX_SIDE {
        return Err(value_error(format!("a board is limited to {MAX_SIDE} cells a side")));
    }
    Ok(items)
}

/// The number in a cell, with 0 for an empty one.
fn number(cell: &Bound<'_, PyAny>, point: Point) -> PyResult<u64> {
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
    let limit = Tile::MAX.exponent();
    number.map(|number| number as u64).ok_or_else(|| {
        value_error(format!("{cell} at {point} is not a tile: a power of two up to 2^{limit}"))
    })
}
