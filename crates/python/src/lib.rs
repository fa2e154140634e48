//! `pygridworks._native`: the compiled part of the Python package.
//!
//! It converts arguments, calls the libraries, and converts results. The doc comments on exported
//! items are their Python docstrings, and `python/pygridworks/_native.pyi` has their types.

mod arguments;
mod batch;
mod board;
mod letters;
mod puzzle;
mod screen;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        letters::{read_picture, read_pixels, read_points},
        puzzle::{advise, board_table, follow},
        screen::{Screen, run_program, typeset},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
