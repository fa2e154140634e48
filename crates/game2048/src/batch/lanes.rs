//! The rules on vectors. Sixteen vectors hold the cells, and each byte lane is another game.
//!
//! Lanes cannot branch or look things up, so every step is a compare and a select. Each lane
//! swaps its own cells about until its move is a move to the left, slides, and swaps them back.
//!
//! Everything here is inlined, so that it is compiled for the vectors that its caller chose.

use fearless_simd::prelude::*;

use super::block::Block;

const TRANSPOSE: [(usize, usize); 6] = [(1, 4), (2, 8), (3, 12), (6, 9), (7, 13), (11, 14)];
const MIRROR: [(usize, usize); 8] =
    [(0, 3), (1, 2), (4, 7), (5, 6), (8, 11), (9, 10), (12, 15), (13, 14)];

pub(super) struct Boards<S: Simd> {
    simd: S,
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

    #[inline(always)]
    fn legal_moves(&self) -> S::u8s {
        let (left, right) = self.legal_along(1, 4);
        let (up, down) = self.legal_along(4, 1);
        let double = |bits: S::u8s| bits + bits;
        left + double(up + double(right + double(down)))
    }

    /// 1 where the lines can move to their start, and where to their end: they can if a tile has
    /// an equal one or an empty cell beside it on that side.
    #[inline(always)]
    fn legal_along(&self, step: usize, line_step: usize) -> (S::u8s, S::u8s) {
        let (mut to_start, mut to_end, mut nearest) = (self.splat(0), self.splat(0), self.splat(1));
        for line in 0..4 {
            for index in 0..3 {
                let first = line * line_step + index * step;
                let (first_empty, second_empty) =
                    (self.emptiness(first), self.emptiness(first + step));
                to_start |= first_empty & !second_empty;
                to_end |= second_empty & !first_empty;
                nearest = nearest.min((self.cells[first] ^ self.cells[first + step]) | first_empty);
            }
        }
        let merges = nearest ^ self.splat(1);
        (to_start | merges, to_end | merges)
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
#[inline(always)]
pub(super) fn add_up<S: Simd>(simd: S, merges: [S::u8s; 8], rewards: &mut [u32]) {
    let one = S::u32s::splat(simd, 1);
    let mut sums = [S::u32s::splat(simd, 0); 4];
    for exponents in merges {
        let (low, high) = exponents.widen();
        let ((first, second), (third, fourth)) = (low.widen(), high.widen());
        for (sum, exponents) in sums.iter_mut().zip([first, second, third, fourth]) {
            *sum += (one << exponents) & !one;
        }
    }
    for (sum, rewards) in sums.into_iter().zip(rewards.chunks_exact_mut(S::u32s::LEN)) {
        sum.store_slice(rewards);
    }
}
