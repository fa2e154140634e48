//! Narrows a game's moves down to its mistakes, in three rounds. Each looks harder at fewer moves.
//!
//! | round | looks at | by |
//! | --- | --- | --- |
//! | screening | every turn | a search, which names a better move and the gap to it |
//! | trial | the largest gaps | a few playouts of both moves |
//! | measure | the largest losses in the trial | all the playouts, on other seeds |

use std::ops::{ControlFlow, Range};

use gridworks_game2048::{Direction, Game, record::History};

use super::{
    mistake::Mistake,
    playout::{Sample, chance},
    turn::{Turn, turns},
};
use crate::{Best, Expectimax, Player, parallel::map_in_parallel};

/// The turns that one job screens. They share a search's cache, so this may not depend on the threads.
const TURNS_IN_A_JOB: usize = 128;
/// A trial is rough, so it lets through a smaller loss than makes a mistake.
const LEAST_LOSS_IN_TRIAL: f64 = 0.1;

/// How many moves a round may take up: a fixed number, and one more for each so many turns.
struct Budget {
    fixed: usize,
    turns_for_one_more: usize,
}

const TRIALS: Budget = Budget { fixed: 80, turns_for_one_more: 100 };
const MEASURES: Budget = Budget { fixed: 16, turns_for_one_more: 500 };

/// A played move, and another that seems better by `gap`.
struct Suspect<'a> {
    turn: &'a Turn,
    better: Direction,
    gap: f64,
}

impl Budget {
    /// The suspects with the largest gaps that fit the budget, and always the first of them.
    fn choose<'a>(&self, mut suspects: Vec<Suspect<'a>>, turns: usize) -> Vec<Suspect<'a>> {
        // The verdict depends on whether the fatal move took a needless risk, so that comes first.
        suspects
            .sort_by(|a, b| b.turn.is_fatal.cmp(&a.turn.is_fatal).then(b.gap.total_cmp(&a.gap)));
        let (budget, mut spent) = (self.fixed + turns / self.turns_for_one_more, 0);
        suspects.retain(|suspect| {
            let fits = spent < budget;
            spent += suspect.turn.effort.cost;
            fits
        });
        suspects
    }
}

/// The moves that were measured in full, however little they lost, in the game's order.
/// `progress` gets the share of the work that is done.
pub(super) fn measured_moves(
    history: &History,
    mut progress: impl FnMut(f64) -> ControlFlow<()>,
) -> ControlFlow<(), Vec<Mistake>> {
    let mut within =
        |part: Range<f64>, done: f64| progress(part.start + done * (part.end - part.start));
    let turns = turns(history, |done| within(0.0..0.05, done))?;

    let jobs: Vec<&[Turn]> = turns.chunks(TURNS_IN_A_JOB).collect();
    let screened = map_in_parallel(&jobs, |job| screen(job), |done| within(0.05..0.3, done))?;
    let suspects = TRIALS.choose(screened.into_iter().flatten().collect(), turns.len());

    let tried = map_in_parallel(&suspects, try_out, |done| within(0.3..0.65, done))?;
    let suspects = MEASURES.choose(tried.into_iter().flatten().collect(), turns.len());

    let measured = map_in_parallel(&suspects, measure, |done| within(0.65..1.0, done))?;
    let mut measured: Vec<Mistake> = measured.into_iter().flatten().collect();
    measured.sort_by_key(|mistake| mistake.step);
    ControlFlow::Continue(measured)
}

fn screen(turns: &[Turn]) -> Vec<Suspect<'_>> {
    // A resize can change the depth within a job.
    let same_depth = |a: &Turn, b: &Turn| a.effort.screening_depth == b.effort.screening_depth;
    let mut suspects = Vec::new();
    for turns in turns.chunk_by(same_depth) {
        let mut search = Expectimax::new(turns[0].effort.screening_depth);
        suspects.extend(turns.iter().filter_map(|turn| {
            let advice = search.advise_board(&turn.board);
            let better = advice.best()?;
            let gap = advice.value(better)? - advice.value(turn.played)?;
            (gap > 0.0).then_some(Suspect { turn, better, gap })
        }));
    }
    suspects
}

fn try_out<'a>(&Suspect { turn, better, gap }: &Suspect<'a>) -> Option<Suspect<'a>> {
    // The default player sees further than the playouts do, so following a hint is no mistake.
    let hint = Best::default().advise(&Game::from_board(turn.board.clone(), 0)).best();
    if hint == Some(turn.played) {
        return None;
    }
    if turn.is_fatal {
        return Some(Suspect { turn, better, gap });
    }
    let after = |direction: Direction| chance(&turn.board, direction, Sample::Trial);
    // A move that nearly always survives cannot have lost much, whatever the other one does.
    let played = after(turn.played).filter(|played| 1.0 - played >= LEAST_LOSS_IN_TRIAL)?;
    let gap = after(better)? - played;
    (gap >= LEAST_LOSS_IN_TRIAL).then_some(Suspect { turn, better, gap })
}

fn measure(&Suspect { turn, better, .. }: &Suspect<'_>) -> Option<Mistake> {
    Some(Mistake {
        number: turn.number,
        step: turn.step,
        board: turn.board.clone(),
        played: turn.played,
        better,
        chance_played: chance(&turn.board, turn.played, Sample::Full)?,
        chance_better: chance(&turn.board, better, Sample::Full)?,
        horizon: turn.effort.horizon,
    })
}
