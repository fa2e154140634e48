use std::ops::Range;

use gridworks_game2048::{Board, Board4, Direction};

use super::{effort::Effort, playout};
use crate::risk::risks;

/// Each legal move's chance: how often the default player survives another
/// [`horizon`](Self::horizon) moves after it. A board always gets the same chances.
/// ```
/// use gridworks_game2048::Direction::{Left, Right};
///
/// let board = "2 4 8 16/32 64 128 256/4 8 16 32/. 512 1024 2048".parse()?;
/// let chances = gridworks_players::Chances::of(&board);
/// assert!(chances.get(Left).is_some() && chances.get(Right).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    chances: [Option<f64>; 4],
    horizon: u64,
}

impl Chances {
    /// Estimates them. An [`Evaluation`](crate::Evaluation) has the hint that goes with them too.
    pub fn of(board: &Board) -> Self {
        Self::from_games(board, Effort::of(board).games)
    }

    /// On 4x4 the risk is learned. On other boards it is estimated by playing these `games`.
    pub(crate) fn from_games(board: &Board, games: Range<u64>) -> Self {
        let chances = match Board4::try_from(board) {
            Ok(packed) => risks(packed).map(|risk| Some(f64::from(1.0 - risk?).max(0.0))),
            Err(_) => Direction::ALL.map(|direction| playout::chance(board, direction, &games)),
        };
        let chances = chances.map(|chance| Some((1000.0 * chance?).round() / 1000.0));
        Self { chances, horizon: Effort::of(board).horizon }
    }

    /// The chance after `direction`, from 0 to 1, if that move is legal.
    pub fn get(&self, direction: Direction) -> Option<f64> {
        self.chances[direction as usize]
    }

    /// Each legal move with its chance, in `LURD` order.
    pub fn iter(&self) -> impl Iterator<Item = (Direction, f64)> + Clone {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.get(direction)?)))
    }

    /// How many more moves count as surviving: 100, or fewer on a board of under 16 cells.
    pub fn horizon(&self) -> u64 {
        self.horizon
    }

    /// The chance after the best move, which is 0 if there is no move.
    pub(crate) fn highest(&self) -> f64 {
        self.iter().map(|(_, chance)| chance).fold(0.0, f64::max)
    }
}

/// A chance as it is shown, in whole points out of 100.
pub(crate) fn points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}
