//! Picks the moves of a game that are worth a look.

use std::{collections::BTreeMap, ops::ControlFlow};

use gridworks_game2048::{
    Board, Direction,
    record::{Event, History},
};

use super::{
    effort::Effort,
    playout::{MOST_EMPTY_CELLS_IN_DANGER, empty_cells},
};

/// How many 4x4 moves one review screens at most.
const BUDGET: usize = 100_000;

/// A move that was played, and the board before it.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    /// How many steps of the history came before it.
    pub(super) step: usize,
    /// The move's number in the game, from 1.
    pub(super) number: u64,
    pub(super) board: Board,
    pub(super) played: Direction,
    /// Whether the game was over after it.
    pub(super) is_fatal: bool,
    pub(super) effort: Effort,
}

/// The turns, in order, that had a choice and some danger. Past the budget, the most crowded are kept.
/// `progress` gets the share of the steps that have been seen.
pub(super) fn turns(
    history: &History,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Turn>> {
    let (mut by_empty_cells, mut cost) = (BTreeMap::new(), 0);
    for (step, game) in (0..history.step()).zip(history.positions()) {
        if step.is_multiple_of(1024) {
            progress(step as f64 / history.step() as f64)?;
        }
        let Some(Event::Move { direction: played, .. }) = history.event(step) else { continue };
        let (board, empty) = (game.board(), empty_cells(game.board()));
        if empty > MOST_EMPTY_CELLS_IN_DANGER || board.legal_moves().len() < 2 {
            continue;
        }
        let effort = Effort::of(board);
        cost += effort.cost;
        let is_fatal = step + 1 == history.step() && history.game().board().is_over();
        let number = game.moves() + 1;
        let turn = Turn { step, number, board: board.clone(), played, is_fatal, effort };
        // Among boards that are equally crowded, the earliest is dropped first.
        by_empty_cells.insert((empty, usize::MAX - step), turn);
        while cost > BUDGET
            && let Some((_, dropped)) = by_empty_cells.pop_last()
        {
            cost -= dropped.effort.cost;
        }
    }
    let mut turns: Vec<Turn> = by_empty_cells.into_values().collect();
    turns.sort_by_key(|turn| turn.step);
    ControlFlow::Continue(turns)
}
