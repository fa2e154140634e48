//! Picks the moves of a game that are worth a look.

use std::{collections::BTreeMap, ops::ControlFlow};

use gridworks_game2048::{
    Board, Board4, Direction,
    record::{Event, History},
};

use super::timeline::{Moment, Timeline};
use crate::evaluation::{Effort, empty_cells, is_safe};

/// The work that a review may spend on a first look at its moves, as [`Turn::cost`] counts it:
/// this much, and one more for each step of the game.
const BUDGET: usize = 6_000;
const MOST_BUDGET: usize = 100_000;

/// A move that was played, and the board before it.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    /// How many steps of the history came before it.
    pub(super) step: usize,
    /// The move's number in the game, from 1.
    pub(super) number: u64,
    pub(super) board: Board,
    pub(super) played: Direction,
}

impl Turn {
    /// Whether its board is one that the learned risk knows.
    pub(super) fn is_packed(&self) -> bool {
        Board4::try_from(&self.board).is_ok()
    }

    /// What a first look costs. On 4x4 it is a search, and on other boards a few games.
    pub(super) fn cost(&self) -> usize {
        if self.is_packed() {
            return 1;
        }
        1 + self.board.size().area() * Effort::of(&self.board).horizon as usize / 16
    }
}

/// The turns with some danger, in order. Past the budget, the most crowded are kept.
/// The safe ones go straight to the timeline. `progress` gets the share of the steps that is seen.
pub(super) fn turns(
    history: &History,
    timeline: &mut Timeline,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Turn>> {
    let budget = (BUDGET + history.step()).min(MOST_BUDGET);
    let (mut by_empty_cells, mut cost) = (BTreeMap::new(), 0);
    for (step, game) in (0..history.step()).zip(history.positions()) {
        if step.is_multiple_of(1024) {
            progress(step as f64 / history.step() as f64)?;
        }
        let Some(Event::Move { direction: played, .. }) = history.event(step) else { continue };
        if is_safe(game.board()) {
            timeline.add(Moment { step, number: game.moves(), chance: 1.0 });
            continue;
        }
        let turn = Turn { step, number: game.moves() + 1, board: game.board().clone(), played };
        cost += turn.cost();
        // Among boards that are equally crowded, the earliest is dropped first.
        by_empty_cells.insert((empty_cells(game.board()), usize::MAX - step), turn);
        while cost > budget && by_empty_cells.len() > 1 {
            cost -= by_empty_cells.pop_last().map_or(0, |(_, dropped)| dropped.cost());
        }
    }
    let mut turns: Vec<Turn> = by_empty_cells.into_values().collect();
    turns.sort_by_key(|turn| turn.step);
    ControlFlow::Continue(turns)
}
