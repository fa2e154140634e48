#![doc = include_str!("../README.md")]

mod advice;
mod best;
mod evaluation;
mod expectimax;
mod explain;
mod kind;
mod parallel;
mod parts;
mod random;
mod review;
mod risk;
mod run;
mod search;
mod snake;
mod view;

pub use advice::{Advice, Reason};
pub use best::Best;
#[cfg(feature = "make-book")]
#[doc(hidden)]
pub use best::make_book;
pub use evaluation::{Chances, Evaluation};
pub use expectimax::Expectimax;
use gridworks_game2048::Game;
pub use kind::{PlayerKind, UnknownPlayer};
pub use parts::fetch_parts_with;
pub use random::Random;
pub use review::{Mistake, Moment, Review, ReviewProgress, Verdict};
#[cfg(feature = "make-book")]
#[doc(hidden)]
pub use risk::learn_risk;
pub use run::{Run, RunError, Summary};
pub use search::{Depth, DepthError};
pub use snake::{Goal, GoalKind, Phase, Plan, Snake};

/// Something that chooses moves.
///
/// A player may remember things from one move to the next, so give each game a player of its own.
pub trait Player: Send {
    /// What to do in `game`. The advice names a legal move, unless the game is over or every
    /// move would pass the largest tile.
    fn advise(&mut self, game: &Game) -> Advice;
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn advise(&mut self, game: &Game) -> Advice {
        (**self).advise(game)
    }
}
