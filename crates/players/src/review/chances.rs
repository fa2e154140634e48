use gridworks_game2048::{Board, Direction};

use super::{
    effort::Effort,
    playout::{Sample, chance},
};

/// Each legal move's chance of survival, by the measure that a [`Review`](crate::Review) uses.
///
/// The move is made in 200 seeded games, and a quick search plays on. The chance is the share of
/// those games that last another [`horizon`](Self::horizon) moves. A board always gets the same chances.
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
    /// Plays out every legal move. On 4x4 that takes about a tenth of a second.
    pub fn of(board: &Board) -> Self {
        let chances = Direction::ALL.map(|direction| chance(board, direction, Sample::Full));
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
}
