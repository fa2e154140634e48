//! Reviewing a game in the background, and what a front end shows of that.

use std::io;

use gridworks_game2048::record::History;
use gridworks_players::{Mistake, Review};

use crate::{
    SavedGame,
    worker::{Wake, Worker},
};

/// A review that is under way or done. It lasts until a new step changes the game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ReviewView<'a> {
    /// Whether the view's board is the review's, and not the game's own.
    pub is_open: bool,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
    /// The review, once it is done.
    pub result: Option<&'a Review>,
    /// The index of the mistake that was made on the view's board, while the review is open.
    pub shown: Option<usize>,
    step: usize,
}

impl<'a> ReviewView<'a> {
    /// The mistakes in the order in which they were made. There are none until the review is done.
    pub fn mistakes(&self) -> &'a [Mistake] {
        self.result.map_or(&[], Review::mistakes)
    }

    /// The mistake that is [`shown`](Self::shown).
    pub fn mistake(&self) -> Option<&'a Mistake> {
        self.mistakes().get(self.shown?)
    }

    /// The index of the last mistake before the view's board.
    pub fn previous(&self) -> Option<usize> {
        self.mistakes().iter().rposition(|mistake| mistake.step < self.step)
    }

    /// The index of the first mistake after the view's board.
    pub fn next(&self) -> Option<usize> {
        self.mistakes().iter().position(|mistake| mistake.step > self.step)
    }
}

/// A reviewed game, as it was when the user left it to play on from `step` in a copy.
pub(crate) struct Original {
    pub(crate) game: SavedGame,
    pub(crate) history: History,
    pub(crate) reviewer: Reviewer,
    pub(crate) step: usize,
}

enum Status {
    Working { progress: f64 },
    Done(Review),
}

/// One game's review, and the thread that works it out.
#[derive(Default)]
pub(crate) struct Reviewer {
    status: Option<Status>,
    worker: Option<Worker<History, Status>>,
}

impl Reviewer {
    /// Starts to review `history` up to its present step, unless there is a review already.
    pub(crate) fn start(&mut self, history: &History, wake: &Wake) -> io::Result<()> {
        if self.status.is_none() {
            self.worker.insert(spawn_reviewer()?).ask(history.clone(), wake.clone());
            self.status = Some(Status::Working { progress: 0.0 });
        }
        Ok(())
    }

    /// Drops the review, and stops any work on it.
    pub(crate) fn clear(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn result(&self) -> Option<&Review> {
        if let Some(Status::Done(review)) = &self.status { Some(review) } else { None }
    }

    /// Whether the review has got any further.
    pub(crate) fn receive(&mut self) -> bool {
        let Some(status) = self.worker.as_ref().and_then(Worker::take_answer) else { return false };
        self.status = Some(status);
        true
    }

    /// The review as it is seen from the board after `step` steps.
    pub(crate) fn view(&self, step: usize, is_open: bool) -> Option<ReviewView<'_>> {
        let progress = match self.status.as_ref()? {
            Status::Working { progress } => *progress,
            Status::Done(_) => 1.0,
        };
        let result = self.result();
        let shown = result
            .filter(|_| is_open)
            .and_then(|review| review.mistakes().iter().position(|mistake| mistake.step == step));
        Some(ReviewView { is_open, progress, result, shown, step })
    }
}

fn spawn_reviewer() -> io::Result<Worker<History, Status>> {
    Worker::spawn("review", |history: History, reply| {
        let report = |progress| reply.send(Status::Working { progress });
        if let Some(review) = Review::of(&history, |progress| report(progress.fraction())) {
            _ = reply.send(Status::Done(review));
        }
    })
}
