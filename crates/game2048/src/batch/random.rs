//! Random draws on vectors: the arithmetic of [`Draw`](crate::spawn::Draw), for many games at once.

use fearless_simd::prelude::*;

use super::{
    numbered::Numbered,
    vector::{Part, Words},
};
use crate::spawn::{FOUR_BELOW, Word, threefry};

/// A draw chooses a direction by which of this many equal shares it falls in. One, two, three or
/// four legal moves split twelve shares evenly, so no lane has to count its legal moves.
const SHARES: u8 = 12;

/// `SHARES_UP_TO[n][legal]` is how many shares choose direction `n` or an earlier one.
const SHARES_UP_TO: [[u8; 16]; 3] = {
    let (mut shares, mut index) = ([[0; 16]; 3], 3_usize);
    while index < 3 * 16 {
        let (direction, legal) = (index % 3, index / 3);
        let up_to = legal & ((2 << direction) - 1);
        shares[direction][legal] = SHARES * up_to.count_ones() as u8 / legal.count_ones() as u8;
        index += 1;
    }
    shares
};

/// One draw for each lane.
#[derive(Clone, Copy)]
pub(super) struct Draws<S: Simd> {
    part: Part<S>,
    for_cell: Words<S>,
    /// The exponent of each lane's new tile.
    tiles: S::u8s,
    /// The share, from 1 to [`SHARES`], that chooses a direction.
    shares: S::u8s,
}

impl<S: Simd> Draws<S> {
    /// The draws that have these numbers, in the games that have these keys.
    #[inline(always)]
    pub(super) fn new(part: Part<S>, keys: [Words<S>; 2], numbers: Words<S>) -> Self {
        let [for_cell, for_tile] = threefry(keys, [numbers, numbers.constant(0)]);
        let tiles = for_tile.is_below(FOUR_BELOW).to_bytes() + 1;
        let fractions = for_tile.times(for_tile.constant(10)).shifted_right(8);
        let shares = fractions.times(fractions.constant(SHARES.into())).shifted_right(24);
        Self { part, for_cell, tiles, shares: shares.to_bytes() + 1 }
    }

    /// For where no lane wants a spawn.
    #[inline(always)]
    pub(super) fn unused(part: Part<S>) -> Self {
        let zero = part.splat(0);
        Self { part, for_cell: Words::splat(part.simd, 0), tiles: zero, shares: zero }
    }

    /// The number of a legal direction, for each lane that has one.
    #[inline(always)]
    pub(super) fn directions(&self, legal: S::u8s) -> S::u8s {
        let mut directions = self.part.splat(0);
        for up_to in SHARES_UP_TO {
            directions += self.shares.saturating_sub(self.part.look_up(up_to, legal)).min(1);
        }
        directions
    }

    /// Spawns a tile, if there is room, in each lane where `wanted` is not 0.
    #[inline(always)]
    pub(super) fn spawn(&self, cells: &mut Numbered<S>, wanted: S::u8s) {
        let ranks = wanted.simd_eq(0).select(cells.empty_cells(), self.ranks(cells.empty_cells()));
        cells.fill(ranks, self.tiles);
    }

    /// Which of its empty cells each lane's tile goes to, counting from 0.
    #[inline(always)]
    fn ranks(&self, empty_cells: S::u8s) -> S::u8s {
        // The top half of a 64-bit product, from two products that fit 32 bits.
        let counts = Words::from_bytes(self.part.simd, empty_cells);
        let high = self.for_cell.shifted_right(16).times(counts);
        let low = self.for_cell.masked(0xffff).times(counts);
        high.plus(low.shifted_right(16)).shifted_right(16).to_bytes()
    }
}
