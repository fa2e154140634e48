//! Random draws on vectors: the arithmetic of [`Draw`](crate::spawn::Draw), for many games at once.

use fearless_simd::prelude::*;

use super::{
    chunk::Chunk,
    vector::{Words, look_up, unrolled},
};
use crate::spawn::{FOUR_BELOW, Word, threefry};

/// A draw chooses a direction by which of this many equal parts it falls in. One, two, three or
/// four legal moves share twelve parts evenly, so the part is found before the legal moves are.
const PARTS: u8 = 12;

/// `PARTS_UP_TO[n][legal]` is how many parts choose direction `n` or an earlier one.
const PARTS_UP_TO: [[u8; 16]; 3] = {
    let (mut parts, mut index) = ([[0; 16]; 3], 3_usize);
    while index < 3 * 16 {
        let (direction, legal) = (index % 3, index / 3);
        let up_to = legal & ((2 << direction) - 1);
        parts[direction][legal] = PARTS * up_to.count_ones() as u8 / legal.count_ones() as u8;
        index += 1;
    }
    parts
};

/// One draw for each lane.
#[derive(Clone, Copy)]
pub(super) struct Draws<S: Simd> {
    simd: S,
    for_cell: Words<S>,
    /// The exponent of each lane's new tile.
    pub(super) tiles: S::u8s,
    /// The part, from 1 to [`PARTS`], that chooses a direction.
    parts: S::u8s,
}

impl<S: Simd> Draws<S> {
    /// The draws that have these numbers, in the games of `chunk` from lane `first` on.
    #[inline(always)]
    pub(super) fn new(simd: S, chunk: &Chunk, first: usize, numbers: Words<S>) -> Self {
        let [low, high] = &chunk.keys;
        let key = [Words::load(simd, low, first), Words::load(simd, high, first)];
        let [for_cell, for_tile] = threefry(key, [numbers, Words::splat(simd, 0)]);
        let tiles = for_tile.is_below(FOUR_BELOW).to_bytes() + 1;
        let fractions = for_tile.times(Words::splat(simd, 10)).shifted_right(8);
        let parts = fractions.times(Words::splat(simd, PARTS.into())).shifted_right(24);
        Self { simd, for_cell, tiles, parts: parts.to_bytes() + 1 }
    }

    /// Which of its empty cells each lane's tile goes to, counting from 0.
    #[inline(always)]
    pub(super) fn ranks(&self, empty_cells: S::u8s) -> S::u8s {
        // The top half of a 64-bit product, from two products that fit 32 bits.
        let counts = Words::from_bytes(self.simd, empty_cells);
        let high = self.for_cell.shifted_right(16).times(counts);
        let low = self.for_cell.masked(0xffff).times(counts);
        high.plus(low.shifted_right(16)).shifted_right(16).to_bytes()
    }

    /// The number of a legal direction, for each lane that has one.
    #[inline(always)]
    pub(super) fn directions(&self, legal: S::u8s) -> S::u8s {
        let mut directions = S::u8s::splat(self.simd, 0);
        unrolled!([0, 1, 2], |direction| {
            let up_to = look_up(self.simd, PARTS_UP_TO[direction], legal);
            directions += self.parts.saturating_sub(up_to).min(1);
        });
        directions
    }
}
