//! Finds where a game was lost.

mod look;
mod mistake;
mod timeline;
mod turn;

use std::ops::ControlFlow;

use gridworks_game2048::record::History;

use crate::{Chances, evaluation::points};
use look::{LEAST_POINTS_IN_A_SLIP, Look, looks};
pub use mistake::Mistake;
pub use timeline::Moment;
use timeline::Timeline;
use turn::turns;

/// A move is a mistake if the chance of survival falls by this many points out of 100.
const LEAST_POINTS_IN_A_MISTAKE: i32 = 15;
/// Accuracy is a share of at least this stake, so that a game with no danger is not judged on crumbs.
const LEAST_STAKE: f64 = 0.1;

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
    blamed: Option<Mistake>,
    accuracy: Option<f64>,
    timeline: Vec<Moment>,
}

/// What ended a game, judging by its last moves: as many as a [`Chances::horizon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The game is not over.
    Unfinished,
    /// One of those moves was a mistake.
    Mistake,
    /// None was, but one lost 5 points or more.
    SmallSlips,
    /// Each lost less than that.
    BadLuck,
}

impl Verdict {
    /// Its name in JSON: `unfinished`, `mistake`, `small_slips` or `bad_luck`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Mistake => "mistake",
            Self::SmallSlips => "small_slips",
            Self::BadLuck => "bad_luck",
        }
    }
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
        let mut report = |done: f64| progress(ReviewProgress(done));
        let (game, steps) = (history.game(), history.step());
        let mut timeline = Timeline::new(steps);
        let turns = turns(history, &mut timeline, |done| report(0.05 * done)).continue_value()?;
        let looks = looks(&turns, steps, |done| report(0.05 + 0.95 * done)).continue_value()?;
        for Look { turn, chances, .. } in &looks {
            let (step, number) = (turn.step, turn.number - 1);
            timeline.add(Moment { step, number, chance: chances.highest() });
        }
        let (moves, now) = (game.moves(), Chances::of(game.board()));
        let timeline =
            timeline.ending_with(Moment { step: steps, number: moves, chance: now.highest() });

        let mut mistakes: Vec<Mistake> = looks.iter().filter_map(Mistake::of).collect();
        let late = mistakes.iter().filter(|mistake| mistake.number + now.horizon() >= moves);
        let last_to_lose = |least: i32| late.clone().rfind(|it| it.points_lost() >= least).cloned();
        let (verdict, blamed) = if !game.board().is_over() {
            (Verdict::Unfinished, None)
        } else if let Some(mistake) = last_to_lose(LEAST_POINTS_IN_A_MISTAKE) {
            (Verdict::Mistake, Some(mistake))
        } else if let Some(slip) = last_to_lose(LEAST_POINTS_IN_A_SLIP) {
            (Verdict::SmallSlips, Some(slip))
        } else {
            (Verdict::BadLuck, None)
        };
        mistakes.retain(|mistake| mistake.points_lost() >= LEAST_POINTS_IN_A_MISTAKE);
        let accuracy = (moves > 0).then(|| accuracy(&looks));
        Some(Self { moves, mistakes, verdict, blamed, accuracy, timeline })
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

    /// The move that the verdict blames: the last mistake, or with [`Verdict::SmallSlips`] the last
    /// slip, which is too small to be among the [`mistakes`](Self::mistakes).
    pub fn blamed(&self) -> Option<&Mistake> {
        self.blamed.as_ref()
    }

    /// The share of the chance at stake that the moves kept, from 0 to 1, unless there was no move.
    ///
    /// What a move has at stake is the gap between its board's highest and lowest chances. So always
    /// playing the safest move gives 1, and always playing the most dangerous gives 0.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy
    }

    /// The chance over the game, in order, up to the game as it stands. A long game is thinned to
    /// 1,000 moments, of which each is the worst of its stretch.
    pub fn timeline(&self) -> &[Moment] {
        &self.timeline
    }

    /// The review in three sentences.
    pub fn summary(&self) -> String {
        let Some(accuracy) = self.accuracy else { return "There is no move to review.".to_owned() };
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
        let end = match (self.verdict, &self.blamed) {
            (Verdict::Unfinished, _) => "The game is not over.".to_owned(),
            (Verdict::Mistake, Some(last)) => {
                format!("The game ended soon after the mistake at move {}.", last.number)
            }
            (_, Some(Mistake { number, better, played, .. })) => format!(
                "The game ended soon after a slip at move {number}, where {better} was safer than {played}."
            ),
            _ if worst.is_some() => "The game recovered, and was lost by bad luck.".to_owned(),
            _ => "The game was lost by bad luck alone.".to_owned(),
        };
        // In a long game a mistake costs under half a point, but 100% would deny it.
        let most = if worst.is_some() { 99 } else { 100 };
        format!("Accuracy {}%. {found} {end}", points(accuracy).min(most))
    }
}

fn accuracy(looks: &[Look<'_>]) -> f64 {
    let add = |sums: (f64, f64), (loss, stake): (f64, f64)| (sums.0 + loss, sums.1 + stake);
    let (loss, stake) = looks.iter().map(Look::loss_and_stake).fold((0.0, 0.0), add);
    (1000.0 * (1.0 - loss / stake.max(LEAST_STAKE))).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::{Direction, Game};

    use super::*;

    #[test]
    fn a_game_with_a_mistake_is_never_told_as_flawless() {
        let board = "2 4 16 4/2 16 128 8/8 64 16 2/4 8 4 16".parse().unwrap();
        let mut history = History::new(Game::from_board(board, 1));
        history.apply(history.moving(Direction::Down).unwrap().unwrap()).unwrap();
        let review = Review::of(&history, |_| ControlFlow::Continue(())).unwrap();
        let summary = Review { accuracy: Some(0.998), ..review }.summary();
        assert!(summary.starts_with("Accuracy 99%. 1 mistake"), "{summary}");
    }
}
