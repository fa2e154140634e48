use gridworks_game2048::{Base, Direction};
use gridworks_players::PlayerKind;

use crate::Speed;

/// What the user can ask for. One that cannot be done just now does nothing, and one that has no
/// part in resizing discards the preview, unless it only sets the base, the player or the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Slides the tiles. While resizing, up and right add a row or a column, and down and left
    /// remove one. While looking, it plays on from the board that is shown, as [`Action::Confirm`] does.
    Move(Direction),
    /// Takes back a move or a resize. A finished game stays as it is, and play goes on in a copy.
    /// While [looking](crate::View::looking), it only looks one step back.
    Undo,
    /// Takes it again. While looking, it only looks one step on.
    Redo,
    /// Looks at the board after this many steps, or as near as can be. It changes nothing.
    GoTo(usize),
    /// Shows the numbers in this base.
    SetBase(Base),
    /// Starts resizing, or keeps the preview.
    Resize,
    /// Asks whether to start a new game of the present size.
    NewGame,
    /// Starts the new game that was asked about, keeps the preview, or closes the help or the news
    /// of a win. While looking, it plays on from the board that is shown, in a copy of the game.
    Confirm,
    /// Goes back to playing, and discards any preview. While playing, it stops autoplay and closes
    /// the news of a win. While looking, it goes back to the game's own board.
    Cancel,
    /// Shows the keys.
    Help,
    /// Asks the player for one move, without making it.
    Hint,
    /// Switches autoplay on or off. While looking, it plays the game back. Otherwise the player moves.
    SetAutoplay(bool),
    /// Chooses who gives hints and plays.
    SetPlayer(PlayerKind),
    /// Chooses how fast autoplay goes.
    SetSpeed(Speed),
    /// Opens a review of the game, which shows its first mistake as soon as that is known. It only looks.
    Review,
    /// Shows the board before the mistake with this index in
    /// [`ReviewView::mistakes`](crate::ReviewView::mistakes), opening the review if it is closed.
    ShowMistake(usize),
    /// Leaves a copy that was played on from a review, and opens that review where it was left.
    ReturnToReview,
}
