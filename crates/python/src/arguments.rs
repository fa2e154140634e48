//! Checks of Python arguments, which raise only `TypeError` and `ValueError`.

use std::{fmt::Display, ops::RangeInclusive};

use gridworks_grid::Size;
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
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

/// An integer within `range`, or `None`.
pub fn optional_integer<T>(
    name: &str,
    value: Option<&Bound<'_, PyAny>>,
    range: RangeInclusive<T>,
) -> PyResult<Option<T>>
where
    T: TryFrom<u64> + PartialOrd + Display,
{
    value.map(|value| integer(name, value, range)).transpose()
}

/// A size from a pair of sides, neither of them past `max_side`.
pub fn size(pair: &Bound<'_, PyAny>, max_side: usize) -> PyResult<Size> {
    let sides = pair.extract::<[Bound<'_, PyAny>; 2]>().ok();
    let [width, height] = sides.ok_or_else(|| type_error("(width, height) for size", pair))?;
    let width = integer("the width", &width, 1..=max_side)?;
    Size::new(width, integer("the height", &height, 1..=max_side)?).map_err(value_error)
}
