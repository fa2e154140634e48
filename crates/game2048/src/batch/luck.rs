//! Draws on vectors: the same sums as [`Draw`](crate::spawn::Draw), for a vector of games at once.

use fearless_simd::prelude::*;

use super::{
    block::{Block, Words},
    lanes::{Boards, allows},
};
use crate::spawn::{FOUR_BELOW, Word, threefry};

#[derive(Clone, Copy)]
struct Vector<S: Simd>(S, S::u32s);

impl<S: Simd> Word for Vector<S> {
    #[inline(always)]
    fn constant(self, value: u32) -> Self {
        Self(self.0, S::u32s::splat(self.0, value))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0, self.1 + other.1)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0, self.1 ^ other.1)
    }

    #[inline(always)]
    fn rotated(self, left: u32) -> Self {
        Self(self.0, self.1 << left | self.1 >> (32 - left))
    }
}

/// The next draw of each game from lane `first` on, in the order of [`Words`].
pub(super) struct Luck<S: Simd> {
    simd: S,
    first: usize,
    draws: [[S::u32s; 2]; 4],
}

/// Where in a 32-bit word its `byte`th byte in memory lies.
const fn shift(byte: usize) -> u32 {
    8 * if cfg!(target_endian = "little") { byte } else { 3 - byte } as u32
}

impl<S: Simd> Luck<S> {
    #[inline(always)]
    pub(super) fn draw(simd: S, block: &Block, first: usize) -> Self {
        let zero = S::u32s::splat(simd, 0);
        let mut luck = Self { simd, first, draws: [[zero; 2]; 4] };
        // Written out, so that the four chains of rounds overlap.
        luck.draws = [
            luck.draw_one(block, 0),
            luck.draw_one(block, 1),
            luck.draw_one(block, 2),
            luck.draw_one(block, 3),
        ];
        luck
    }

    #[inline(always)]
    fn draw_one(&self, block: &Block, byte: usize) -> [S::u32s; 2] {
        let low_key = Vector(self.simd, self.load(&block.keys[0], byte));
        let high_key = Vector(self.simd, self.load(&block.keys[1], byte));
        let number = Vector(self.simd, self.load(&block.next_draws, byte));
        let [cell, tile] = threefry([low_key, high_key], [number, number.constant(0)]);
        [cell.1, tile.1]
    }

    #[inline(always)]
    fn splat(&self, word: u32) -> S::u32s {
        S::u32s::splat(self.simd, word)
    }

    #[inline(always)]
    fn load(&self, words: &Words, byte: usize) -> S::u32s {
        S::u32s::from_slice(self.simd, &words[byte][self.first / 4..][..S::u32s::LEN])
    }

    #[inline(always)]
    fn increase(&self, words: &mut Words, byte: usize, by: S::u32s) {
        (self.load(words, byte) + by)
            .store_slice(&mut words[byte][self.first / 4..][..S::u32s::LEN]);
    }

    /// Every fourth lane of `bytes`, from lane `byte` on.
    #[inline(always)]
    fn pick(&self, bytes: S::u8s, byte: usize) -> S::u32s {
        bytes.bitcast::<S::u32s>() >> shift(byte) & self.splat(0xff)
    }

    /// A legal direction for each lane that has one.
    #[inline(always)]
    pub(super) fn directions(&self, legal: S::u8s) -> S::u8s {
        // How many legal moves there are up to and including each direction.
        let mut so_far = [allows(self.simd, legal, 0); 4];
        for number in 1..4 {
            so_far[number] = so_far[number - 1] + allows(self.simd, legal, number as u8);
        }
        let mut ranks = self.splat(0);
        for (byte, [_, word]) in self.draws.into_iter().enumerate() {
            let rank = (((word * self.splat(10)) >> 8) * self.pick(so_far[3], byte)) >> 24;
            ranks |= rank << shift(byte);
        }
        let one = S::u8s::splat(self.simd, 1);
        let wanted = ranks.bitcast::<S::u8s>() + one;
        let mut directions = S::u8s::splat(self.simd, 0);
        for &count in &so_far[..3] {
            directions += wanted.saturating_sub(count).min(one);
        }
        directions
    }

    /// Spawns a tile in each lane where `owed` is 1, which uses up that lane's draw.
    #[inline(always)]
    pub(super) fn spawn(&self, boards: &mut Boards<S>, owed: S::u8s, block: &mut Block) {
        let zero = S::u8s::splat(self.simd, 0);
        let mut empty_cells = zero;
        for cell in 0..16 {
            empty_cells += boards.emptiness(cell);
        }
        let (mut ranks, mut fours) = (self.splat(0), self.splat(0));
        for (byte, [cell, tile]) in self.draws.into_iter().enumerate() {
            // The top half of a 64-bit product, from two products that fit 32 bits.
            let count = self.pick(empty_cells, byte);
            let rank = ((cell >> 16) * count + (((cell & self.splat(0xffff)) * count) >> 16)) >> 16;
            ranks |= rank << shift(byte);

            let spawns = self.pick(owed, byte);
            let four = tile.simd_lt(self.splat(FOUR_BELOW)).select(spawns, self.splat(0));
            fours |= four << shift(byte);
            self.increase(&mut block.next_draws, byte, spawns);
            self.increase(&mut block.spawned_fours, byte, four);
        }
        let exponents = owed + fours.bitcast::<S::u8s>();
        // A rank counts down at each empty cell, and wraps once its cell is passed.
        let mut ranks = ranks.bitcast::<S::u8s>();
        for cell in 0..16 {
            let here = (ranks | boards.cells[cell]).simd_eq(zero);
            ranks -= boards.emptiness(cell);
            boards.cells[cell] = here.select(exponents, boards.cells[cell]);
        }
    }
}
