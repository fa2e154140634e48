//! numpy arrays, in and out. Whatever grows with them is allocated so that a lack of memory raises
//! `MemoryError`, where `vec!` or `collect` would abort the interpreter.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use gridworks_game2048::{Direction, Size, Tile};
use numpy::{
    Element, PyArray, PyArray1, PyArrayDyn, PyUntypedArray,
    ndarray::{Array, IntoDimension},
    prelude::*,
};
use pyo3::{
    exceptions::{PyMemoryError, PyTypeError},
    prelude::*,
};

use crate::arguments::value_error;

/// The numpy crate imports its parts on their first use, and panics if Ctrl-C comes just then.
pub fn load_numpy(py: Python<'_>) -> PyResult<()> {
    py.import("numpy")?;
    Ok(PyArray1::from_vec(py, vec![0u8]).try_into_readonly().map(drop)?)
}

pub fn out_of_memory<Cause>(_: Cause) -> PyErr {
    PyMemoryError::new_err("there is not enough memory")
}

/// Does a plain loop with the processor's widest instructions, which saves a tenth of a step.
fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    static LEVEL: LazyLock<Level> = LazyLock::new(Level::new);
    dispatch!(*LEVEL, _ => work())
}

/// The items, of which there are at most `count`.
pub fn collected<T>(count: usize, items: impl Iterator<Item = T>) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(count).map_err(out_of_memory)?;
    vectorised(|| all.extend(items));
    Ok(all)
}

/// What `convert` makes of each item.
pub fn mapped<T: Copy, U>(items: &[T], convert: impl FnMut(T) -> U) -> PyResult<Vec<U>> {
    collected(items.len(), items.iter().copied().map(convert))
}

pub fn filled<T: Copy>(count: usize, item: T) -> PyResult<Vec<T>> {
    collected(count, std::iter::repeat_n(item, count))
}

/// Hands `items` over to numpy, without copying them.
pub fn array<T: Element, Shape: IntoDimension>(
    py: Python<'_>,
    shape: Shape,
    items: Vec<T>,
) -> PyResult<Bound<'_, PyArray<T, Shape::Dim>>> {
    Ok(PyArray::from_owned_array(py, Array::from_shape_vec(shape, items).map_err(value_error)?))
}

/// The move that an action stands for.
pub fn direction(action: i64) -> PyResult<Direction> {
    const EXPECTED: &str = "an action is 0 (left), 1 (up), 2 (right) or 3 (down)";
    let direction = usize::try_from(action).ok().and_then(|action| Direction::ALL.get(action));
    direction.copied().ok_or_else(|| value_error(format!("{action} is not an action: {EXPECTED}")))
}

/// The moves that an array or a list of actions stands for.
pub fn directions(actions: &Bound<'_, PyAny>) -> PyResult<Vec<Direction>> {
    let actions = vector::<i64>("actions", "integers", b"iu", actions)?.try_into_readonly()?;
    let actions = actions.as_slice()?;
    // Neither pass has a branch or a look-up for each action, so both run on vectors.
    if direction(vectorised(|| actions.iter().fold(0, |bits, action| bits | action))).is_err() {
        actions.iter().try_for_each(|&action| direction(action).map(drop))?;
    }
    mapped(actions, |action| match action as u8 % 4 {
        0 => Direction::Left,
        1 => Direction::Up,
        2 => Direction::Right,
        _ => Direction::Down,
    })
}

/// The slots where `mask` is true, or else all of them.
pub fn chosen_slots(mask: Option<&Bound<'_, PyAny>>, games: usize) -> PyResult<Vec<usize>> {
    let Some(mask) = mask else { return collected(games, 0..games) };
    let mask = vector::<bool>("the mask", "booleans", b"b", mask)?.try_into_readonly()?;
    let mask = mask.as_slice()?;
    if mask.len() != games {
        return Err(value_error(format!("the mask has {} items for {games} games", mask.len())));
    }
    places(mask)
}

