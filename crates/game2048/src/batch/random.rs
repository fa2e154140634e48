//! Random draws on vectors: the arithmetic of [`Draw`](crate::spawn::Draw), for many games at once.

use fearless_simd::prelude::*;

use super::vector::{LaneBytes, LaneWords, Part, Words};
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
    for_tile: Words<S>,
}

impl<S: Simd> Draws<S> {
    /// The draws that have these numbers, in the games that have these keys.
    #[inline(always)]
    pub(super) fn new(part: Part<S>, [low, high]: &[LaneWords; 2], numbers: Words<S>) -> Self {
        let key = [low.load(part), high.load(part)];
        let [for_cell, for_tile] = threefry(key, [numbers, numbers.constant(0)]);
        Self { part, for_cell, for_tile }
    }

    /// The number of a legal direction, for each lane that has one.
    #[inline(always)]
    pub(super) fn directions(&self, legal: S::u8s) -> S::u8s {
        let fractions = self.for_tile.times(self.for_tile.constant(10)).shifted_right(8);
        let shares = fractions.times(fractions.constant(SHARES.into())).shifted_right(24);
        let (shares, mut directions) = (shares.to_bytes() + 1, self.part.splat(0));
        for up_to in SHARES_UP_TO {
            directions += shares.saturating_sub(self.part.look_up(up_to, legal)).min(1);
        }
        directions
    }

    /// Spawns a tile, if there is room, in each lane where `wanted` is not 0.
    #[inline(always)]
    pub(super) fn spawn(&self, cells: &mut [LaneBytes], wanted: S::u8s) {
        let (part, zero) = (self.part, self.part.splat(0));
        let tiles = self.for_tile.is_below(FOUR_BELOW).to_bytes() + 1;
        let tiles = wanted.simd_eq(zero).select(zero, tiles);
        // The empty cells are numbered -1, -2 and so on, in place.
        let mut number = zero;
        for cell in &mut *cells {
            let is_empty = cell.load(part).simd_eq(zero);
            number = is_empty.select(number - 1, number);
            cell.store(part, is_empty.select(number, cell.load(part)));
        }
        let chosen = !self.ranks(zero - number);
        for cell in cells {
            let new = cell.load(part).simd_eq(chosen).select(tiles, zero);
            let signed = cell.load(part).bitcast::<S::i8s>().max(new.bitcast::<S::i8s>());
            cell.store(part, signed.bitcast());
        }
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
