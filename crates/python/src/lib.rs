//! `pygridworks._native`: the compiled part of the Python package.
//!
//! It converts arguments, calls the libraries, and converts results. The doc comments on exported
//! items are their Python docstrings, and `python/pygridworks/_native.pyi` has their types.

mod arguments;
mod arrays;
mod background;
mod batch;
mod board;
mod engine;
mod episodes;
mod history;
mod letters;
mod puzzle;
mod screen;
mod trial;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::{Batch, afterstates},
        board::{board_table, read_board},
        episodes::Episodes,
        history::{History, read_game},
        letters::{read_picture, read_pixels, read_points},
        puzzle::{advise, follow},
        screen::{Screen, run_program, typeset},
        trial::Trial,
    };

    /// A batch's tiles add up to 2^31 at most.
    #[pymodule_export]
    const MAX_BATCH_EXPONENT: u8 = 31;
    #[pymodule_export]
    const MAX_ILLEGAL_MOVES: u32 = crate::engine::MAX_ILLEGAL_MOVES;
    #[pymodule_export]
    const MAX_SCREEN_SIDE: usize = gridworks_display::MAX_SIDE;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::arrays::load_numpy(module.py())
    }
}
