//! The rules on vectors. Sixteen vectors hold the cells, and each byte lane is another game.
//!
//! Lanes cannot branch or use a table of rows, so a move is compares and selects. Each lane
//! swaps its own cells about until its move is a move to the left, slides, and swaps them back.
//!
//! Everything here is inlined, so that it is compiled for the vectors that its caller chose.

use fearless_simd::prelude::*;

use super::block::Block;

const TRANSPOSE: [(usize, usize); 6] = [(1, 4), (2, 8), (3, 12), (6, 9), (7, 13), (11, 14)];
const MIRROR: [(usize, usize); 8] =
    [(0, 3), (1, 2), (4, 7), (5, 6), (8, 11), (9, 10), (12, 15), (13, 14)];

pub(super) struct Boards<S: Simd> {
    pub(super) simd: S,
    pub(super) cells: [S::u8s; 16],
}

impl<S: Simd> Boards<S> {
    /// The boards of the lanes from `first` on.
    #[inline(always)]
    pub(super) fn load(simd: S, block: &Block, first: usize) -> Self {
        let mut cells = [S::u8s::splat(simd, 0); 16];
        for (cell, lanes) in cells.iter_mut().zip(&block.cells) {
            *cell = S::u8s::from_slice(simd, &lanes[first..][..S::u8s::LEN]);
        }
        Self { simd, cells }
    }

    /// Writes the boards back, with their legal moves.
    #[inline(always)]
    pub(super) fn store(&self, block: &mut Block, first: usize) {
        for (cell, lanes) in self.cells.iter().zip(&mut block.cells) {
            cell.store_slice(&mut lanes[first..][..S::u8s::LEN]);
        }
        self.legal_moves().store_slice(&mut block.legal[first..][..S::u8s::LEN]);
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }

    /// 1 where the cell is empty, and 0 elsewhere.
    #[inline(always)]
    pub(super) fn emptiness(&self, cell: usize) -> S::u8s {
        self.splat(1).saturating_sub(self.cells[cell])
    }

    #[inline(always)]
    fn swap_where<const PAIRS: usize>(&mut self, lanes: S::mask8s, pairs: [(usize, usize); PAIRS]) {
        for (a, b) in pairs {
            let (first, second) = (self.cells[a], self.cells[b]);
            self.cells[a] = lanes.select(second, first);
            self.cells[b] = lanes.select(first, second);
        }
    }

    /// Makes each lane's move. Returns the exponents of the tiles that merges made, or 0.
    #[inline(always)]
    pub(super) fn slide(&mut self, directions: S::u8s) -> [S::u8s; 8] {
        let vertical = (directions & self.splat(1)).simd_eq(self.splat(1));
        let backwards = (directions & self.splat(2)).simd_eq(self.splat(2));
        self.swap_where(vertical, TRANSPOSE);
        self.swap_where(backwards, MIRROR);
        let mut merges = [self.splat(0); 8];
        for row in 0..4 {
            self.compress(4 * row);
            [merges[2 * row], merges[2 * row + 1]] = self.merge(4 * row);
        }
        self.swap_where(backwards, MIRROR);
        self.swap_where(vertical, TRANSPOSE);
        merges
    }

    /// In the chosen lanes, drops `cell` and pulls the rest of its row one to the left.
    #[inline(always)]
    fn remove_where(&mut self, lanes: S::mask8s, cell: usize) {
        let last = cell | 3;
        for cell in cell..last {
            self.cells[cell] = lanes.select(self.cells[cell + 1], self.cells[cell]);
        }
        self.cells[last] = lanes.select(self.splat(0), self.cells[last]);
    }

    #[inline(always)]
    fn compress(&mut self, first: usize) {
        for cell in [first + 2, first + 1, first] {
            self.remove_where(self.cells[cell].simd_eq(self.splat(0)), cell);
        }
    }

    #[inline(always)]
    fn merge(&mut self, first: usize) -> [S::u8s; 2] {
        let mut made = [self.splat(0); 3];
        for (cell, made) in (first..).zip(&mut made) {
            // An empty cell stands as 255 here, so that it equals no neighbour.
            let pairs = (self.cells[cell] - self.emptiness(cell)).simd_eq(self.cells[cell + 1]);
            let doubled = self.cells[cell] + self.splat(1);
            *made = pairs.select(doubled, self.splat(0));
            self.cells[cell] = pairs.select(doubled, self.cells[cell]);
            self.remove_where(pairs, cell + 1);
        }
        // A merge in the second cell leaves nothing to merge in the third.
        [made[0], made[1] | made[2]]
    }

