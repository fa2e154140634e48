//! Turns a plan into values for the look-ahead.
//!
//! Every phase likes a long chain, and lines that slope along the zig-zag and away from the head's
//! row. On top of that, each rewards its own goal. No move is forbidden here, since a veto loses the
//! games in which the only way out is an ugly one.

use std::sync::LazyLock;

use gridworks_game2048::{Board, Board4, Direction};

use super::{
    plan::{GoalKind, Phase},
    situation::{Situation, along_the_snake, rank},
};
use crate::search::{Judge, Lines, Position, weight};

/// How many times its weight a tile earns by being in the chain.
const CHAIN: f64 = 20.0;
/// How many times its weight a tile earns by standing where the goal in hand wants it.
const GOAL: f64 = 1.0;
/// What a filled cell of the head's row earns, while that row is to be fixed.
const FIXED_CELL: f64 = 40.0;
/// What a prudent move earns for leaving the tail still.
const STILL_TAIL: f64 = 8.0;

/// The least that losing costs, so that it matters while the tiles are still small.
const LEAST_COST_OF_LOSING: f64 = 131_072.0;

/// On a larger board a forced move is too rare to be worth trying every spawn.
const MOST_CELLS_AT_RISK: usize = 36;

/// Steps up cost little, since the chain already pays for order where it matters.
const STEP_UP_COST: f64 = 3.0;
static LINES: LazyLock<Lines> = LazyLock::new(|| Lines::new(STEP_UP_COST));

fn chain(ranks: impl Iterator<Item = u8>) -> f64 {
    let mut before = u8::MAX;
    let in_order =
        ranks.take_while(|&rank| rank > 0 && rank <= std::mem::replace(&mut before, rank));
    CHAIN * in_order.map(weight).sum::<f64>()
}

/// For each line of four nibbles: twice its chain's value, plus one if all four are in the chain.
static CHAINS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let entry = |line: u16| {
        let ranks = [0, 4, 8, 12].map(|shift| (line >> shift & 0xf) as u8);
        2 * chain(ranks.into_iter()) as u32
            + u32::from(ranks[3] > 0 && ranks.is_sorted_by(|a, b| a >= b))
    };
    (0..=u16::MAX).map(entry).collect()
});

/// The same as [`chain`], a row at a time and without the branch that ends it, which is mispredicted.
#[inline(always)]
fn packed_chain(chains: &[u32], snake: u64) -> f64 {
    let mut later = 0;
    for shift in [48, 32, 16, 0] {
        let entry = chains[usize::from((snake >> shift) as u16)];
        let (last, next) = (snake >> (shift + 12) & 0xf, snake >> (shift + 12) >> 4 & 0xf);
        later = (entry >> 1) + later * (entry & u32::from(next <= last));
    }
    later.into()
}

/// Reverses the second and the fourth row, so that the nibbles run along the zig-zag.
#[inline(always)]
fn zigzag(rows: u64) -> u64 {
    const ODD_ROWS: u64 = 0xffff_0000_ffff_0000;
    let bytes = (rows & 0x00ff_0000_00ff_0000) << 8 | rows >> 8 & 0x00ff_0000_00ff_0000;
    let nibbles = (bytes & 0x0f0f_0000_0f0f_0000) << 4 | bytes >> 4 & 0x0f0f_0000_0f0f_0000;
    rows & !ODD_ROWS | nibbles
}

pub(super) struct PlanJudge<'a> {
    situation: &'a Situation,
    lines: &'static Lines,
    chains: &'static [u32],
    /// The cells of the head's row, if the phase wants it fixed, and else none.
    cells_to_fix: usize,
}

impl<'a> PlanJudge<'a> {
    pub(super) fn new(situation: &'a Situation) -> Self {
        let fixes_row = matches!(situation.phase, Phase::Bootstrapping | Phase::Collapsing);
        Self {
            situation,
            lines: &LINES,
            chains: &CHAINS,
            cells_to_fix: if fixes_row { situation.size.width() } else { 0 },
        }
    }

    /// What the board with no move is worth.
    pub(super) fn lost_value(&self) -> f64 {
        -(CHAIN * weight(self.situation.largest())).max(LEAST_COST_OF_LOSING)
    }

