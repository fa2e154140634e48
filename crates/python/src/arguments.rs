//! Checks of Python arguments, which raise only `TypeError` and `ValueError`.

use std::{ffi::CString, fmt::Display, ops::RangeInclusive};

use gridworks_game2048::Direction;
use numpy::{PyArray1, PyUntypedArray, prelude::*};
use pyo3::{
    exceptions::{PyTypeError, PyUserWarning, PyValueError},
    prelude::*,
};

pub fn value_error(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn type_error(expected: impl Display, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// Issues a `UserWarning` that points at the caller of the package's Python function.
pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    const CALLER_OF_WRAPPER: i32 = 2;
    let message = CString::new(message.to_string())?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, CALLER_OF_WRAPPER)
}

/// An integer within `range`. pyo3's own conversion would raise `OverflowError`.
pub fn integer<T>(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    let number = match value.extract::<u64>() {
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            return Err(type_error(format!("an integer for {name}"), value));
        }
        number => number.ok().and_then(|number| T::try_from(number).ok()),
    };
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        value_error(format!("{name} must be from {} to {}", range.start(), range.end()))
    })
}

/// The moves that an array or a list of actions stands for.
pub fn directions(actions: &Bound<'_, PyAny>) -> PyResult<Vec<Direction>> {
    const EXPECTED: &str = "an action is 0 (left), 1 (up), 2 (right) or 3 (down)";
    let actions = vector::<i64>("actions", "integers", b"iu", actions)?.try_into_readonly()?;
    let actions = actions.as_slice()?;
    // Checking and converting are separate passes, so that neither has a branch for each action.
    let all_bits = actions.iter().fold(0, |bits, action| bits | action);
    let is_action = |action: i64| (0..4).contains(&action);
    if !is_action(all_bits)
        && let Some(action) = actions.iter().find(|&&action| !is_action(action))
    {
        return Err(value_error(format!("{action} is not an action: {EXPECTED}")));
    }
    Ok(actions.iter().map(|&action| Direction::ALL[action as usize % 4]).collect())
}

/// `value` as a contiguous array of one dimension. Its dtype must be of one of numpy's `kinds`.
pub fn vector<'py, T: numpy::Element>(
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
    let py = value.py();
    let array = py.import("numpy")?.call_method1("asarray", (value,))?;
    let array = array.cast_into::<PyUntypedArray>()?;
    if !array.is_empty() && !kinds.contains(&array.dtype().kind()) {
        return Err(PyTypeError::new_err(format!("{name} must be {items}, not {}", array.dtype())));
    }
    if array.ndim() != 1 {
        return Err(value_error(format!("{name} must have 1 dimension, not {}", array.ndim())));
    }
    Ok(array.call_method1("astype", (numpy::dtype::<T>(py),))?.cast_into()?)
}
