//! Finds where a game was lost.

mod chances;
mod effort;
mod find;
mod mistake;
mod playout;
mod turn;

use std::ops::ControlFlow;

use gridworks_game2048::record::History;

pub use chances::Chances;
use effort::Effort;
pub use mistake::Mistake;

/// A move is a mistake if the chance of survival falls by this many points out of 100.
const LEAST_POINTS_LOST: i32 = 15;
/// A loss is not bad luck alone if the last moves gave away this many points together.
const LEAST_POINTS_IN_SLIPS: i32 = 5;

/// The mistakes that mattered in a game. The same game always gets the same review.
/// ```
/// use std::ops::ControlFlow;
///
/// use gridworks_game2048::{Game, Size, record::History};
/// use gridworks_players::Review;
///
/// let mut history = History::new(Game::new(Size::new(4, 4)?, 1)?);
/// while let Some(direction) = history.game().random_move() {
///     history.apply(history.moving(direction)?.expect("the move is legal"))?;
/// }
/// let review = Review::of(&history, |_| ControlFlow::Continue(())).expect("nothing stopped it");
/// for mistake in review.mistakes() {
///     println!("move {}: {} was better than {}", mistake.number, mistake.better, mistake.played);
/// }
/// assert!(!review.mistakes().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: u64,
    mistakes: Vec<Mistake>,
    verdict: Verdict,
}

/// What ended a game, judging by its last moves: as many as a [`Chances::horizon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The game is not over.
    Unfinished,
    /// One of those moves was a mistake.
    Mistake,
    /// None was, but they took a needless risk.
    SmallSlips,
    /// They lost little or nothing.
    BadLuck,
}

/// How far a review has got.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct ReviewProgress(f64);

impl ReviewProgress {
    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(self) -> f64 {
        self.0
    }
}

impl Review {
    /// Reviews the moves that lead to the game as it stands, on all cores. Undone moves are left out.
    /// `progress` is called now and then; if it breaks, there is no review.
    pub fn of(
        history: &History,
        mut progress: impl FnMut(ReviewProgress) -> ControlFlow<()>,
    ) -> Option<Self> {
        let measured = find::measured_moves(history, |done| progress(ReviewProgress(done)));
        let mut mistakes = measured.continue_value()?;
        let (board, moves) = (history.game().board(), history.game().moves());
        let horizon = Effort::of(board).horizon;
        let late =
            mistakes.iter().filter(|it| it.number + horizon >= moves).map(Mistake::points_lost);
        let verdict = if !board.is_over() {
            Verdict::Unfinished
        } else if late.clone().any(|lost| lost >= LEAST_POINTS_LOST) {
            Verdict::Mistake
        } else if late.sum::<i32>() >= LEAST_POINTS_IN_SLIPS {
            Verdict::SmallSlips
        } else {
            Verdict::BadLuck
        };
        mistakes.retain(|mistake| mistake.points_lost() >= LEAST_POINTS_LOST);
        Some(Self { moves, mistakes, verdict })
    }

    /// How many moves the game has.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The mistakes, in the order in which they were made.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// What ended the game.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The review in two or three sentences.
    pub fn summary(&self) -> String {
        let moves =
            if self.moves == 1 { "1 move".to_owned() } else { format!("{} moves", self.moves) };
        let worst = self.mistakes.iter().max_by_key(|mistake| mistake.points_lost());
        let found = match (worst, self.mistakes.len()) {
            (None, _) => format!("No mistake that mattered in {moves}."),
            (Some(only), 1) => format!("1 mistake in {moves}, at move {}.", only.number),
            (Some(worst), count) => {
                format!("{count} mistakes in {moves}; the worst was move {}.", worst.number)
            }
        };
        let end = match (self.verdict, self.mistakes.last()) {
            _ if self.moves == 0 => return "There is no move to review.".to_owned(),
            (Verdict::Unfinished, _) => "The game is not over.".to_owned(),
            (Verdict::Mistake, Some(last)) => {
                format!("The game ended soon after the mistake at move {}.", last.number)
            }
            (Verdict::SmallSlips, _) => {
                "It was lost to a needless risk near the end, too small to list.".to_owned()
            }
            (_, Some(_)) => "The game recovered, and was lost by bad luck.".to_owned(),
            (_, None) => "The game was lost by bad luck alone.".to_owned(),
        };
        format!("{found} {end}")
    }
}
