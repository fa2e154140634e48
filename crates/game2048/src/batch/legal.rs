//! The legal moves, on vectors.
//!
//! A tile can move onto a neighbour that is empty or equal. With a large number in each empty
//! cell, the difference between two neighbours tells all of that:
//!
//! | first | second | first - second | the legal moves in a row |
//! | --- | --- | --- | --- |
//! | a tile | an equal one | 0 | left and right |
//! | empty | a tile | far above 0 | left |
//! | a tile | empty | far below 0 | right |
//!
//! Two empty neighbours must not look equal, so their numbers differ by one.

use fearless_simd::prelude::*;
use gridworks_grid::Size;

use super::{
    error::MAX_SIDE,
    vector::{LaneBytes, Part},
};

/// What stands for an empty cell, on every other square of a chessboard.
const EMPTY: u8 = 120;
/// Between any two exponents' difference, and any exponent's difference from [`EMPTY`].
const FAR: i8 = 60;

/// The bits of each lane's [`Directions`](crate::Directions).
#[inline(always)]
pub(super) fn moves<S: Simd>(part: Part<S>, size: Size, cells: &[LaneBytes]) -> S::u8s {
    let (width, height) = (size.width(), size.height());
    let cells = &cells[..width * height];
    let (mut across, mut down) = (Differences::new(part), Differences::new(part));
    let (mut left, mut above) = (part.splat(0), [part.splat(0); MAX_SIDE]);
    for y in 0..height {
        for x in 0..width {
            // An empty cell wraps around to 255.
            let cell = (cells[y * width + x].load(part) - 1).min(EMPTY + (x + y) as u8 % 2);
            if x > 0 {
                across.add(left - cell);
            }
            if y > 0 {
                down.add(above[x] - cell);
            }
            (left, above[x]) = (cell, cell);
        }
    }
    across.moves(part, 1, 4) | down.moves(part, 2, 8)
}

/// The extremes of the differences between neighbours along one axis.
struct Differences<S: Simd> {
    highest: S::i8s,
    lowest: S::i8s,
    /// It is 0 if any difference is.
    least_unsigned: S::u8s,
}

impl<S: Simd> Differences<S> {
    #[inline(always)]
    fn new(part: Part<S>) -> Self {
        let (min, max) = (S::i8s::splat(part.simd, i8::MIN), S::i8s::splat(part.simd, i8::MAX));
        Self { highest: min, lowest: max, least_unsigned: part.splat(u8::MAX) }
    }

    #[inline(always)]
    fn add(&mut self, difference: S::u8s) {
        self.highest = self.highest.max(difference.bitcast::<S::i8s>());
        self.lowest = self.lowest.min(difference.bitcast::<S::i8s>());
        self.least_unsigned = self.least_unsigned.min(difference);
    }

    /// The bits of the two moves along the axis, where they are legal.
    #[inline(always)]
    fn moves(&self, part: Part<S>, to_start: u8, to_end: u8) -> S::u8s {
        let (merges, none) = (self.least_unsigned.simd_eq(0), part.splat(0));
        (merges | self.highest.simd_gt(FAR)).select(part.splat(to_start), none)
            | (merges | self.lowest.simd_lt(-FAR)).select(part.splat(to_end), none)
    }
}

/// 1 where the lane's direction is among its legal ones, and 0 elsewhere.
#[inline(always)]
pub(super) fn contains<S: Simd>(part: Part<S>, legal: S::u8s, directions: S::u8s) -> S::u8s {
    const BITS: [u8; 16] = [1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    (part.look_up(BITS, directions) & legal).min(1)
}
