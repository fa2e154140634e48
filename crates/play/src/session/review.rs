//! A review: looking through a game with its mistakes marked.

use std::fmt::Display;

use gridworks_game2048::record::History;

use super::{
    Session,
    look::seek,
    state::{Original, ReviewStatus},
};
use crate::{Lane, Request, Review, ReviewView, Start, job::Task};

impl Session {
    pub(super) fn review_view(&self) -> Option<ReviewView<'_>> {
        let (progress, result) = match self.review.as_ref()? {
            ReviewStatus::Working { progress } => (*progress, None),
            ReviewStatus::Done(review) => (1.0, Some(review)),
        };
        Some(ReviewView { is_open: self.is_reviewing, progress, result, step: self.shown().step() })
    }

    pub(super) fn offers_review(&self) -> bool {
        let is_wanted = self.is_replay || self.history.game().board().is_over();
        is_wanted && self.history.steps() > 0 && !self.is_reviewing
    }

    /// Reviews all the steps, with those that can be redone, so that a replay may stand anywhere.
    pub(super) fn open_review(&mut self) {
        if self.is_reviewing {
            return;
        }
        if self.review.is_none() {
            let mut whole = self.history.clone();
            seek(&mut whole, usize::MAX);
            self.outbox.ask(Task::Review, whole);
            self.review = Some(ReviewStatus::Working { progress: 0.0 });
        }
        self.is_reviewing = true;
        self.stop_assisting();
        self.look_at(self.history.step());
        self.last_move = None;
        self.show_mistake(0);
    }

    /// Goes back to the game's own board.
    pub(super) fn close_review(&mut self) {
        self.leave_review();
        self.looking = None;
        self.revise();
    }

    /// A review that is not done yet is given up.
    pub(super) fn leave_review(&mut self) {
        self.is_reviewing = false;
        self.stop_assisting();
        if let Some(ReviewStatus::Working { .. }) = self.review {
            self.drop_review();
        }
    }

    pub(super) fn drop_review(&mut self) {
        self.review = None;
        self.outbox.forget(Lane::Review);
    }

    pub(super) fn show_mistake(&mut self, index: usize) {
        let mistake = self.review_view().and_then(|review| review.mistakes().get(index));
        if let Some(step) = mistake.map(|mistake| mistake.step) {
            self.open_review();
            self.jump_to(step);
        }
    }

    /// Shows the first mistake, unless the user is busy with something else.
    pub(super) fn receive_review(&mut self, review: Review) {
        self.review = Some(ReviewStatus::Done(review));
        if self.shown().step() == self.history.step() && !self.autoplay.is_on && !self.is_resizing()
        {
            self.show_mistake(0);
        }
    }

    pub(super) fn remember_original(&mut self, history: History, step: usize) {
        let review = self.review.take().filter(|review| matches!(review, ReviewStatus::Done(_)));
        self.original = self.save.number.map(|number| Original { number, history, review, step });
    }

    pub(super) fn return_to_review(&mut self) {
        if let Some(Original { number, .. }) = self.original {
            self.outbox.push(Request::Reopen(number));
        }
    }

    /// Takes the game that a [`Request::Reopen`] asked for, and opens its review where it was left.
    pub fn reopen(&mut self, game: Result<Start, impl Display>) {
        let Some(Original { number, history, review, step }) = self.original.take() else { return };
        match game {
            Ok(start) => self.switch(start),
            Err(error) => return self.refuse(format!("game {number} cannot be opened: {error}")),
        }
        // It may have been played elsewhere in the meantime.
        if self.history == history {
            self.review = review;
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
