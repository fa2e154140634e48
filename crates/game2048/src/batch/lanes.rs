//! The rules on vectors. Sixteen vectors hold the cells, and each byte lane is another game.
//!
//! Lanes cannot branch or use a table of rows, so a move is compares and selects. Each lane
//! swaps its own cells about until its move is a move to the left, slides, and swaps them back.

use fearless_simd::prelude::*;

use super::{
    chunk::{Chunk, LANES},
    random::Draws,
    vector::{self, look_up, unrolled},
};

// The bits of `Directions`.
const LEFT: u8 = 1;
const UP: u8 = 2;
const RIGHT: u8 = 4;
const DOWN: u8 = 8;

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
        Self { simd, cells: unrolled!(16, |cell| vector::load(simd, &chunk.cells[cell], first)) }
    }

    /// Writes the boards back, with their legal moves.
    #[inline(always)]
    pub(super) fn store(&self, chunk: &mut Chunk, first: usize) {
        unrolled!(16, |cell| vector::store::<S>(self.cells[cell], &mut chunk.cells[cell], first));
        let legal = self.legal_moves();
        vector::store::<S>(legal, &mut chunk.legal, first);
        let lanes = u64::MAX >> (LANES - S::u8s::LEN) << first;
        chunk.finished = chunk.finished & !lanes | legal.simd_eq(0).to_bitmask() << first;
    }

    #[inline(always)]
    fn splat(&self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }

    #[inline(always)]
    fn transpose_where(&mut self, lanes: S::mask8s) {
        let cells = self.cells;
        self.cells =
            unrolled!(16, |cell| lanes.select(cells[cell % 4 * 4 + cell / 4], cells[cell]));
    }

    /// Makes each lane's move. Returns the exponent of each pair that merged, or 0: two for a row.
    #[inline(always)]
    pub(super) fn slide(&mut self, directions: S::u8s) -> [S::u8s; 8] {
        let vertical = (directions & 1).simd_eq(1);
        let backwards = (directions & 2).simd_eq(2);
        self.transpose_where(vertical);
        let mut merged = [self.splat(0); 8];
        unrolled!(4, |y| {
            let row = mirror_where::<S>(backwards, unrolled!(4, |x| self.cells[4 * y + x]));
            let (row, pairs) = merge(self.simd, compress(self.simd, row));
            let row = mirror_where::<S>(backwards, row);
            unrolled!(4, |x| self.cells[4 * y + x] = row[x]);
            [merged[2 * y], merged[2 * y + 1]] = pairs;
        });
        self.transpose_where(vertical);
        merged
    }

    /// Spawns a tile in each lane where `wanted` is 1, and none where it is 0.
    #[inline(always)]
    pub(super) fn spawn(&mut self, draws: &Draws<S>, wanted: S::u8s) {
        // Number the empty cells from 1, and leave the others at 0.
        let zero = self.splat(0);
        let mut count = zero;
        let numbers = unrolled!(16, |cell| {
            let is_empty = self.cells[cell].simd_eq(zero);
            count = is_empty.select(count + 1, count);
            is_empty.select(count, zero)
        });
        let chosen = draws.ranks(count) + 1;
        let tiles = wanted.simd_eq(zero).select(zero, draws.tiles);
        self.cells =
            unrolled!(16, |cell| numbers[cell].simd_eq(chosen).select(tiles, self.cells[cell]));
    }

    /// A move is legal if a tile has an equal one or an empty cell beside it on that side.
    #[inline(always)]
    fn legal_moves(&self) -> S::u8s {
        let zero = self.splat(0);
        let (mut gaps, mut marked) = ([zero; 2], self.cells);
        unrolled!(16, |cell| {
            let (x, y, is_empty) = (cell % 4, cell / 4, self.cells[cell].simd_eq(zero));
            gaps[y % 2] |= is_empty.select(self.splat(1 << (y / 2 * 4 + x)), zero);
            // On the black squares of a chessboard an empty cell is marked as 255, and on the
            // white ones it stays 0. So two empty neighbours are never equal.
            if (x + y) % 2 == 0 {
                marked[cell] = is_empty.select(self.splat(u8::MAX), marked[cell]);
            }
        });
        // The least difference between neighbours, which is 0 if any two are equal.
        let (mut in_rows, mut in_columns) = (self.splat(u8::MAX), self.splat(u8::MAX));
        unrolled!(4, |line| {
            unrolled!([0, 1, 2], |at| {
                in_rows = in_rows.min(marked[4 * line + at] ^ marked[4 * line + at + 1]);
                in_columns = in_columns.min(marked[4 * at + line] ^ marked[4 * at + 4 + line]);
            });
        });
        let [left, up, right, down] = room::<S>(gaps);
        in_rows.simd_eq(zero).select(self.splat(LEFT | RIGHT), zero)
            | in_columns.simd_eq(zero).select(self.splat(UP | DOWN), zero)
            | left.simd_eq(zero).select(zero, self.splat(LEFT))
            | up.simd_eq(zero).select(zero, self.splat(UP))
            | right.simd_eq(zero).select(zero, self.splat(RIGHT))
            | down.simd_eq(zero).select(zero, self.splat(DOWN))
    }
}

/// For left, up, right and down: not 0 if some tile has an empty cell on that side.
///
/// The arguments have a bit for each empty cell, and a row in each half of a byte: rows 0 and 2 in
/// `even`, and rows 1 and 3 in `odd`. So two rows are compared with their neighbours at once.
#[inline(always)]
fn room<S: Simd>([even, odd]: [S::u8s; 2]) -> [S::u8s; 4] {
    const PAST_COLUMN_0: u8 = 0b1110_1110;
    const ROW_2: u8 = 0b1111_0000;
    let (beside_even, beside_odd, above_row_2) = (even + even, odd + odd, odd << 4);
    [
        (beside_even & !even | beside_odd & !odd) & PAST_COLUMN_0,
        even & !odd | above_row_2 & !even,
        (even & !beside_even | odd & !beside_odd) & PAST_COLUMN_0,
        odd & !even | even & !above_row_2 & ROW_2,
    ]
}

#[inline(always)]
fn mirror_where<S: Simd>(lanes: S::mask8s, row: [S::u8s; 4]) -> [S::u8s; 4] {
    unrolled!(4, |x| lanes.select(row[3 - x], row[x]))
}

/// Moves a row's tiles to its start: from the right, each empty cell pulls in all that is past it.
#[inline(always)]
fn compress<S: Simd>(simd: S, mut row: [S::u8s; 4]) -> [S::u8s; 4] {
    let zero = S::u8s::splat(simd, 0);
    unrolled!([2, 1, 0], |gap| {
        let (is_empty, pulled) = (row[gap].simd_eq(zero), [row[1], row[2], row[3], zero]);
        row = unrolled!(4, |x| if x < gap { row[x] } else { is_empty.select(pulled[x], row[x]) });
    });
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
