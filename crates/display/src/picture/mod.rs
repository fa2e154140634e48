//! Text to pixels.
//!
//! `redraw` and `lines` turn every form into lines, and `style` cuts a row of pixels out of a line.
//! Three readers stand on them: `literal` takes each character as a pixel, `search` and `band`
//! look for letters, and `series` looks for screens of a known size.

mod band;
mod lines;
mod literal;
mod read;
mod redraw;
mod search;
mod series;
mod style;

pub use read::read_picture;
pub(crate) use series::read_series;
