use gridworks_game2048::{Board, Direction};

use super::look::Look;
use crate::evaluation::points;

/// A move that left a smaller chance of survival than the hint would have.
/// The hint and both chances are those of the board's [`Evaluation`](crate::Evaluation).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number in the game, from 1.
    pub number: u64,
    /// How many steps of the history came before it. A resize is a step too.
    pub step: usize,
    /// The board before the move.
    pub board: Board,
    /// The move that was played.
    pub played: Direction,
    /// The hint, which was better.
    pub better: Direction,
    /// The chance of surviving after the played move, from 0 to 1.
    pub chance_played: f64,
    /// The chance of surviving after the better one.
    pub chance_better: f64,
    /// How many more moves count as surviving.
    pub horizon: u64,
}

impl Mistake {
    /// The played move beside the hint, however little it lost, if the look went as far as a hint.
    pub(super) fn of(&Look { turn, chances, hint }: &Look<'_>) -> Option<Self> {
        let better = hint?;
        Some(Self {
            number: turn.number,
            step: turn.step,
            board: turn.board.clone(),
            played: turn.played,
            better,
            chance_played: chances.get(turn.played)?,
            chance_better: chances.get(better)?,
            horizon: chances.horizon(),
        })
    }

    /// How far the chance of survival fell, in whole points out of 100.
    pub fn points_lost(&self) -> i32 {
        points(self.chance_better) - points(self.chance_played)
    }
}
