//! How much work goes into a board, by its kind. All of it is counted, and none of it timed.

use gridworks_game2048::{Board, Board4};

use crate::Depth;

/// The cells of the usual board.
const USUAL_CELLS: usize = 16;
/// How many more moves count as surviving on the usual board, and on larger ones.
const HORIZON: usize = 100;
/// How many games make one measurement. Its standard error is then 3.5 points at most.
const PLAYOUTS: usize = 200;
/// A board of more cells than this gets fewer games, in proportion, down to [`FEWEST_PLAYOUTS`].
const MOST_CELLS_FOR_ALL_PLAYOUTS: usize = 256;
const FEWEST_PLAYOUTS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// How deep the search that screens a played move looks.
    pub(super) screening_depth: Depth,
    /// How deep the player of the playouts looks.
    pub(super) playout_depth: Depth,
    pub(super) playouts: u64,
    pub(super) horizon: u64,
    /// What such a board costs from a review's budget, where a packed one costs 1.
    pub(super) cost: usize,
}

impl Effort {
    pub(super) fn of(board: &Board) -> Self {
        let cells = board.size().area();
        let is_packed = Board4::try_from(board).is_ok();
        let is_small = cells <= USUAL_CELLS;
        // Hardly any game on a smaller board lasts 100 moves more, so that would tell no moves apart.
        let horizon = if is_small { HORIZON * cells.pow(2) / USUAL_CELLS.pow(2) } else { HORIZON };
        let playouts =
            (PLAYOUTS * MOST_CELLS_FOR_ALL_PLAYOUTS / cells).clamp(FEWEST_PLAYOUTS, PLAYOUTS);
        Self {
            screening_depth: Depth(if is_small { 4 } else { 2 }),
            playout_depth: Depth(if is_small { 2 } else { 1 }),
            playouts: playouts as u64,
            horizon: horizon.max(1) as u64,
            cost: match (is_packed, is_small) {
                (true, _) => 1,
                (false, true) => 1 + cells.pow(2) / (2 * USUAL_CELLS),
                (false, false) => 1 + cells / (2 * USUAL_CELLS),
            },
        }
    }
}
