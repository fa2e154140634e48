//! The rules on vectors. Sixteen vectors hold the cells, and each byte lane is another game.
//!
//! Lanes cannot branch or use a table of rows, so a move is compares and selects. Each lane
//! swaps its own cells about until its move is a move to the left, slides, and swaps them back.

use fearless_simd::prelude::*;

use super::{
    chunk::Chunk,
    random::Draws,
    vector::{self, look_up},
};

const TRANSPOSE: [(usize, usize); 6] = [(1, 4), (2, 8), (3, 12), (6, 9), (7, 13), (11, 14)];
const MIRROR: [(usize, usize); 8] =
    [(0, 3), (1, 2), (4, 7), (5, 6), (8, 11), (9, 10), (12, 15), (13, 14)];

// The bits of `Directions`.
const LEFT: u8 = 1;
const UP: u8 = 2;
const RIGHT: u8 = 4;
const DOWN: u8 = 8;

/// The ways in which a row has room to slide. The index has bit `x` set if cell `x` is empty.
const ROOM_IN_ROW: [u8; 16] = {
    let (mut room, mut gaps) = ([0; 16], 0);
    while gaps < 16 {
        let tiles = !gaps & 0xf;
        room[gaps] = if gaps & tiles >> 1 != 0 { LEFT } else { 0 }
            | if gaps & tiles << 1 != 0 { RIGHT } else { 0 };
        gaps += 1;
    }
    room
};

pub(super) struct Boards<S: Simd> {
    simd: S,
    pub(super) cells: [S::u8s; 16],
}

impl<S: Simd> Boards<S> {
    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Self { simd, cells: [S::u8s::splat(simd, 0); 16] }
    }

    /// The boards of the lanes from `first` on.
    #[inline(always)]
    pub(super) fn load(simd: S, chunk: &Chunk, first: usize) -> Self {
        let mut boards = Self::empty(simd);
        for (cell, lanes) in boards.cells.iter_mut().zip(&chunk.cells) {
            *cell = vector::load(simd, lanes, first);
        }
        boards
    }

    /// Writes the boards back, with their legal moves.
    #[inline(always)]
    pub(super) fn store(&self, chunk: &mut Chunk, first: usize) {
        for (&cell, lanes) in self.cells.iter().zip(&mut chunk.cells) {
            vector::store::<S>(cell, lanes, first);
        }
        vector::store::<S>(self.legal_moves(), &mut chunk.legal, first);
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }

    #[inline(always)]
    fn swap_where<const PAIRS: usize>(&mut self, lanes: S::mask8s, pairs: [(usize, usize); PAIRS]) {
        for (a, b) in pairs {
            let (first, second) = (self.cells[a], self.cells[b]);
            self.cells[a] = lanes.select(second, first);
            self.cells[b] = lanes.select(first, second);
        }
    }

    /// Makes each lane's move. Returns the exponent of each pair that merged, or 0: two for a row.
    #[inline(always)]
    pub(super) fn slide(&mut self, directions: S::u8s) -> [S::u8s; 8] {
        let vertical = (directions & 1).simd_eq(1);
        let backwards = (directions & 2).simd_eq(2);
        self.swap_where(vertical, TRANSPOSE);
        self.swap_where(backwards, MIRROR);
        let mut merged = [self.splat(0); 8];
        for (row, merged) in self.cells.as_chunks_mut().0.iter_mut().zip(merged.as_chunks_mut().0) {
            (*row, *merged) = merge(self.simd, compress(self.simd, *row));
        }
        self.swap_where(backwards, MIRROR);
        self.swap_where(vertical, TRANSPOSE);
        merged
    }

    /// Spawns a tile in each lane where `wanted` is 1, and none where it is 0.
    #[inline(always)]
    pub(super) fn spawn(&mut self, draws: &Draws<S>, wanted: S::u8s) {
        // Number the empty cells from 1, and leave the others at 0.
        let zero = self.splat(0);
        let (mut numbers, mut count) = ([zero; 16], zero);
        for (number, cell) in numbers.iter_mut().zip(self.cells) {
            let is_empty = cell.simd_eq(zero);
            count = is_empty.select(count + 1, count);
            *number = is_empty.select(count, zero);
        }
        let chosen = draws.ranks(count) + 1;
        let tiles = wanted.simd_eq(zero).select(zero, draws.tiles());
        for (cell, number) in self.cells.iter_mut().zip(numbers) {
            *cell = number.simd_eq(chosen).select(tiles, *cell);
        }
    }

    /// A move is legal if a tile has an equal one or an empty cell beside it on that side.
    #[inline(always)]
    fn legal_moves(&self) -> S::u8s {
        let zero = self.splat(0);
        let (mut gaps, mut marked) = ([zero; 4], self.cells);
        for cell in (0..16).rev() {
            let (row, is_empty) = (cell / 4, self.splat(1).saturating_sub(self.cells[cell]));
            gaps[row] = gaps[row] + gaps[row] + is_empty;
            // On the black squares of a chessboard an empty cell is marked as 255, and on the
            // white ones it stays 0. So two empty neighbours are never equal.
            if (row + cell) % 2 == 0 {
                marked[cell] -= is_empty;
            }
        }
        // The least difference between neighbours, which is 0 if any two are equal.
        let (mut in_rows, mut in_columns) = (self.splat(u8::MAX), self.splat(u8::MAX));
        let (mut legal, mut room_above, mut room_below) = (zero, zero, zero);
        for line in 0..4 {
            for at in 0..3 {
                in_rows = in_rows.min(marked[4 * line + at] ^ marked[4 * line + at + 1]);
                in_columns = in_columns.min(marked[4 * at + line] ^ marked[4 * at + 4 + line]);
            }
            legal |= look_up(self.simd, ROOM_IN_ROW, gaps[line]);
        }
        for row in 0..3 {
            room_above |= gaps[row] & !gaps[row + 1];
            room_below |= gaps[row + 1] & !gaps[row];
        }
        legal
            | in_rows.simd_eq(zero).select(self.splat(LEFT | RIGHT), zero)
            | in_columns.simd_eq(zero).select(self.splat(UP | DOWN), zero)
            | room_above.simd_eq(zero).select(zero, self.splat(UP))
            | room_below.simd_eq(zero).select(zero, self.splat(DOWN))
    }
}

