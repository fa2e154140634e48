//! Finds what the snake gains when it passes over a prudent move.

use gridworks_game2048::{Board, Board4, Direction, Orientation};

use super::{
    judge::{ChainJudge, risk},
    situation::Situation,
};
use crate::{
    Depth,
    search::{Cache, Position, Search},
};

/// What a move that is not prudent is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Fewer spawns after it force the head's row to move.
    Safety,
    /// The chain is worth more at the end of the look-ahead.
    LongerChain,
    /// Neither, so the rest of the board decided.
    Order,
}

/// Compares `chosen` with every prudent move, by one part of the snake's judgement at a time.
pub(crate) fn purpose(
    board: &Board,
    corner: Orientation,
    depth: Depth,
    chosen: Direction,
) -> Purpose {
    let view = board.oriented(corner);
    let prudent = Situation::of(&view).prudent_moves(&view);
    let is_chosen = |direction: &Direction| corner.original_direction(*direction) == chosen;
    let beats_prudent = |value: &dyn Fn(Direction) -> Option<f64>| {
        let chosen = Direction::ALL.into_iter().find(is_chosen).and_then(value);
        prudent.iter().all(|direction| chosen > value(direction))
    };
    if beats_prudent(&|direction| Some(-risk(&view.moved(direction)?))) {
        return Purpose::Safety;
    }
    let (judge, cache) = (&ChainJudge, &mut Cache::new(depth));
    let mut search = Search { judge, cache, lost_value: 0.0, cutoff: f64::MIN };
    let (chains, _) = match Board4::try_from(&view) {
        Ok(packed) => search.run(&packed, depth),
        Err(_) => search.run(&view, depth),
    };
    if beats_prudent(&|direction| chains[direction as usize]) {
        Purpose::LongerChain
    } else {
        Purpose::Order
    }
}