    /// Below this the head has lost its corner, and looking further only takes time.
    pub(super) fn cutoff(&self) -> f64 {
        let has_corner = self.situation.chain > 0 && self.situation.phase == Phase::Building;
        if has_corner { CHAIN / 2.0 * weight(self.situation.largest()) } else { f64::MIN }
    }

    /// What the plan adds to the shape, given the rank at each step of the zig-zag.
    #[inline(always)]
    fn reward(&self, rank_at: impl Fn(usize) -> u8) -> f64 {
        let target = self.situation.target;
        let standing = rank_at(target.step);
        // The goal's tile may have gone on to double the one before it.
        let went_on =
            target.step > 0 && rank_at(target.step - 1) > self.situation.ranks[target.step - 1];
        let progress = match target.kind {
            _ if went_on || standing >= target.rank => target.rank,
            // A secondary snake gains by each tile that it grows; a restoration only by succeeding.
            GoalKind::Restore => 0,
            _ => standing,
        };
        let fixed = (0..self.cells_to_fix).filter(|&step| rank_at(step) > 0).count();
        GOAL * weight(progress) + FIXED_CELL * fixed as f64
    }

    /// What a move earns for itself: a liking for a still tail, less its risk to the head.
    pub(super) fn move_bonus(&self, direction: Direction, slid: &Board) -> f64 {
        let situation = self.situation;
        if !situation.is_kept_by(slid) {
            return 0.0;
        }
        // The tail stays still under a move towards the head's row, or back along its own row.
        let tail_row = situation.target.step / situation.size.width();
        let backwards = if tail_row.is_multiple_of(2) { Direction::Left } else { Direction::Right };
        let is_still = direction == Direction::Up || direction == backwards;
        let risk = if situation.phase == Phase::Building { risk(slid) } else { 0.0 };
        STILL_TAIL * f64::from(is_still) - risk * weight(situation.largest())
    }
}

/// The chance that the spawn leaves no move but the one that lifts the head's row.
pub(super) fn risk(slid: &Board) -> f64 {
    let mut risk = 0.0;
    if slid.size().area() <= MOST_CELLS_AT_RISK {
        slid.for_each_spawn(|spawned, chance| {
            if spawned.legal_moves().iter().all(|direction| direction == Direction::Down) {
                risk += chance;
            }
        });
    }
    risk
}

impl Judge<Board4> for PlanJudge<'_> {
    #[inline(always)]
    fn value(&self, board: &Board4) -> f64 {
        let (Some(rows), Some(columns)) = (board.to_nibbles(), board.transposed().to_nibbles())
        else {
            return self.value(&Board::from(*board));
        };
        let snake = zigzag(rows);
        let rank_at = |step: usize| (snake >> (4 * step)) as u8 & 0xf;
        let slope = self.lines.rows(snake) + self.lines.rows(columns);
        f64::from(slope) + packed_chain(self.chains, snake) + self.reward(rank_at)
    }
}

impl Judge<Board> for PlanJudge<'_> {
    #[inline(never)]
    fn value(&self, board: &Board) -> f64 {
        let ranks: Vec<u8> = along_the_snake(board).collect();
        let rows = ranks.chunks(board.size().width()).map(|row| LINES.line(row.iter().copied()));
        let columns = board.grid().columns().map(|column| LINES.line(column.copied().map(rank)));
        let slope: f64 = rows.chain(columns).sum();
        slope + chain(ranks.iter().copied()) + self.reward(|step| ranks[step])
    }
}

/// Values nothing but the chain.
pub(super) struct ChainJudge;

impl Judge<Board4> for ChainJudge {
    fn value(&self, board: &Board4) -> f64 {
        match board.to_nibbles() {
            Some(rows) => packed_chain(&CHAINS, zigzag(rows)),
            None => self.value(&Board::from(*board)),
        }
    }
}

impl Judge<Board> for ChainJudge {
    fn value(&self, board: &Board) -> f64 {
        chain(along_the_snake(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_packed_board_has_the_value_of_the_plain_one() {
        let packed =
            Board4::from_exponents([9, 8, 7, 7, 1, 2, 3, 5, 0, 4, 1, 0, 2, 0, 6, 1]).unwrap();
        let situation = Situation::of(&packed.into());
        let judge = PlanJudge::new(&situation);
        assert_eq!(judge.value(&packed), judge.value(&Board::from(packed)));
    }
}
