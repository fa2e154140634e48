//! Text to pixels: literally, by searching for letters, or as a solver's series of screens.

mod form;
mod list;
mod literal;
mod pixel;
mod read;
mod redraw;
mod search;
mod series;
mod style;

pub use read::read_picture;
pub(crate) use series::parse_series;
