use gridworks_game2048::{Base, Board, Direction, Motion, Score, Spawn};
use gridworks_players::PlayerKind;

use crate::{Chances, Hint, Plan, ReviewView, Speed};

/// All that a front end shows. Scores are decimal text, since they can pass any integer type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// Grows each time that `board` is replaced, within one session.
    pub revision: u64,
    /// What the keys mean just now.
    pub mode: Mode,
    /// The board, or its preview while resizing. `score`, `moves` and `step` go with it.
    pub board: &'a Board,
    /// The base of the numbers. [`Base::tile`] gives each tile's.
    pub base: Base,
    /// The score, in that base.
    pub score: String,
    /// The best score on this size, in that base, among aided games if `aided` and else among
    /// unaided ones.
    pub best: String,
    /// Whether the user has had help in this game.
    pub aided: bool,
    /// Whether to tell of a win. That happens once in a game, until the next action.
    pub just_won: bool,
    /// Whether no move is left. A preview is never over, nor is a review's board.
    pub over: bool,
    /// How many moves led to this board.
    pub moves: u64,
    /// How many steps led to this board. A step is a move or a resize.
    pub step: usize,
    /// How many steps there are, with those that can be redone.
    pub steps: usize,
    /// Whether the user is only looking at this board, as in a review. Undo and redo then look too,
    /// and a move plays on from here in a copy of the game.
    pub looking: bool,
    /// The move that turned the last revision into this one, if a move did.
    pub last_move: Option<&'a LastMove>,
    /// Who gives hints and plays.
    pub player: PlayerKind,
    /// How fast autoplay goes.
    pub speed: Speed,
    /// Whether autoplay is on. It waits while a question, the help or a preview is shown.
    pub autoplay: bool,
    /// Whether autoplay is playing the game back, and not asking a player.
    pub replaying: bool,
    /// Whether the player is working on this board.
    pub thinking: bool,
    /// The hint for this board, or the move that autoplay is about to make.
    pub hint: Option<&'a Hint>,
    /// Each legal move's chance of survival. They come with a hint or after it, and not in autoplay.
    pub chances: Option<&'a Chances>,
    /// What the default player would do instead, if another player's hint differs from its own.
    pub objection: Option<&'a str>,
    /// Whether to suggest a review: the game is over, or is a replay.
    pub offers_review: bool,
    /// The game's review, if one has been asked for.
    pub review: Option<ReviewView<'a>>,
    /// Whether this game is a copy that [`Action::ReturnToReview`](crate::Action::ReturnToReview) leaves.
    pub can_return_to_review: bool,
    /// The snake's plan. During autoplay the last one stays until the next comes.
    pub plan: Option<&'a Plan>,
    /// What the user should know of the last action or opening. The next action clears it.
    pub notes: &'a [String],
    /// The game's number in the list of saved games, once it has one.
    pub number: Option<u64>,
    /// Whether every move of this game is saved. If not, the rest is written as soon as it
    /// can be, even after another game has been opened, for as long as the session lives.
    pub saved: bool,
    /// Why a game or the best scores are not being saved, for as long as that lasts.
    pub warning: Option<&'a str>,
}

/// What a session is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Moves slide the tiles.
    Playing,
    /// Moves change the size of a preview.
    Resizing,
    /// Only [`Action::Confirm`](crate::Action::Confirm) starts the new game.
    AskingNewGame,
    /// The keys are listed. An action closes the list and is carried out.
    Help,
    /// The user is looking through the game's mistakes. A move tries again, with new luck.
    Reviewing,
}

/// A move, as an animation needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastMove {
    /// Where the tiles slid.
    pub direction: Direction,
    /// Each tile that was on the board, and where it went.
    pub motions: Vec<Motion>,
    /// The tile that came afterwards.
    pub spawn: Spawn,
    /// What its merges scored, in the view's base.
    pub gained: String,
    merges: Score,
}

impl LastMove {
    pub(crate) fn new(before: &Board, direction: Direction, spawn: Spawn, base: Base) -> Self {
        let merges = before.clone().slide(direction).unwrap_or_default().score;
        let (motions, gained) = (before.motions(direction), base.score(&merges));
        Self { direction, motions, spawn, gained, merges }
    }

    pub(crate) fn rebase(&mut self, base: Base) {
        self.gained = base.score(&self.merges);
    }
}
