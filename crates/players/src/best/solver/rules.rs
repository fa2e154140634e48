//! Which positions belong to a formation, and their numbers, as tables for the solver's inner loops.

use std::array;

use gridworks_game2048::Board4;

use crate::best::formation::{Cells, FROZEN, Formation, NUMBERING_ORDER, TARGET_CELL};

/// Tiles for the frozen cells. No neighbours are equal, and no free tile gets so large.
const PLACEHOLDERS: Cells = [15, 14, 13, 0, 14, 13, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// How far the sum of the free tiles may pass the target before it is made.
const MAX_EXCESS: usize = 96;
/// The disorder of a row that moves a frozen tile or passes a cap.
const BROKEN: u16 = 1 << u8::BITS;
/// Tiles up to this one may stand in any order.
const SMALL: u8 = 3;

/// How far the tiles of a line step up, away from the corner. A limit on it keeps a table small.
fn disorder(line: &[u8]) -> u8 {
    let tiles: Vec<u8> = line.iter().copied().filter(|&tile| tile > 0).collect();
    tiles.windows(2).map(|pair| pair[1].saturating_sub(pair[0].max(SMALL))).sum()
}

pub(crate) struct Rules {
    pub(in crate::best) formation: &'static Formation,
    /// For each row, by its 16 bits: what it adds to a position's number, and its disorder.
    rows: [Vec<(u64, u16)>; 4],
    column_disorder: Vec<u8>,
}

impl Rules {
    pub(in crate::best) fn new(formation: &'static Formation) -> Self {
        let cells = |y: usize, line: u64| Board4::from_nibbles(line << (16 * y)).exponents();
        let row = |y: usize, line: u64| {
            let cells = cells(y, line);
            let fits = |cell: usize| match FROZEN.contains(&cell) {
                true => cells[cell] == PLACEHOLDERS[cell],
                false => cells[cell] <= formation.caps[cell],
            };
            let is_whole = (4 * y..4 * y + 4).all(fits);
            (formation.number(&cells), if is_whole { disorder(&cells).into() } else { BROKEN })
        };
        let lines = || 0..1 << 16;
        Self {
            formation,
            rows: array::from_fn(|y| lines().map(|line| row(y, line)).collect()),
            column_disorder: lines().map(|line| disorder(&cells(0, line))).collect(),
        }
    }

    /// The position that has this number, with placeholders in the frozen cells.
    pub(crate) fn board(&self, number: u64) -> Board4 {
        let cells = self.formation.cells(number);
        let nibble = |cell: usize| u64::from(cells[cell] | PLACEHOLDERS[cell]) << (4 * cell);
        Board4::from_nibbles((0..16).map(nibble).sum())
    }

    /// The position's number, unless it has left the formation.
    #[inline(always)]
    pub(super) fn number(&self, board: Board4) -> Option<u64> {
        let (rows, columns) = (board.to_nibbles()?, board.transposed().to_nibbles()?);
        let (mut number, mut disorder) = (0, 0);
        for (index, table) in self.rows.iter().enumerate() {
            let line = |lines: u64| usize::from((lines >> (16 * index)) as u16);
            let (part, in_row) = table[line(rows)];
            number += part;
            disorder += in_row + u16::from(self.column_disorder[line(columns)]);
        }
        (disorder <= self.formation.max_disorder.into()).then_some(number)
    }

    pub(crate) fn is_won(&self, board: Board4) -> bool {
        board.exponents()[TARGET_CELL] == self.formation.target()
    }

    /// Half the sum of the free tiles.
    pub(crate) fn layer(&self, board: Board4) -> usize {
        let cells = board.exponents();
        NUMBERING_ORDER.into_iter().map(|cell| 1 << cells[cell] >> 1).sum()
    }

    pub(crate) fn layer_count(&self) -> usize {
        ((1 << self.formation.target()) + MAX_EXCESS) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disorder_counts_steps_up_between_tiles_that_are_not_small() {
        assert_eq!(disorder(&[9, 7, 7, 1]), 0);
        assert_eq!(disorder(&[1, 2, 3, 0]), 0);
        assert_eq!(disorder(&[1, 0, 5, 6]), 2 + 1);
    }
}
