//! How much work goes into a board, by its kind. All of it is counted, and none of it timed.

use std::ops::Range;

use gridworks_game2048::Board;

/// The cells of the usual board.
const USUAL_CELLS: usize = 16;
/// How many more moves count as surviving on the usual board, and on larger ones.
const HORIZON: usize = 100;
/// How many games are played after each move. Their standard error is then 5 points at most.
const GAMES: usize = 100;
/// A board of more cells than this gets fewer games, in proportion, down to [`FEWEST_GAMES`].
const MOST_CELLS_FOR_ALL_GAMES: usize = 64;
const FEWEST_GAMES: usize = 10;
/// A board of this many cells or fewer gets four times the games, since they are short.
const MOST_CELLS_FOR_MORE_GAMES: usize = 9;

#[derive(Clone, Debug)]
pub(crate) struct Effort {
    pub(crate) horizon: u64,
    /// The numbers of the games that are played after each move.
    pub(crate) games: Range<u64>,
}

impl Effort {
    pub(crate) fn of(board: &Board) -> Self {
        let cells = board.size().area();
        // Hardly any game on a smaller board lasts 100 moves more, so that would tell no moves apart.
        let horizon = HORIZON * cells.min(USUAL_CELLS).pow(2) / USUAL_CELLS.pow(2);
        let games = (GAMES * MOST_CELLS_FOR_ALL_GAMES / cells).clamp(FEWEST_GAMES, GAMES);
        let games = if cells <= MOST_CELLS_FOR_MORE_GAMES { 4 * games } else { games };
        Self { horizon: horizon.max(1) as u64, games: 0..games as u64 }
    }
}

pub(crate) fn empty_cells(board: &Board) -> usize {
    board.grid().count(Option::is_none)
}

/// Whether a board is larger than the usual one, and has so much room that it is in no danger:
/// 9 empty cells on 5x5, 12 on 8x8, and 24 from 16x16 on.
pub(crate) fn is_safe(board: &Board) -> bool {
    let cells = board.size().area();
    cells > USUAL_CELLS && empty_cells(board) >= (8 + cells / 16).min(24)
}
