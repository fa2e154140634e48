#![doc = include_str!("../README.md")]

mod bits;
mod bounds;
mod direction;
mod error;
mod geometry;
mod grid;
mod offset;
mod orientation;
mod points;
#[cfg(feature = "serde")]
mod serialize;
mod size;
mod turn;
mod walk;

pub use bits::{BitGrid, Bits};
pub use direction::Direction;
pub use error::GridError;
pub use geometry::{Corner, Point, Rect};
pub use grid::Grid;
pub use offset::Offset;
pub use orientation::Orientation;
pub use points::MAX_AREA_FROM_POINTS;
pub use size::Size;

/// Reduces a rotation in either direction to the same one forwards, in `0..length`.
#[inline]
fn forward_shift(by: isize, length: usize) -> usize {
    // Most shifts are in range already, and skipping the division matters to the interpreters.
    match usize::try_from(by) {
        Ok(shift) if shift < length => shift,
        _ => by.rem_euclid(length.cast_signed()).cast_unsigned(),
    }
}
