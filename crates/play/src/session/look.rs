//! Looking through a game. That is done in a copy of its history, so nothing is recorded.

use gridworks_game2048::{
    Board,
    record::{Event, History},
};

use super::Session;
use crate::LastMove;

impl Session {
    /// The history whose board is shown.
    pub(super) fn shown(&self) -> &History {
        self.looking.as_ref().unwrap_or(&self.history)
    }

    /// Shows the board at `step`, or as near as can be. If that is another board, assistance stops.
    pub(super) fn go_to(&mut self, step: usize) {
        if step.min(self.history.steps()) != self.shown().step() {
            self.stop_assisting();
            self.look_at(step);
        }
    }

    /// Outside a review, looking ends at the game's own board.
    pub(super) fn look_at(&mut self, step: usize) {
        let (from, before) = (self.shown().step(), self.shown().game().board().clone());
        if step.min(self.history.steps()) == self.history.step() && !self.is_reviewing {
            self.looking = None;
        } else {
            seek(self.looking.get_or_insert_with(|| self.history.clone()), step);
        }
        self.show_step(from, &before);
    }

    /// Another step is shown now than `from`, where the board was `before`.
    pub(super) fn show_step(&mut self, from: usize, before: &Board) {
        self.revise();
        self.drop_advice();
        if self.shown().step() == from + 1
            && let Some(Event::Move { direction, spawn }) = self.history.event(from)
        {
            self.last_move = Some(LastMove::new(before, direction, spawn, self.history.base()));
        }
    }
}

/// Takes a history that is never saved to `step`, or as near as can be.
pub(super) fn seek(history: &mut History, step: usize) {
    let (from, to) = (history.step(), step.min(history.steps()));
    let event = if to < from { Event::Undo(from - to) } else { Event::Redo(to - from) };
    history.apply(event).expect("that step is there");
}
