//! Values a board by how well it slopes down from its top left corner.
//!
//! A tile 2^r weighs r * 2^r, so merging two always gains. Along each row and column, a step down
//! earns both weights, a level step earns one more, and a step up costs twelve times its height.
//! The first cell counts once more, which pulls large tiles to the walls. In the line `8 4 4 8`,
//! with weights 24, 8, 8 and 24, that is 24 + (24 + 8) + (8 + 8 + 8) - 12 * 16 = -112.

use std::sync::LazyLock;

use gridworks_game2048::{Board, Board4, Tile};

use super::last_ply::{self, SLID, Slid};
use crate::search::Judge;

const STEP_UP_COST: f64 = 12.0;

#[inline]
pub(crate) fn weight(exponent: u8) -> f64 {
    (i64::from(exponent) << exponent) as f64
}

fn line_value(exponents: impl IntoIterator<Item = u8>) -> f64 {
    let mut weights = exponents.into_iter().map(weight);
    let mut before = weights.next().unwrap_or(0.0);
    let first = before;
    let steps = weights.map(|next| match std::mem::replace(&mut before, next) {
        before if before > next => before + next,
        before if before == next => 3.0 * next,
        before => STEP_UP_COST * (before - next),
    });
    first + steps.sum::<f64>()
}

static LINES: LazyLock<Box<[i32; 1 << 16]>> = LazyLock::new(|| {
    let exponents = |line: u16| [0, 4, 8, 12].map(|shift| (line >> shift & 0xf) as u8);
    let values: Vec<i32> = (0..=u16::MAX).map(|line| line_value(exponents(line)) as i32).collect();
    values.try_into().expect("there is an entry for each line")
});

#[derive(Clone, Copy)]
pub(super) struct Slope {
    lines: &'static [i32; 1 << 16],
    pub(super) slid: &'static [Slid; 1 << 16],
}

impl Slope {
    pub(super) fn new() -> Self {
        Self { lines: &LINES, slid: &SLID }
    }

    /// The value of four nibbles.
    pub(super) fn line(line: u16) -> i32 {
        LINES[usize::from(line)]
    }

    /// The value of the rows of sixteen nibbles.
    #[inline(always)]
    pub(super) fn rows(self, rows: u64) -> i32 {
        let row = |shift: u32| self.lines[usize::from((rows >> shift) as u16)];
        row(0) + row(16) + row(32) + row(48)
    }
}

#[cold]
fn value_with_large_tiles(board: Board4) -> f64 {
    let cells = board.exponents();
    let line =
        |first: usize, step: usize| line_value([0, 1, 2, 3].map(|n| cells[first + n * step]));
    (0..4).map(|number| line(4 * number, 1) + line(number, 4)).sum()
}

impl Judge<Board4> for Slope {
    #[inline(always)]
    fn value(&self, board: &Board4) -> f64 {
        match (board.to_nibbles(), board.transposed().to_nibbles()) {
            (Some(rows), Some(columns)) => (self.rows(rows) + self.rows(columns)).into(),
            _ => value_with_large_tiles(*board),
        }
    }

    #[inline(always)]
    fn last_ply(&self, board: &Board4, death: f64) -> Option<f64> {
        last_ply::average(*self, *board, death)
    }
}

impl Judge<Board> for Slope {
    fn value(&self, board: &Board) -> f64 {
        let exponent = |cell: &Option<Tile>| cell.map_or(0, Tile::exponent);
        let rows = board.grid().rows().map(|row| line_value(row.iter().map(exponent)));
        let columns = board.grid().columns().map(|column| line_value(column.map(exponent)));
        rows.chain(columns).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        assert_eq!(line_value([3, 2, 2, 3]), -112.0);
    }

    #[test]
    fn every_form_of_a_board_has_the_same_value() {
        for largest in [15, 17] {
            let cells = [3, largest, 0, 1, 5, 5, 2, 0, 14, 9, 1, 1, 0, 4, 7, 2];
            let packed = Board4::from_exponents(cells).unwrap();
            assert_eq!(Slope::new().value(&packed), Slope::new().value(&Board::from(packed)));
        }
    }
}
