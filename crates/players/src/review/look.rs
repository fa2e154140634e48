//! Looks at each of a game's turns, and then again at those that seem to have lost the most.
//!
//! The chances of a hint take too long for every move, so the first look is a rough one.

use std::ops::{ControlFlow, Range};

use gridworks_game2048::Direction;

use super::turn::Turn;
use crate::{Chances, Evaluation, evaluation::points, parallel::map_in_parallel};

/// The games of a first look. A second plays others, so that a lucky first does not flatter it.
const FEW_GAMES: Range<u64> = 1000..1016;
/// So few games cannot tell a smaller loss than this from luck.
const LUCK_IN_FEW_GAMES: f64 = 0.25;
/// A move is never blamed for losing fewer points than this, which a hint may lose too.
pub(super) const LEAST_POINTS_IN_A_SLIP: i32 = 5;
/// Before a game's last moves only mistakes matter, and a first look may put one this low.
const LEAST_POINTS_IN_A_SUSPECT: i32 = 12;
/// The second looks may cost this much, as [`Turn::cost`] counts it, and more in a long game.
const BUDGET: usize = 1000;
const STEPS_FOR_ONE_MORE: usize = 10;
/// What a second look costs on 4x4, and at least on other boards.
const COST_OF_A_HINT: (usize, usize) = (80, 10);

/// What is known of a turn.
pub(super) struct Look<'a> {
    pub(super) turn: &'a Turn,
    pub(super) chances: Chances,
    /// The hint, once there has been a second look.
    pub(super) hint: Option<Direction>,
}

impl Look<'_> {
    /// How far the played move's chance is below the highest.
    fn gap(&self) -> f64 {
        self.chances.get(self.turn.played).map_or(0.0, |played| self.chances.highest() - played)
    }

    /// The chance that the played move gave away, and that the worst move would have.
    pub(super) fn loss_and_stake(&self) -> (f64, f64) {
        let has_luck = self.hint.is_none() && !self.turn.is_packed();
        let past_luck = |gap: f64| if has_luck && gap <= LUCK_IN_FEW_GAMES { 0.0 } else { gap };
        let highest = self.chances.highest();
        let lowest = self.chances.iter().map(|(_, chance)| chance).fold(highest, f64::min);
        (past_luck(self.gap()), past_luck(highest - lowest))
    }
}

/// A look at each of the turns of a game of `steps` steps. `progress` gets the share that is done.
pub(super) fn looks(
    turns: &[Turn],
    steps: usize,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Look<'_>>> {
    let first = |turn: &Turn| Chances::rough(&turn.board, FEW_GAMES);
    let chances = map_in_parallel(turns, first, |done| progress(0.8 * done))?;
    let look = |(turn, chances)| Look { turn, chances, hint: None };
    let mut looks: Vec<Look<'_>> = turns.iter().zip(chances).map(look).collect();

    let is_last = |look: &Look<'_>| look.turn.step + 1 == steps;
    let mut suspects: Vec<&mut Look<'_>> = looks.iter_mut().collect();
    suspects.retain(|look| {
        let is_late = (steps - look.turn.step) as u64 <= look.chances.horizon() + 1;
        let least = if is_late { LEAST_POINTS_IN_A_SLIP } else { LEAST_POINTS_IN_A_SUSPECT };
        is_last(look) || points(look.gap()) >= least
    });
    // The verdict depends on the last move, so that comes first.
    suspects.sort_by(|a, b| is_last(b).cmp(&is_last(a)).then(b.gap().total_cmp(&a.gap())));
    let mut spent = 0;
    suspects.retain(|look| {
        let fits = spent < BUDGET + steps / STEPS_FOR_ONE_MORE;
        let (packed, least) = COST_OF_A_HINT;
        spent += if look.turn.is_packed() { packed } else { look.turn.cost().max(least) };
        fits
    });

    let second = |look: &&mut Look<'_>| Evaluation::of(&look.turn.board);
    let evaluations = map_in_parallel(&suspects, second, |done| progress(0.8 + 0.2 * done))?;
    for (look, evaluation) in suspects.into_iter().zip(evaluations) {
        (look.chances, look.hint) = (*evaluation.chances(), evaluation.advice().best());
    }
    ControlFlow::Continue(looks)
}
