//! What a tab can ask for, as JSON has it.

use gridworks_game2048::{Base, Direction};
use serde::Deserialize;

use super::refusal::Refusal;
use crate::{Action, Key, Mode, Speed, View};

/// `"undo"`, `{"move":"left"}` and so on.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Command {
    Move(String),
    Undo,
    Redo,
    GoTo(usize),
    Base(i8),
    Resize,
    NewGame,
    Confirm,
    Cancel,
    Help,
    Hint,
    Autoplay(bool),
    Player(String),
    Speed(String),
    Review,
    /// The review's mistake with this index.
    Mistake(usize),
    PreviousMistake,
    NextMistake,
    ReturnToReview,
    /// A key, as a browser's keyboard event names it.
    Key(String),
    Resume(u64),
    Quit,
}

/// What a command means in the present state of the game.
pub(super) enum Intent {
    Act(Action),
    Resume(u64),
    Quit,
    Nothing,
}

impl Command {
    pub(super) fn intent(self, view: &View<'_>) -> Result<Intent, Refusal> {
        let show = |index: Option<usize>| Ok(Intent::from(index.map(Action::ShowMistake)));
        Ok(Intent::Act(match self {
            Self::Move(name) => Action::Move(named("moves", &Direction::ALL, &name)?),
            Self::Undo => Action::Undo,
            Self::Redo => Action::Redo,
            Self::GoTo(step) => Action::GoTo(step),
            Self::Base(base) => Action::SetBase(Base::new(base).map_err(Refusal::malformed)?),
            Self::Resize => Action::Resize,
            Self::NewGame => Action::NewGame,
            Self::Confirm => Action::Confirm,
            Self::Cancel => Action::Cancel,
            Self::Help => Action::Help,
            Self::Hint => Action::Hint,
            Self::Autoplay(on) => Action::SetAutoplay(on),
            Self::Player(name) => Action::SetPlayer(name.parse().map_err(Refusal::malformed)?),
            Self::Speed(name) => Action::SetSpeed(named("speeds", Speed::ALL, &name)?),
            Self::Review => Action::Review,
            Self::Mistake(index) => Action::ShowMistake(index),
            Self::PreviousMistake => {
                return show(view.review.and_then(|it| it.previous()));
            }
            Self::NextMistake => return show(view.review.and_then(|it| it.next())),
            Self::ReturnToReview => Action::ReturnToReview,
            Self::Key(name) => return Ok(key(&name)?.action(view).into()),
            Self::Resume(number) => return Ok(Intent::Resume(number)),
            Self::Quit => return Ok(Intent::Quit),
        }))
    }
}

impl From<Option<Action>> for Intent {
    fn from(action: Option<Action>) -> Self {
        action.map_or(Self::Nothing, Self::Act)
    }
}

/// Whether a tab must have shown the board to do this. The rest cannot spoil a game, and has to
/// work while autoplay moves faster than any tab can follow.
pub(super) fn depends_on_board(action: Action, mode: Mode) -> bool {
    match action {
        Action::SetBase(_) | Action::SetPlayer(_) | Action::SetSpeed(_) => false,
        // These only ask, show or stop. While resizing, they also keep or discard the preview.
        Action::SetAutoplay(false)
        | Action::Cancel
        | Action::Help
        | Action::NewGame
        | Action::Resize
        | Action::Review
        | Action::ShowMistake(_) => mode == Mode::Resizing,
        _ => true,
    }
}

fn named<T: Copy + ToString>(what: &str, all: &[T], name: &str) -> Result<T, Refusal> {
    all.iter().copied().find(|one| one.to_string() == name).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(T::to_string).collect();
        Refusal::malformed(format!("the {what} are {}", names.join(", ")))
    })
}

fn key(name: &str) -> Result<Key, Refusal> {
    Ok(match name {
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "Home" => Key::Home,
        "End" => Key::End,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        _ => Key::Char(name.parse().map_err(|_| {
            Refusal::malformed("a key is one character, an arrow, Home, End, Enter or Escape")
        })?),
    })
}
