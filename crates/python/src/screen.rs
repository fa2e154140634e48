//! The day 8 screen.

use std::fmt::Write;

use gridworks_display::{self as display, MAX_SIDE, Size};
use numpy::{PyArray1, prelude::*};
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments::{integer, type_error, value_error},
    arrays::{collected, mapped, out_of_memory},
    background,
};

/// A screen with more pixels than this shows in a notebook as its `repr` alone.
const MAX_SHOWN_PIXELS: usize = 512 * 512;
/// The longest side of the picture in a notebook, and of one pixel of it, in CSS pixels.
const MAX_PICTURE_SIDE: usize = 800;
const MAX_PIXEL_SIDE: usize = 12;

/// A rectangle of pixels, as `run_display` returns it.
///
/// `str(screen)` draws it with `#` and `.`, and `Screen(text)` reads that back.
/// `numpy.asarray(screen)` is an array of booleans, indexed `[y, x]`.
#[pyclass(module = "pygridworks", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Screen(display::Screen);

#[pymethods]
impl Screen {
    #[new]
    fn new(py: Python<'_>, text: &str) -> PyResult<Self> {
        py.detach(|| text.parse()).map(Self).map_err(value_error)
    }

    /// How many pixels are lit: the answer to the puzzle's first part.
    #[getter]
    fn lit(&self) -> usize {
        self.0.lit()
    }

    /// What the screen spells, with `?` for an unknown glyph: the answer to the second part.
    /// `None` unless the lit area is as high as a font, which is 6 or 10 pixels.
    #[getter]
    fn letters(&self) -> Option<String> {
        self.0.letters().map(|letters| letters.to_string())
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.size().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.size().height()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let mut text = String::new();
        text.try_reserve_exact((self.width() + 1) * self.height()).map_err(out_of_memory)?;
        py.detach(|| write!(text, "{}", self.0)).map_err(value_error)?;
        PyString::from_bytes(py, text.as_bytes())
    }

    fn __repr__(&self) -> String {
        let letters = self.letters().map(|text| format!(", letters='{text}'")).unwrap_or_default();
        format!("<Screen {}, lit={}{letters}>", self.0.size(), self.lit())
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyString>,)> {
        Ok((self.__str__(py)?,))
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(value_error("a Screen packs its pixels into bits, so its array is a copy"));
        }
        let pixels = py.detach(|| collected(self.0.size().area(), self.0.pixels().iter()))?;
        let pixels = PyArray1::from_vec(py, pixels);
        let pixels = pixels.reshape([self.height(), self.width()])?.into_any();
        match dtype {
            Some(dtype) => pixels.call_method1("astype", (dtype,)),
            None => Ok(pixels),
        }
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> Option<String> {
        if self.0.size().area() > MAX_SHOWN_PIXELS {
            return None;
        }
        let mut squares = String::new();
        for (at, _) in self.0.pixels().cells().filter(|&(_, lit)| lit) {
            write!(squares, "M{} {}h1v1h-1z", at.x + 1, at.y + 1).ok()?;
        }
        // There is a dark border of one pixel.
        let (width, height) = (self.width() + 2, self.height() + 2);
        let scale = (MAX_PICTURE_SIDE / width.max(height)).clamp(1, MAX_PIXEL_SIDE);
        Some(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' role='img' width='{}' height='{}' \
             viewBox='0 0 {width} {height}' shape-rendering='crispEdges'><title>{}</title>\
             <rect width='{width}' height='{height}' fill='#0c0f1d'/>\
             <path fill='#ffd83d' d='{squares}'/></svg>",
            width * scale,
            height * scale,
            self.letters().unwrap_or_else(|| format!("{} lit pixels", self.lit())),
        ))
    }
}

/// Runs a program, given as text or as the bytes of a file, on a dark screen.
#[pyfunction]
pub fn run_program(
    program: &Bound<'_, PyAny>,
    width: &Bound<'_, PyAny>,
    height: &Bound<'_, PyAny>,
) -> PyResult<Screen> {
    let bytes = match program.cast::<PyString>() {
        Ok(text) => text.to_str()?.as_bytes(),
        Err(_) => program.extract().map_err(|_| type_error("a program as text", program))?,
    };
    let width = integer("width", width, 1..=MAX_SIDE)?;
    let height = integer("height", height, 1..=MAX_SIDE)?;
    let size = Size::new(width, height).map_err(value_error)?;
    let mut screen = display::Screen::new(size).map_err(value_error)?;
    let bytes = mapped(bytes, |byte| byte)?;
    // An instruction has eight bytes or more, and changes pixels 64 at a time.
    background::run_if_long(program.py(), bytes.len() / 8, size.area().div_ceil(64), move |_| {
        screen.run_stream(&bytes[..]).map_err(value_error)?;
        Ok(Screen(screen))
    })
}

/// A screen of the puzzle's size that spells `text`.
#[pyfunction]
pub fn typeset(text: &str) -> PyResult<Screen> {
    display::Screen::spelling(text, display::Screen::PUZZLE_SIZE).map(Screen).map_err(value_error)
}