/// The indices of the flags that are set.
pub fn places(flags: &[bool]) -> PyResult<Vec<usize>> {
    // Few are set as a rule, so eight are looked at as one word, in which each is one bit.
    let (words, rest) = flags.as_chunks::<8>();
    let last = std::array::from_fn(|at| rest.get(at) == Some(&true));
    let mut places = Vec::new();
    for (index, word) in words.iter().chain([&last]).enumerate() {
        let mut bits = u64::from_le_bytes(word.map(u8::from));
        while bits != 0 {
            places.try_reserve(1).map_err(out_of_memory)?;
            places.push(8 * index + bits.trailing_zeros() as usize / 8);
            bits &= bits - 1;
        }
    }
    Ok(places)
}

/// An array of boards of exponents.
pub struct Boards {
    /// The array's shape without its last two dimensions, which are a board's.
    pub outer_shape: Vec<usize>,
    pub size: Size,
    /// Board by board, and row by row.
    pub cells: Vec<u8>,
}

impl Boards {
    pub fn from_array(boards: &Bound<'_, PyAny>) -> PyResult<Self> {
        let boards = untyped("boards", "numbers", b"iuf", boards)?;
        let &[ref outer_shape @ .., height, width] = boards.shape() else {
            let shape = boards.getattr("shape")?;
            return Err(value_error(format!("expected boards of rows, not the shape {shape}")));
        };
        let size = Size::new(width, height).map_err(value_error)?;
        let is_bytes = boards.cast::<PyArrayDyn<u8>>().is_ok();
        let cells = if is_bytes { exponents::<u8>(&boards)? } else { exponents::<f64>(&boards)? };
        Ok(Self { outer_shape: outer_shape.to_vec(), size, cells })
    }
}

fn exponents<T: Element + Copy + Into<f64>>(
    boards: &Bound<'_, PyUntypedArray>,
) -> PyResult<Vec<u8>> {
    const LARGEST: u8 = Tile::MAX.exponent();
    let numbers = flat::<T>(boards)?.try_into_readonly()?;
    let numbers = numbers.as_slice()?;
    let byte = |number: T| (number.into() as u8).min(LARGEST);
    if let Some(&wrong) = numbers.iter().find(|&&number| f64::from(byte(number)) != number.into()) {
        let wrong: f64 = wrong.into();
        return Err(value_error(format!(
            "{wrong} is not an exponent, such as 11 for the tile 2048"
        )));
    }
    mapped(numbers, byte)
}

/// `value` as a contiguous array of one dimension.
fn vector<'py, T: Element>(
    name: &str,
    items: &str,
    kinds: &[u8],
    value: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArray1<T>>> {
    if let Ok(array) = value.cast::<PyArray1<T>>()
        && array.is_contiguous()
        && array.is_aligned()
    {
        return Ok(array.clone());
    }
    let array = untyped(name, items, kinds, value)?;
    if array.ndim() != 1 {
        return Err(value_error(format!("{name} must have 1 dimension, not {}", array.ndim())));
    }
    flat(&array)
}

/// `value` as an array, whose dtype must be of one of numpy's `kinds`.
fn untyped<'py>(
    name: &str,
    items: &str,
    kinds: &[u8],
    value: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyUntypedArray>> {
    let array = value.py().import("numpy")?.call_method1("asarray", (value,))?;
    let array = array.cast_into::<PyUntypedArray>()?;
    if !array.is_empty() && !kinds.contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!("{name} must be {items}, not {}", array.dtype())));
    }
    Ok(array)
}

/// A copy of the array's items, row by row.
fn flat<'py, T: Element>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Bound<'py, PyArray1<T>>> {
    let copy = array.call_method1("astype", (numpy::dtype::<T>(array.py()), "C"))?;
    Ok(copy.call_method0("ravel")?.cast_into()?)
}
