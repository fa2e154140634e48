//! A game's review, ready to be shown.

use gridworks_game2048::Direction;
use gridworks_players as players;
use serde::{Deserialize, Serialize};

/// Where a game was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The verdict, in a few sentences.
    pub summary: String,
    /// The mistakes that mattered, in the order in which they were made.
    pub mistakes: Vec<Mistake>,
    /// How well the game was played, from 0 to 1, if any move had a choice.
    pub accuracy: Option<f64>,
    /// The move that the verdict blames. It may be too small a slip to be among the mistakes.
    pub blamed: Option<Mistake>,
    /// The chance of survival over the game: some of its steps, each with the chance there.
    pub timeline: Vec<(usize, f64)>,
}

/// A move that left a smaller chance of survival than another would have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's number in the game, from 1.
    #[serde(rename = "move")]
    pub number: u64,
    /// How many steps came before it.
    pub step: usize,
    /// The move that was played.
    pub played: Direction,
    /// A better one.
    pub better: Direction,
    /// The chance of surviving after the played move, from 0 to 1.
    pub chance_played: f64,
    /// The chance of surviving after the better one.
    pub chance_better: f64,
    /// How many more moves count as surviving.
    pub horizon: u64,
}

/// A review that is under way or done. It lasts until a new step changes the game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ReviewView<'a> {
    /// Whether the user is in the review. Its mistakes stay marked after it is closed.
    pub is_open: bool,
    /// The share of the work that is done, from 0 to 1.
    pub progress: f64,
    /// The review, once it is done.
    pub result: Option<&'a Review>,
    pub(crate) step: usize,
}

impl Review {
    pub(crate) fn new(review: &players::Review) -> Self {
        Self {
            summary: review.summary(),
            mistakes: review.mistakes().iter().map(Mistake::new).collect(),
            accuracy: review.accuracy(),
            blamed: review.blamed().map(Mistake::new),
            timeline: review.timeline().iter().map(|moment| (moment.step, moment.chance)).collect(),
        }
    }
}

impl Mistake {
    fn new(mistake: &players::Mistake) -> Self {
        let &players::Mistake {
            number,
            step,
            played,
            better,
            chance_played,
            chance_better,
            horizon,
            ..
        } = mistake;
        Self { number, step, played, better, chance_played, chance_better, horizon }
    }
}

impl<'a> ReviewView<'a> {
    /// The mistakes. There are none until the review is done.
    pub fn mistakes(&self) -> &'a [Mistake] {
        self.result.map_or(&[], |review| &review.mistakes)
    }

    /// The index of the mistake that was made on the view's board, while the review is open.
    pub fn shown(&self) -> Option<usize> {
        self.mistakes().iter().position(|it| it.step == self.step).filter(|_| self.is_open)
    }

    /// The mistake that is [`shown`](Self::shown).
    pub fn mistake(&self) -> Option<&'a Mistake> {
        self.mistakes().get(self.shown()?)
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
