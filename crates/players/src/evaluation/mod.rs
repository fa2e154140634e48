//! The one evaluation that hints, chances and reviews all come from.

mod chances;
mod effort;
mod playout;
mod stand_in;
mod tally;

use gridworks_game2048::{Board, Game};

use crate::{Advice, Best, Player, Reason};
pub use chances::Chances;
pub(crate) use chances::points;
pub(crate) use effort::{Effort, empty_cells, is_safe};

/// The default player also plays for what lies past the horizon, so its move stands as the hint
/// unless another's chance is higher by more than this.
const TOLERANCE: f64 = 0.045;

/// The default hint for a board, and each move's chance. The hint's chance is within 5 points of
/// the highest, and a board always gets the same evaluation.
/// ```
/// use gridworks_game2048::Direction::{Down, Up};
///
/// let board = "512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2".parse()?;
/// let evaluation = gridworks_players::Evaluation::of(&board);
/// assert_eq!(evaluation.advice().best(), Some(Up));
/// assert!(evaluation.chances().get(Down) < Some(0.1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    advice: Advice,
    chances: Chances,
}

impl Evaluation {
    /// Evaluates a board, on the calling thread.
    pub fn of(board: &Board) -> Self {
        let chances = Chances::of(board);
        let advice = Best::default().advise(&Game::from_board(board.clone(), 0));
        let chance = advice.best().and_then(|best| chances.get(best));
        if chance.is_none_or(|chance| chances.highest() - chance <= TOLERANCE) {
            return Self { advice, chances };
        }
        Self { advice: Advice::from_values(chances.iter()).because(Reason::Safety), chances }
    }

    /// The hint.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Each legal move's chance.
    pub fn chances(&self) -> &Chances {
        &self.chances
    }

    /// If another player's advice for the same board is not the hint, a sentence that says so.
    pub fn objection(&self, other: &Advice) -> Option<String> {
        let (hint, other) = (self.advice.best()?, other.best()?);
        let [ours, theirs] = [self.chances.get(hint)?, self.chances.get(other)?].map(points);
        (hint != other).then(|| {
            format!(
                "The default player would play {hint}: its chance is {ours}%, against {theirs}% after {other}."
            )
        })
    }
}
