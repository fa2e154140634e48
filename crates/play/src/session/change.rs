//! Changing the game. Only steps that the user took back are ever replaced, and never those that
//! led to the end of a game: anything else goes on in a copy.

use gridworks_game2048::record::{Aid, Event};

use super::{Session, state::Win};
use crate::{
    Request,
    start::{Saving, aid},
};

impl Session {
    /// The one way in which the game changes, so that its record always agrees with it.
    pub(super) fn record(&mut self, event: Event) {
        if !self.is_spare && self.gives_up_an_ending(event) {
            self.is_spare = true;
            self.note_copy();
            self.create(self.save.number);
        }
        let (from, before) = (self.history.step(), self.history.game().board().clone());
        if let Err(error) = self.history.apply(event) {
            return self.refuse(error);
        }
        self.outbox.push(Request::Append(event));
        self.offer_score();
        if let Event::Move { .. } | Event::Resize { .. } = event {
            (self.is_spare, self.is_replay) = (false, false);
            self.drop_review();
        }
        if self.history.step() != from {
            self.show_step(from, &before);
        }
        if self.win == Win::NotYet && self.history.game().board().has_won() {
            self.win = if self.last_move.is_some() { Win::Announcing } else { Win::Announced };
        }
    }

    /// Whether `event` takes back the move that ended the game, or replaces steps that led to an end.
    fn gives_up_an_ending(&self, event: Event) -> bool {
        let history = &self.history;
        // Only a resize can follow a board with no move, so no other board needs a look.
        let is_ending = |step| {
            !matches!(history.event(step), Some(Event::Move { .. }))
                && history.game_at(step).is_some_and(|game| game.board().is_over())
        };
        match event {
            Event::Undo(_) => is_ending(history.step()),
            Event::Move { .. } | Event::Resize { .. } => {
                (history.step() + 1..=history.steps()).any(is_ending)
            }
            _ => false,
        }
    }

    /// Makes the board that is being looked at the one to play on. Unless it is the last, that
    /// takes an aided copy without the later steps. A copy from a review has new luck.
    pub(super) fn play_on(&mut self) {
        let Some(shown) = self.looking.take() else { return };
        let was_reviewing = self.is_reviewing;
        if shown.step() == shown.steps() {
            self.leave_review();
            if shown.step() > self.history.step() {
                self.record(Event::Redo(shown.step() - self.history.step()));
            }
            return self.revise();
        }
        let fresh = self.luck.next_game();
        let mut copy = shown.branch(if was_reviewing { fresh } else { shown.start().seed() });
        aid(&mut copy, Aid::Undo);
        copy.apply(Event::Base(self.history.base())).expect("a base is never refused");
        let left = std::mem::replace(&mut self.history, copy);
        if was_reviewing {
            self.remember_original(left, shown.step());
        }
        self.note_copy();
        self.enter(Saving::New { copy_of: self.save.number });
        self.is_replay = false;
    }

    fn note_copy(&mut self) {
        if let Some(number) = self.save.number {
            self.note(format!("this is a copy; game {number} is left as it was"));
        }
    }

    /// Has the game saved as a new one.
    pub(super) fn create(&mut self, copy_of: Option<u64>) {
        self.save.number = None;
        self.outbox.push(Request::Create { history: Box::new(self.history.clone()), copy_of });
    }

    pub(super) fn offer_score(&mut self) {
        if self.best_scores.offer(&self.history) {
            self.outbox.push(Request::SaveBestScores);
        }
    }
}
