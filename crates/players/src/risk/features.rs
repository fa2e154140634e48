//! What the network sees of a board: the tiles in each of its lines and small rectangles.
//!
//! Boards that play alike get the same features. The board is turned so that its weight lies in
//! the top left, and tiles past 1024 count only by their order: a snake of 32768, 8192 and 4096 is
//! seen as one of 8192, 4096 and 2048.

use gridworks_game2048::Board4;

use crate::search::FIBONACCI;

/// Each feature is hashed to one of this many weights. Some share one, which training absorbs.
pub(super) const WEIGHTS: usize = 1 << 22;
/// The exponent from which tiles count only by their order.
const FIRST_RANKED: usize = 11;

/// The nibbles of the rows, the columns, and the rectangles of 2x2, 3x2 and 2x3 cells.
#[rustfmt::skip]
const SHAPES: [u64; 29] = {
    const ROW: u64 = 0xffff;
    const COLUMN: u64 = 0x000f_000f_000f_000f;
    const SQUARE: u64 = 0x00ff_00ff;
    const WIDE: u64 = 0x0fff_0fff;
    const TALL: u64 = 0x00ff_00ff_00ff;
    [
        ROW, ROW << 16, ROW << 32, ROW << 48,
        COLUMN, COLUMN << 4, COLUMN << 8, COLUMN << 12,
        SQUARE,       SQUARE << 4,  SQUARE << 8,
        SQUARE << 16, SQUARE << 20, SQUARE << 24,
        SQUARE << 32, SQUARE << 36, SQUARE << 40,
        WIDE, WIDE << 4, WIDE << 16, WIDE << 20, WIDE << 32, WIDE << 36,
        TALL, TALL << 4, TALL << 8, TALL << 16, TALL << 20, TALL << 24,
    ]
};

/// For a byte of two cells: a bit for each exponent in it.
static PRESENT: [u32; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = 1 << (byte & 0xf) | 1 << (byte >> 4);
        byte += 1;
    }
    table
};

/// For each set of ranked exponents on a board, and a byte of two cells: the byte with their ranks.
static RANKED: [[u8; 256]; 32] = {
    const fn ranked(present: usize, exponent: usize) -> u8 {
        match exponent.checked_sub(FIRST_RANKED) {
            Some(above) => FIRST_RANKED as u8 + (present & ((1 << above) - 1)).count_ones() as u8,
            None => exponent as u8,
        }
    }
    let (mut table, mut index) = ([[0; 256]; 32], 0);
    while index < 32 * 256 {
        let (present, byte) = (index >> 8, index & 0xff);
        table[present][byte] = ranked(present, byte & 0xf) | ranked(present, byte >> 4) << 4;
        index += 1;
    }
    table
};

/// The place of each feature's weight.
#[inline(always)]
pub(super) fn features(board: Board4) -> impl ExactSizeIterator<Item = usize> {
    let view = upright(ranked(board));
    let place =
        move |shape: &u64| (view | !shape).wrapping_mul(FIBONACCI) >> (64 - WEIGHTS.ilog2());
    SHAPES.iter().map(move |shape| place(shape) as usize)
}

#[inline(always)]
fn ranked(board: Board4) -> u64 {
    let bytes = board.to_nibbles().unwrap_or_else(|| ranked_past_32768(board)).to_le_bytes();
    let present = bytes.iter().fold(0, |present, &byte| present | PRESENT[usize::from(byte)]);
    let ranks = &RANKED[present as usize >> FIRST_RANKED & 31];
    u64::from_le_bytes(bytes.map(|byte| ranks[usize::from(byte)]))
}

/// A nibble has room for five ranks, so any tiles above those count as the fifth.
#[cold]
fn ranked_past_32768(board: Board4) -> u64 {
    let cells = board.exponents();
    let first = FIRST_RANKED as u8;
    let ranks_below = |cell: u8| (first..cell).filter(|lower| cells.contains(lower)).count() as u8;
    let rank = |cell: u8| (cell.min(first) + ranks_below(cell)).min(0xf);
    cells.iter().rfold(0, |nibbles, &cell| nibbles << 4 | u64::from(rank(cell)))
}

/// Turns the heavier halves to the top and the left, and the heavier of those edges to the top.
#[inline(always)]
fn upright(nibbles: u64) -> u64 {
    // A byte is half a row.
    let weights =
        |nibbles: u64| nibbles.to_le_bytes().map(|it| (1u32 << (it & 0xf)) + (1 << (it >> 4)));
    let [a, b, c, d, e, f, g, h] = weights(nibbles);
    let (leans_right, leans_down) = (b + d + f + h > a + c + e + g, e + f + g + h > a + b + c + d);
    let nibbles = if leans_right { half_turn(nibbles) } else { nibbles };
    let rows = if leans_right == leans_down { nibbles } else { upside_down(nibbles) };
    let columns = Board4::from_nibbles(rows).transposed().to_nibbles().unwrap_or(rows);
    let top = |nibbles: u64| weights(nibbles)[0] + weights(nibbles)[1];
    if top(columns) > top(rows) { columns } else { rows }
}

fn half_turn(nibbles: u64) -> u64 {
    const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let bytes = nibbles.swap_bytes();
    (bytes & LOW) << 4 | bytes >> 4 & LOW
}

fn upside_down(nibbles: u64) -> u64 {
    const LOW: u64 = 0x0000_ffff_0000_ffff;
    let halves = nibbles.rotate_left(32);
    (halves & LOW) << 16 | halves >> 16 & LOW
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::Orientation;

    use super::*;
    use crate::view::oriented_board;

    fn snake(large: [u8; 3]) -> Board4 {
        let [a, b, c] = large;
        Board4::from_exponents([a, b, c, 10, 3, 5, 6, 9, 1, 2, 0, 1, 0, 0, 1, 0]).unwrap()
    }

    #[test]
    fn a_board_looks_the_same_from_every_side() {
        let board = snake([15, 13, 12]);
        for orientation in Orientation::ALL {
            assert!(features(oriented_board(board, orientation)).eq(features(board)));
        }
    }

    #[test]
    fn large_tiles_count_by_their_order() {
        let like = |large| features(snake(large)).eq(features(snake([13, 12, 11])));
        assert!(like([15, 13, 12]) && like([20, 16, 11]));
        assert!(!like([15, 12, 13]) && !like([15, 12, 12]));
    }
}
