//! What a player says of one board, ready to be shown. Tiles are named in the game's base.

use gridworks_game2048::{Base, Board, Direction, Point};
use gridworks_players::{self as players, Advice, GoalKind, Reason};
use serde::{Deserialize, Serialize};

/// A player's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// Where to slide.
    #[serde(rename = "move")]
    pub direction: Direction,
    /// What that does and why the player chose it, in a few plain sentences.
    pub reason: String,
}

/// Each legal move's chance of survival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chances {
    /// The moves in `LURD` order, each with its chance from 0 to 1.
    pub moves: Vec<(Direction, f64)>,
    /// How many more moves count as surviving.
    pub horizon: u64,
}

/// The snake's plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// The name of what it is doing.
    pub phase: String,
    /// What that name means.
    pub meaning: String,
    /// Each goal serves the one before, and the last is in hand.
    pub goals: Vec<Goal>,
    /// Every cell of the board, along the zig-zag from the head.
    pub path: Vec<Point>,
    /// How many cells of the path hold the tile that belongs there.
    pub chain: usize,
    /// The legal moves that keep the chain in order.
    pub prudent: Vec<Direction>,
}

/// Something that the snake wants in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Goal {
    /// Such as `make 32 at row 4, column 1`.
    pub text: String,
    /// The cell.
    pub point: Point,
    /// The tile that it wants there, unless any will do.
    pub tile: Option<String>,
}

impl Hint {
    pub(crate) fn new(advice: &Advice, board: &Board, base: Base) -> Option<Self> {
        Some(Self { direction: advice.best()?, reason: advice.explain(board, base) })
    }
}

impl Chances {
    pub(crate) fn new(chances: &players::Chances) -> Self {
        Self { moves: chances.iter().collect(), horizon: chances.horizon() }
    }
}

impl Plan {
    pub(crate) fn new(advice: &Advice, base: Base) -> Option<Self> {
        let Reason::Snake(plan) = advice.reason() else { return None };
        let goal = |goal: &players::Goal| Goal {
            text: goal.describe(base),
            point: goal.point,
            tile: (goal.kind != GoalKind::Fill).then(|| base.tile(goal.tile)),
        };
        Some(Self {
            phase: plan.phase.to_string(),
            meaning: plan.phase.meaning().to_owned(),
            goals: plan.goals.iter().map(goal).collect(),
            path: plan.path.clone(),
            chain: plan.chain,
            prudent: plan.prudent.iter().collect(),
        })
    }
}
