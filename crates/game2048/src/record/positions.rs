use std::iter;

use super::{Event, History};
use crate::Game;

impl History {
    /// The game at its start and after each step, up to the game as it stands.
    /// Steps that were taken back are left out.
    /// ```
    /// use gridworks_game2048::{Board, Direction, Game, record::History};
    ///
    /// let mut history = History::new(Game::from_board(Board::from_rows(&[[2, 2, 0]])?, 7));
    /// history.apply(history.moving(Direction::Left)?.expect("a legal move"))?;
    /// let scores: Vec<u128> = history.positions().map(|game| game.score().points()).collect();
    /// assert_eq!(scores, [0, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Game> {
        let mut events = (0..self.step()).filter_map(|step| self.event(step));
        iter::successors(Some(self.start().clone()), move |game| {
            let mut game = game.clone();
            // Every step was checked when it was taken, so none fails here.
            match events.next()? {
                Event::Move { direction, spawn } => game.replay(direction, spawn).ok()?,
                Event::Resize { size, .. } => _ = game.resize(size).ok()?,
                _ => {}
            }
            Some(game)
        })
    }
}
