//! A game's review, as JSON for the page.

use gridworks_play::ReviewView;
use gridworks_players::{Mistake, Review};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct ReviewData {
    /// Whether the board is the review's. The mistakes stay marked after it is closed.
    open: bool,
    /// From 0 to 1.
    progress: f64,
    /// `None` until the review is done.
    summary: Option<String>,
    mistakes: Vec<MistakeData>,
    /// The index of the mistake that was made on this board.
    shown: Option<usize>,
    has_previous: bool,
    has_next: bool,
}

#[derive(Debug, Serialize)]
struct MistakeData {
    #[serde(rename = "move")]
    number: u64,
    step: usize,
    played: &'static str,
    better: &'static str,
    chance_played: f64,
    chance_better: f64,
    horizon: u64,
}

impl ReviewData {
    pub(crate) fn new(review: &ReviewView<'_>) -> Self {
        Self {
            open: review.is_open,
            progress: review.progress,
            summary: review.result.map(Review::summary),
            mistakes: review.mistakes().iter().map(MistakeData::new).collect(),
            shown: review.shown,
            has_previous: review.previous().is_some(),
            has_next: review.next().is_some(),
        }
    }
}

impl MistakeData {
    fn new(mistake: &Mistake) -> Self {
        Self {
            number: mistake.number,
            step: mistake.step,
            played: mistake.played.name(),
            better: mistake.better.name(),
            chance_played: mistake.chance_played,
            chance_better: mistake.chance_better,
            horizon: mistake.horizon,
        }
    }
}
