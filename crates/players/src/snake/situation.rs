//! Reads a board along the zig-zag, and decides the phase and the goals.

use gridworks_game2048::{Board, Direction, Directions, Orientation, Point, Size, Tile};

use super::plan::{Goal, GoalKind, Phase, Plan};
use crate::search::Position;

/// A tile out of order that is smaller than this (16) is clutter, not an interruption.
const INTERRUPTING: u8 = 4;
/// From a head of this size (1024) on, there is no room for a secondary snake to catch up with a
/// stranded tile of the second size (64) or more.
const LATE_HEAD: u8 = 10;
const LATE_STRANDED: u8 = 6;
/// Tiles of the chain below this (8) come and go with the spawns, and are not worth guarding.
const GUARDED: u8 = 3;

/// The number of the cell, row by row, that is `step` steps along the zig-zag.
fn cell_at(size: Size, step: usize) -> usize {
    let (y, along) = (step / size.width(), step % size.width());
    y * size.width() + if y % 2 == 0 { along } else { size.width() - 1 - along }
}

/// A cell as a number that is 0 only if the cell is empty.
pub(super) fn rank(cell: Option<Tile>) -> u8 {
    cell.map_or(0, |tile| tile.exponent().max(1))
}

/// A goal in the view: what to do at a step of the zig-zag, with which exponent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) kind: GoalKind,
    pub(super) step: usize,
    pub(super) rank: u8,
}

/// What the snake makes of a view, in which the head belongs at the top left.
#[derive(Debug)]
pub(super) struct Situation {
    pub(super) size: Size,
    /// The ranks along the zig-zag.
    pub(super) ranks: Vec<u8>,
    /// How many tiles from the head on are at least as large as all that come after them.
    pub(super) chain: usize,
    pub(super) phase: Phase,
    /// The top of the stack. The goals below it follow from the chain.
    pub(super) target: Target,
}

pub(super) fn along_the_snake(view: &Board) -> impl Iterator<Item = u8> {
    let (size, cells) = (view.size(), view.grid().as_slice());
    (0..size.area()).map(move |step| rank(cells[cell_at(size, step)]))
}

impl Situation {
    pub(super) fn of(view: &Board) -> Self {
        let size = view.size();
        let ranks: Vec<u8> = along_the_snake(view).collect();
        let mut sorted = ranks.clone();
        sorted.sort_unstable_by(|a, b| b.cmp(a));
        let chain =
            ranks.iter().zip(&sorted).take_while(|&(&at, &due)| at == due && at > 0).count();
        let stranded = sorted.get(chain).copied().unwrap_or(0);
        let twins = (1..chain).find(|&step| ranks[step] == ranks[step - 1]);
        let hole = ranks[..size.width()].iter().position(|&rank| rank == 0);

        let make = |step: usize, rank: u8| Target { kind: GoalKind::Make, step, rank };
        // A twin of the tail's end that is not next to it yet is what building is for.
        let is_twin = chain > 0 && stranded == ranks[chain - 1];
        let interrupted = stranded >= INTERRUPTING && !is_twin;
        let (phase, target) = match (twins, hole) {
            (Some(step), _) if ranks[step] >= GUARDED => {
                (Phase::Collapsing, make(step - 1, ranks[step] + 1))
            }
            _ if interrupted && sorted[0] >= LATE_HEAD && stranded >= LATE_STRANDED => (
                Phase::Restoration,
                Target { kind: GoalKind::Restore, step: chain, rank: stranded },
            ),
            _ if interrupted => (Phase::SecondarySnake, make(chain, stranded)),
            (_, Some(step)) => {
                (Phase::Bootstrapping, Target { kind: GoalKind::Fill, step, rank: 1 })
            }
            (Some(step), _) => (Phase::Collapsing, make(step - 1, ranks[step] + 1)),
            _ if chain == 0 => (Phase::Bootstrapping, make(0, stranded)),
            _ => (Phase::Building, make(chain.min(size.area() - 1), ranks[chain - 1])),
        };
        Self { size, ranks, chain, phase, target }
    }

    pub(super) fn largest(&self) -> u8 {
        self.ranks.iter().copied().max().unwrap_or(0)
    }

    /// The part of the chain that a prudent move does not displace.
    fn guarded(&self) -> &[u8] {
        let worth_it = self.ranks[..self.chain].iter().take_while(|&&rank| rank >= GUARDED).count();
        &self.ranks[..worth_it.max(self.chain.min(1))]
    }

    /// Whether a move that gave `slid` left the chain still, or folded it towards the head.
    pub(super) fn is_kept_by(&self, slid: &Board) -> bool {
        along_the_snake(slid).take(self.guarded().len()).ge(self.guarded().iter().copied())
    }

    /// The legal moves in `view` that keep the chain.
    pub(super) fn prudent_moves(&self, view: &Board) -> Directions {
        let is_prudent =
            |&direction: &Direction| view.moved(direction).is_some_and(|it| self.is_kept_by(&it));
        Direction::ALL.into_iter().filter(is_prudent).collect()
    }

    /// The plan as it looks on the board that `view` shows from `corner`.
    pub(super) fn plan(&self, corner: Orientation, view: &Board) -> Plan {
        let point = |step: usize| {
            let (cell, width) = (cell_at(self.size, step), self.size.width());
            corner
                .original_point(self.size, Point::new(cell % width, cell / width))
                .expect("the step is in the view")
        };
        // To double the head, make its twin in the next cell; for that, the next one's twin; and so on.
        let standing = (0..self.chain.min(self.target.step)).map(|step| {
            let rank = if step == 0 { self.ranks[0] + 1 } else { self.ranks[step - 1] };
            Target { kind: GoalKind::Make, step, rank }
        });
        let goal = |Target { kind, step, rank }| {
            Some(Goal { kind, point: point(step), tile: Tile::from_exponent(rank)? })
        };
        let prudent = self.prudent_moves(view).iter();
        Plan {
            phase: self.phase,
            goals: standing.chain([self.target]).filter_map(goal).collect(),
            path: (0..self.size.area()).map(point).collect(),
            chain: self.chain,
            prudent: prudent.map(|seen| corner.original_direction(seen)).collect(),
        }
    }
}
