//! Looking through a reviewed game. That is done in a copy of its history, so nothing is recorded.

use std::mem;

use gridworks_game2048::Direction;
use gridworks_game2048::record::{Aid, Event, History};

use super::Session;
use crate::{ReviewView, Start, review::Original};

impl Session {
    /// The history whose board is shown: the review's while that is open, and else the game's own.
    pub(super) fn shown(&self) -> &History {
        self.review_position.as_ref().unwrap_or(&self.history)
    }

    pub(super) fn is_reviewing(&self) -> bool {
        self.review_position.is_some()
    }

    pub(super) fn review_view(&self) -> Option<ReviewView<'_>> {
        self.reviewer.view(self.shown().step(), self.is_reviewing())
    }

    /// Whether the game has ended, or is a replay that the user has not added to.
    pub(super) fn offers_review(&self) -> bool {
        let history = &self.history;
        let is_replay =
            history.aids().any(|aid| aid == Aid::Import) && self.recorded_steps == history.steps();
        let is_wanted = history.game().board().is_over() || (is_replay && self.original.is_none());
        is_wanted && history.steps() > 0 && !self.is_reviewing()
    }

    /// Reviews all the steps, with those that can be redone, so that a replay may stand anywhere.
    pub(super) fn open_review(&mut self) {
        if self.is_reviewing() {
            return;
        }
        let mut whole = self.history.clone();
        let redo_all = Event::Redo(whole.steps() - whole.step());
        whole.apply(redo_all).expect("these steps can be redone");
        if let Err(error) = self.reviewer.start(&whole, &self.wake) {
            return self.refuse(format!("the review cannot start: {error}"));
        }
        self.stop_assisting();
        self.recorded_steps = self.history.steps();
        self.review_position = Some(self.history.clone());
        self.revise();
        self.show_mistake(0);
    }

    /// Goes back to the game's own board. A review that is not done yet is given up.
    pub(super) fn close_review(&mut self) {
        if self.review_position.take().is_some() {
            if self.reviewer.result().is_none() {
                self.reviewer.clear();
            }
            self.stop_assisting();
            self.revise();
        }
    }

    pub(super) fn show_mistake(&mut self, index: usize) {
        let mistake = self.reviewer.result().and_then(|review| review.mistakes().get(index));
        if let Some(step) = mistake.map(|mistake| mistake.step) {
            self.open_review();
            self.jump_to(step);
        }
    }

    /// Whether the review has got any further. When it is done, its first mistake is shown,
    /// unless the user is busy with something else.
    pub(super) fn receive_review(&mut self) -> bool {
        let has_news = self.reviewer.receive();
        let is_waiting = self.is_reviewing()
            && self.shown().step() == self.history.step()
            && !self.autoplay.is_on;
        if has_news && is_waiting {
            self.show_mistake(0);
        }
        has_news
    }

    /// Plays on from the review's board with a move, if that move is legal there.
    pub(super) fn play_on_with(&mut self, direction: Direction) {
        if self.shown().game().board().legal_moves().contains(direction) {
            self.play_on();
            self.slide(direction);
        }
    }

    /// Leaves the review for a game at its board. That is a copy, unless no step would be replaced.
    pub(super) fn play_on(&mut self) {
        let mut copy = self.shown().clone();
        self.close_review();
        if [copy.step(), self.history.step()] == [self.history.steps(); 2] {
            return;
        }
        copy.apply(Event::Base(self.history.base())).expect("a base is never refused");
        let original = self.storage.saved_game().map(|game| Original {
            game,
            history: self.history.clone(),
            reviewer: mem::take(&mut self.reviewer),
            step: copy.step(),
        });
        let notes = original
            .iter()
            .map(|it| format!("this is a copy; game {} is left as it was", it.game.number));
        let start = Start::unsaved(copy, notes.collect());
        self.switch(start).expect("only a saved game can fail to open");
        self.original = original;
    }

    /// Leaves a copy that [`Session::play_on`] made, for the board of the review where it began.
    pub(super) fn return_to_review(&mut self) {
        let Some(Original { game, history, reviewer, step }) = self.original.take() else { return };
        let number = game.number;
        if let Err(error) = self.switch(Start::saved(game)) {
            return self.refuse(format!("game {number} cannot be opened: {error}"));
        }
        // It may have been played elsewhere in the meantime.
        if self.history == history {
            self.reviewer = reviewer;
        }
        self.open_review();
        self.jump_to(step);
    }

    /// Goes to `step` with no animation, even if it is the next one.
    fn jump_to(&mut self, step: usize) {
        self.go_to(step);
        self.last_move = None;
    }
}