/// Moves a row's tiles to its start: from the right, each empty cell pulls in all that is past it.
#[inline(always)]
fn compress<S: Simd>(simd: S, mut row: [S::u8s; 4]) -> [S::u8s; 4] {
    let zero = S::u8s::splat(simd, 0);
    for gap in [2, 1, 0] {
        let is_empty = row[gap].simd_eq(zero);
        for cell in gap..3 {
            row[cell] = is_empty.select(row[cell + 1], row[cell]);
        }
        row[3] = is_empty.select(zero, row[3]);
    }
    row
}

/// Merges a compressed row. Returns it, and the exponents of the pairs that merged, or 0.
///
/// There are at most two merges: `a` with `b`, and `c` with either neighbour. Empty cells pair up
/// too, but nothing is added to them.
#[inline(always)]
fn merge<S: Simd>(simd: S, [a, b, c, d]: [S::u8s; 4]) -> ([S::u8s; 4], [S::u8s; 2]) {
    let zero = S::u8s::splat(simd, 0);
    let first_pair = a.simd_eq(b);
    let middle_pair = b.simd_eq(c) & !first_pair;
    let last_pair = c.simd_eq(d) & !middle_pair;
    let merged = [first_pair.select(a, zero), (middle_pair | last_pair).select(c, zero)];
    let (a, c, d) = (a + merged[0].min(1), c + merged[1].min(1), last_pair.select(zero, d));
    let b_is_gone = first_pair | middle_pair;
    ([a, b_is_gone.select(c, b), b_is_gone.select(d, c), b_is_gone.select(zero, d)], merged)
}

/// 1 where the lane's direction is among its legal ones, and 0 elsewhere.
#[inline(always)]
pub(super) fn is_legal<S: Simd>(simd: S, directions: S::u8s, legal: S::u8s) -> S::u8s {
    const BITS: [u8; 16] = [LEFT, UP, RIGHT, DOWN, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    (look_up(simd, BITS, directions) & legal).min(1)
}
