//! Turns a plan into values for the look-ahead.
//!
//! Every phase likes a descending zig-zag. On top of that it rewards its own goal, and forgives
//! what it has chosen to live with. Nothing is forbidden, since a veto loses the games in which the
//! only way out is an ugly one.

use gridworks_game2048::{Board, Board4, Direction, Size};

use super::{
    Phase,
    reading::{Reading, cell_at, rank},
};
use crate::{
    expectimax::weight,
    search::{Judge, Position},
};

/// Two neighbouring cells, of which the first should hold the larger tile.
#[derive(Clone, Copy)]
struct Link {
    from: usize,
    to: usize,
    /// How much of the two weights a step down earns.
    reward: f64,
    /// How many times its height a step up costs.
    penalty: f64,
}

/// The links along the zig-zag, in order, and then those away from the head's row.
fn links(size: Size) -> Vec<Link> {
    let along = (1..size.area()).map(|step| Link {
        from: cell_at(size, step - 1),
        to: cell_at(size, step),
        reward: 1.0,
        penalty: 12.0,
    });
    let across = (size.width()..size.area()).map(|to| Link {
        from: to - size.width(),
        to,
        reward: 1.0,
        penalty: 4.0,
    });
    along.chain(across).collect()
}

#[inline(always)]
fn slope(links: &[Link], weights: &[f64]) -> f64 {
    let step = |link: &Link| {
        let (from, to) = (weights[link.from], weights[link.to]);
        let twin = if from == to { from } else { 0.0 };
        if from >= to { link.reward * (from + to + twin) } else { link.penalty * (from - to) }
    };
    2.0 * weights[0] + links.iter().map(step).sum::<f64>()
}

fn weights(view: &Board) -> Vec<f64> {
    view.grid().iter().map(|&cell| weight(rank(cell))).collect()
}

/// How much a board looks like a snake, whatever the plan.
pub(super) fn shape(view: &Board) -> f64 {
    slope(&links(view.size()), &weights(view))
}

pub(super) struct PlanJudge<'a> {
    reading: &'a Reading,
    links: Vec<Link>,
    /// The goal in hand: its cell, and the weight of the tile that is wanted there.
    goal_cell: usize,
    goal_weight: f64,
    /// The weights of the chain's cells before the goal's, added up.
    chain_weight: f64,
    /// What each filled cell of the head's row is worth.
    row_reward: f64,
}

impl<'a> PlanJudge<'a> {
    pub(super) fn new(reading: &'a Reading) -> Self {
        let aim = reading.aim;
        let mut links = links(reading.size);
        if let (Phase::SecondarySnake, Some(link)) = (reading.phase, links.get_mut(aim.step)) {
            // The interruption is accepted as a new head, so the step up behind it hurts less.
            link.penalty *= 0.5;
        }
        let row_reward = match reading.phase {
            Phase::Bootstrapping | Phase::Collapsing => 8.0,
            _ => 0.0,
        };
        Self {
            reading,
            links,
            goal_cell: cell_at(reading.size, aim.step),
            goal_weight: weight(aim.rank),
            chain_weight: reading.ranks[..aim.step].iter().copied().map(weight).sum(),
            row_reward,
        }
    }

    pub(super) fn death(&self) -> f64 {
        let largest = self.reading.ranks.iter().copied().max().unwrap_or(0);
        -(4.0 * weight(largest)).max(131_072.0)
    }

    #[inline(always)]
    fn value_of(&self, weights: &[f64]) -> f64 {
        let size = self.reading.size;
        let filled = weights[..size.width()].iter().filter(|&&weight| weight > 0.0).count();
        // A goal's tile that has gone on into the chain has more than met the goal.
        let chain: f64 =
            self.links[..self.reading.aim.step].iter().map(|it| weights[it.from]).sum();
        let progress = weights[self.goal_cell] + (chain - self.chain_weight).max(0.0);
        slope(&self.links, weights)
            + 0.25 * progress.min(self.goal_weight)
            + self.row_reward * filled as f64
    }

    /// What a move earns for itself: the phase's liking for it, less the risk that it runs.
    pub(super) fn habit(&self, direction: Direction, slid: &Board) -> f64 {
        let reading = self.reading;
        if !reading.is_kept_by(slid) {
            return 0.0;
        }
        // The tail stays still under a move towards the head's row, or back along its own row.
        let tail_row = reading.aim.step / reading.size.width();
        let backwards = if tail_row.is_multiple_of(2) { Direction::Left } else { Direction::Right };
        let liking = if direction == Direction::Up || direction == backwards { 1.0 } else { 0.5 };
        let safety = if reading.phase == Phase::Building { 1.0 - risk(slid) } else { 1.0 };
        let stake = weight(reading.guarded().last().copied().unwrap_or(1).min(3));
        stake * (0.1 * liking + 0.5 * safety)
    }
}

/// The chance that the spawn leaves only the move away from the head's row, or none.
fn risk(slid: &Board) -> f64 {
    // Two empty cells in different rows and columns cannot both be blocked; nor is a board that roomy at risk.
    if slid.empty_count() > slid.size().area() * 3 / 4 || slid.size().area() > 36 {
        return 0.0;
    }
    let mut risk = 0.0;
    slid.for_each_spawn(|spawned, chance| {
        if spawned.legal_moves().iter().all(|direction| direction == Direction::Down) {
            risk += chance;
        }
    });
    risk
}

impl Judge<Board4> for PlanJudge<'_> {
    #[inline]
    fn value(&self, board: &Board4) -> f64 {
        self.value_of(&board.exponents().map(weight))
    }
}

impl Judge<Board> for PlanJudge<'_> {
    fn value(&self, board: &Board) -> f64 {
        self.value_of(&weights(board))
    }
}
