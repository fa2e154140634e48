use std::ops::Range;

use gridworks_game2048::{Board, Board4, Direction};

use super::{effort::Effort, playout, stand_in};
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
        let Effort { horizon, games } = Effort::of(board);
        match Board4::try_from(board) {
            Ok(packed) => Self::new(board, stand_in::chances(packed, horizon)),
            Err(_) => Self::new(board, playout::chances(board, &games)),
        }
    }

    /// A much quicker estimate: by the learned risk on 4x4, and elsewhere by these few `games`.
    pub(crate) fn rough(board: &Board, games: Range<u64>) -> Self {
        let survival = |risk: Option<f32>| Some(f64::from(1.0 - risk?).max(0.0));
        match Board4::try_from(board) {
            Ok(packed) => Self::new(board, risks(packed).map(survival)),
            Err(_) => Self::new(board, playout::chances(board, &games)),
        }
    }

    fn new(board: &Board, chances: [Option<f64>; 4]) -> Self {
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