    /// A move is legal if a tile has an equal one or an empty cell beside it on that side.
    #[inline(always)]
    fn legal_moves(&self) -> S::u8s {
        let zero = self.splat(0);
        let (mut left, mut up, mut right, mut down) = (zero, zero, zero, zero);
        let no_lane = zero.simd_eq(self.splat(1));
        let (mut twins_in_row, mut twins_in_column) = (no_lane, no_lane);
        let mut gaps_above = zero;
        for row in 0..4 {
            // A bit for each empty cell, so that a whole row is compared at once.
            let mut gaps = zero;
            for column in 0..4 {
                let cell = 4 * row + column;
                let is_empty = self.cells[cell].simd_eq(zero);
                gaps |= is_empty.select(self.splat(1 << column), zero);
                let tile = is_empty.select(self.splat(255), self.cells[cell]);
                if column > 0 {
                    twins_in_row |= tile.simd_eq(self.cells[cell - 1]);
                }
                if row > 0 {
                    twins_in_column |= tile.simd_eq(self.cells[cell - 4]);
                }
            }
            let gaps_to_the_left = gaps + gaps;
            left |= gaps_to_the_left & !gaps;
            right |= gaps & !gaps_to_the_left;
            if row > 0 {
                up |= gaps_above & !gaps;
                down |= gaps & !gaps_above;
            }
            gaps_above = gaps;
        }
        let inner = self.splat(0b1110);
        let mut legal = twins_in_row.select(self.splat(0b0101), zero)
            | twins_in_column.select(self.splat(0b1010), zero);
        for (number, room) in [left & inner, up, right & inner, down].into_iter().enumerate() {
            legal |= room.simd_eq(zero).select(zero, self.splat(1 << number));
        }
        legal
    }
}

/// 1 where `legal` has the bit of direction `number`, and 0 elsewhere.
#[inline(always)]
pub(super) fn allows<S: Simd>(simd: S, legal: S::u8s, number: u8) -> S::u8s {
    (legal & S::u8s::splat(simd, 1 << number)).min(S::u8s::splat(simd, 1))
}

/// 1 where the lane's direction is among its legal ones, and 0 elsewhere.
#[inline(always)]
pub(super) fn is_among<S: Simd>(simd: S, directions: S::u8s, legal: S::u8s) -> S::u8s {
    let mut found = S::u8s::splat(simd, 0);
    for number in 0..4 {
        let chosen = directions.simd_eq(S::u8s::splat(simd, number));
        found = chosen.select(allows(simd, legal, number), found);
    }
    found
}

/// Writes each lane's sum of the tiles that merges made.
///
/// Eight tiles within five exponents of each other add up in a byte, in units of the least. So the
/// sum is taken five exponents at a time, and two such bands reach 2048.
#[inline(always)]
pub(super) fn add_up<S: Simd>(simd: S, merges: [S::u8s; 8], rewards: &mut [u32]) {
    let mut sums = [S::u32s::splat(simd, 0); 4];
    add_band(simd, merges, 2, &mut sums);
    add_band(simd, merges, 7, &mut sums);
    let mut highest = merges[0];
    for exponents in merges {
        highest = highest.max(exponents);
    }
    let mut least = 12;
    while highest.simd_ge(S::u8s::splat(simd, least)).any_true() {
        add_band(simd, merges, least, &mut sums);
        least += 5;
    }
    for (sum, rewards) in sums.into_iter().zip(rewards.chunks_exact_mut(S::u32s::LEN)) {
        sum.store_slice(rewards);
    }
}

#[inline(always)]
fn add_band<S: Simd>(simd: S, merges: [S::u8s; 8], least: u8, sums: &mut [S::u32s; 4]) {
    const UNITS: [[u8; 16]; 4] = [[0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]; 4];
    let table = S::u8s::from_slice(simd, &UNITS.as_flattened()[..S::u8s::LEN]);
    let (below, past) = (S::u8s::splat(simd, least - 1), S::u8s::splat(simd, 6));
    let mut units = S::u8s::splat(simd, 0);
    for exponents in merges {
        units += table.swizzle_dyn_within_blocks(exponents.saturating_sub(below).min(past));
    }
    let (low, high) = units.widen();
    let ((first, second), (third, fourth)) = (low.widen(), high.widen());
    for (sum, units) in sums.iter_mut().zip([first, second, third, fourth]) {
        *sum += units << u32::from(least);
    }
}
