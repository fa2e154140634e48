//! Expectimax, which every thinking player shares: take the best of our moves, and the average of
//! the spawns.
//!
//! Say a move leaves one empty cell. With a 2 there our best reply is worth 100, and with a 4 there
//! is no reply, which is worth -1000. The move is worth 0.9 * 100 + 0.1 * -1000 = -10.
//!
//! Players differ in their [`Judge`], which values the positions where the search stops.

mod cache;
mod depth;
mod lines;
mod position;

pub(crate) use cache::{Cache, FIBONACCI};
pub use depth::{Depth, DepthError};
pub(crate) use lines::{Lines, weight};
pub(crate) use position::Position;

/// The cells that one search may make on a board that is not packed.
const BUDGET: usize = 200_000;
/// About how many positions an empty cell adds to each one searched: two spawns, and three replies to each.
const BRANCHES_PER_EMPTY_CELL: usize = 6;

/// Lines of play that are less likely than this are cut off. Each move of depth halves it, from
/// 1/256 at depth 5 and below, so that a deeper search also looks at rarer spawns.
fn least_chance(depth: u8) -> f64 {
    1.0 / f64::from(256 << depth.saturating_sub(5))
}

/// The evaluation function.
pub(crate) trait Judge<P> {
    /// What a position is worth after a move, before its spawn.
    fn value(&self, position: &P) -> f64;

    /// The average over the spawns of the best move's value, if the judge has a quick way to it.
    fn last_ply(&self, _position: &P, _lost_value: f64) -> Option<f64> {
        None
    }
}

/// A value for each move that can be made, in `LURD` order.
pub(crate) type Values = [Option<f64>; 4];

pub(crate) struct Search<'a, J> {
    pub(crate) judge: &'a J,
    pub(crate) cache: &'a mut Cache,
    /// What a position with no move is worth.
    pub(crate) lost_value: f64,
    /// A position that is judged below this is not worth a closer look.
    pub(crate) cutoff: f64,
}

/// What changes while one search runs.
struct State {
    /// A line of play that is less likely than this is judged as it stands.
    least_chance: f64,
    spent: usize,
}

impl<J> Search<'_, J> {
    /// Values each move, looking `depth` moves ahead or as far as the budget goes, and says how far.
    pub(crate) fn run<P: Position>(&mut self, root: &P, depth: Depth) -> (Values, Depth)
    where
        J: Judge<P>,
    {
        let moves = root.replies();
        // A board that costs nothing is searched once. Others go deeper while the budget lasts.
        let first = if root.cost() == 0 { depth.0 } else { 1 };
        let mut found = ([None; 4], Depth(first));
        for depth in first..=depth.0 {
            let mut state = State { least_chance: least_chance(depth), spent: 4 * root.cost() };
            let values = moves.each_ref().map(|slid| {
                slid.as_ref().map(|slid| self.after_move(slid, depth - 1, 1.0, &mut state))
            });
            if state.spent <= BUDGET || depth == first {
                found = (values, Depth(depth));
            }
            // Another move of depth multiplies the work by the spawns and the replies to them.
            if state.spent * BRANCHES_PER_EMPTY_CELL * (root.empty_count() + 1) > BUDGET {
                break;
            }
        }
        found
    }

    #[inline(always)]
    fn after_move<P: Position>(&mut self, at: &P, depth: u8, chance: f64, state: &mut State) -> f64
    where
        J: Judge<P>,
    {
        let value = self.judge.value(at);
        let stop = depth == 0 || chance < state.least_chance || value < self.cutoff;
        if stop { value } else { self.average_over_spawns(at, depth, chance, state) }
    }

    fn average_over_spawns<P>(&mut self, at: &P, depth: u8, chance: f64, state: &mut State) -> f64
    where
        P: Position,
        J: Judge<P>,
    {
        if depth == 1
            && let Some(average) = self.judge.last_ply(at, self.lost_value)
        {
            return average;
        }
        let key = at.key();
        if let Some(known) = key.and_then(|key| self.cache.get(key, depth)) {
            return known;
        }
        let mut average = 0.0;
        at.for_each_spawn(|spawned, odds| {
            state.spent += 4 * spawned.cost();
            if spawned.cost() == 0 || state.spent <= BUDGET {
                average += odds * self.best_reply(spawned, depth, chance * odds, state);
            }
        });
        if let Some(key) = key {
            self.cache.put(key, depth, average);
        }
        average
    }

    #[inline(always)]
    fn best_reply<P: Position>(&mut self, at: &P, depth: u8, chance: f64, state: &mut State) -> f64
    where
        J: Judge<P>,
    {
        let mut best = self.lost_value;
        for slid in at.replies().iter().flatten() {
            let value = self.after_move(slid, depth - 1, chance, state);
            best = if value > best { value } else { best };
        }
        best
    }
}
