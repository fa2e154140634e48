//! Text to pixels: literally, by searching for letters, or as a solver's series of screens.

mod list;
mod literal;
mod pixel;
mod read;
mod row;
mod search;
mod series;

pub use read::read_picture;
pub(crate) use series::parse_series;
