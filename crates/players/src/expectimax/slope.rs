//! Values a board by how well its rows and columns slope down from its top left corner.

use std::sync::LazyLock;

use gridworks_game2048::{Board, Board4, Tile};

use super::last_ply::{self, Tables};
use crate::search::{Judge, Lines};

/// How many times its height a step up in a line costs.
const STEP_UP_COST: f64 = 12.0;

static LINES: LazyLock<Lines> = LazyLock::new(|| Lines::new(STEP_UP_COST));
static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::new(&LINES));

#[derive(Clone, Copy)]
pub(super) struct Slope(Tables);

impl Slope {
    pub(super) fn new() -> Self {
        Self(*TABLES)
    }
}

#[cold]
fn value_with_large_tiles(board: Board4) -> f64 {
    let cells = board.exponents();
    let line =
        |first: usize, step: usize| LINES.line([0, 1, 2, 3].map(|n| cells[first + n * step]));
    (0..4).map(|number| line(4 * number, 1) + line(number, 4)).sum()
}

impl Judge<Board4> for Slope {
    #[inline(always)]
    fn value(&self, board: &Board4) -> f64 {
        match (board.to_nibbles(), board.transposed().to_nibbles()) {
            (Some(rows), Some(columns)) => {
                (self.0.lines.rows(rows) + self.0.lines.rows(columns)).into()
            }
            _ => value_with_large_tiles(*board),
        }
    }

    #[inline(always)]
    fn last_ply(&self, board: &Board4, lost_value: f64) -> Option<f64> {
        last_ply::average(self.0, *board, lost_value)
    }
}

impl Judge<Board> for Slope {
    fn value(&self, board: &Board) -> f64 {
        let exponent = |cell: &Option<Tile>| cell.map_or(0, Tile::exponent);
        let rows = board.grid().rows().map(|row| LINES.line(row.iter().map(exponent)));
        let columns = board.grid().columns().map(|column| LINES.line(column.map(exponent)));
        rows.chain(columns).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_a_board_has_the_same_value() {
        for largest in [15, 17] {
            let cells = [3, largest, 0, 1, 5, 5, 2, 0, 14, 9, 1, 1, 0, 4, 7, 2];
            let packed = Board4::from_exponents(cells).unwrap();
            assert_eq!(Slope::new().value(&packed), Slope::new().value(&Board::from(packed)));
        }
    }
}
