mod book;
mod formation;
#[cfg(feature = "make-book")]
mod maker;
mod page;
mod player;
pub(crate) mod small;
#[cfg(any(test, feature = "make-book"))]
mod solver;

#[cfg(feature = "make-book")]
pub use maker::make_book;
pub use player::Best;
