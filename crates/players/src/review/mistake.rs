use gridworks_game2048::{Board, Direction};

/// A move that left a much smaller chance of survival than another would have.
/// Both chances are those that [`Chances`](crate::Chances) gives for the board.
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
    /// A better one.
    pub better: Direction,
    /// The chance of surviving after the played move, from 0 to 1.
    pub chance_played: f64,
    /// The chance of surviving after the better one.
    pub chance_better: f64,
    /// How many more moves count as surviving.
    pub horizon: u64,
}

impl Mistake {
    /// How far the chance of survival fell, in whole points out of 100.
    pub fn points_lost(&self) -> i32 {
        (100.0 * self.chance_better).round() as i32 - (100.0 * self.chance_played).round() as i32
    }
}
