//! What the snake player can say about a move.

use std::fmt;

use gridworks_game2048::{Base, Directions, Point, Tile};

/// What the snake player is doing. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Filling the head's row, so that it stays still.
    Bootstrapping,
    /// Making a twin for the end of the tail.
    Building,
    /// Folding the chain towards the head.
    Collapsing,
    /// Recovering by growing the small tile that interrupts the chain, as a new head.
    SecondarySnake,
    /// Recovering by bringing a large tile back to its place.
    Restoration,
}

/// What a [`Goal`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GoalKind {
    /// Merging until the tile stands there.
    Make,
    /// Any tile there, however small.
    Fill,
    /// Sliding the tile back there.
    Restore,
}

/// A tile that is wanted in a place. It prints as `make 32 at row 4, column 1`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Goal {
    /// What is to be done.
    pub kind: GoalKind,
    /// Where on the board.
    pub point: Point,
    /// The tile.
    pub tile: Tile,
}

/// Why the snake player moves as it does. It prints as the phase and the goal in hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Plan {
    /// What it is doing.
    pub phase: Phase,
    /// The stack of goals, from the head's. Each serves the one before, and the last is in hand.
    pub goals: Vec<Goal>,
    /// Every cell of the board, along the zig-zag from the head.
    pub path: Vec<Point>,
    /// How many cells of the path hold the tile that belongs there.
    pub chain: usize,
    /// The legal moves that leave the chain still, or fold it towards the head.
    pub prudent: Directions,
}

impl Phase {
    /// What the phase's name means, as a clause in plain words.
    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Bootstrapping => "filling the largest tile's row, so that it stays still",
            Self::Building => "making a twin for the last tile of the ordered chain",
            Self::Collapsing => "merging the ordered chain towards the largest tile",
            Self::SecondarySnake => "growing a small tile that interrupts the chain",
            Self::Restoration => "bringing a large tile back to its place",
        }
    }
}

impl Goal {
    /// The goal as it prints, but with its tile in `base`.
    pub fn describe(&self, base: Base) -> String {
        let place = format!("row {}, column {}", self.point.y + 1, self.point.x + 1);
        match self.kind {
            GoalKind::Make => format!("make {} at {place}", base.tile(self.tile)),
            GoalKind::Fill => format!("fill {place}"),
            GoalKind::Restore => format!("bring {} back to {place}", base.tile(self.tile)),
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bootstrapping => "bootstrapping",
            Self::Building => "building",
            Self::Collapsing => "collapsing",
            Self::SecondarySnake => "recovery by secondary snake",
            Self::Restoration => "recovery by restoration",
        })
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Base::TWO))
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.phase)?;
        self.goals.last().map_or(Ok(()), |goal| write!(f, ": {goal}"))
    }
}
