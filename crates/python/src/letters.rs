//! Reading letters. `_display.py` decides which of these three forms an object has.

use gridworks_display::{self as display, PictureError, Reading};
use gridworks_grid::{BitGrid, Size};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::arguments::value_error;

/// The letters in a picture that is given as text.
#[pyfunction]
pub fn read_picture(py: Python<'_>, text: &str) -> PyResult<String> {
    letters(py.detach(|| display::read_picture(text)))
}

/// The letters in rows of pixels.
#[pyfunction]
pub fn read_pixels(py: Python<'_>, pixels: PyReadonlyArray2<'_, bool>) -> PyResult<String> {
    let pixels = pixels.as_array();
    let size = Size::new(pixels.ncols(), pixels.nrows()).map_err(value_error)?;
    display::Screen::check_size(size).map_err(value_error)?;
    let read = || display::read_pixels(&BitGrid::from_fn(size, |at| pixels[[at.y, at.x]]));
    letters(py.detach(read))
}

/// The letters that some `(x, y)` points draw.
#[pyfunction]
pub fn read_points(py: Python<'_>, points: PyReadonlyArray2<'_, i64>) -> PyResult<String> {
    let coordinates: Vec<i64> = points.as_array().iter().copied().collect();
    let points = coordinates.as_chunks().0.iter().map(|&[x, y]| (x, y));
    letters(py.detach(|| display::read_points(points)))
}

/// An unknown glyph is an error, so that a `?` is never submitted as an answer.
fn letters(reading: Result<Reading, PictureError>) -> PyResult<String> {
    let Reading { letters, .. } = reading.map_err(value_error)?;
    if let Some(glyph) = letters.nearest_glyphs().next() {
        return Err(value_error(format!("read only {:?}: {glyph}", letters.text())));
    }
    Ok(letters.to_string())
}
