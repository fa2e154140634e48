//! What each key does, in every front end. Quitting is the front end's own business.

use gridworks_game2048::{Base, Direction, forms::Keys};
use gridworks_players::PlayerKind;

use crate::{Action, Mode, View};

/// A key that may mean something to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// A character, in either case.
    Char(char),
    Arrow(Direction),
    Home,
    End,
    Enter,
    Escape,
}

impl Key {
    /// The keys and what they do, as a list for the user.
    pub const HELP: &[(&str, &str)] = &[
        ("←↑→↓", "move; or wasd, hjkl"),
        ("u y", "undo, redo"),
        ("Home End", "look at start, end"),
        ("n", "new game"),
        ("1…9 0", "base 1 to 10"),
        ("-", "the base's sign"),
        ("r", "resize the board"),
        ("i", "hint"),
        ("v", "review the game"),
        ("p", "autoplay on or off"),
        ("o", "next player"),
        ("[ ]", "slower, faster"),
        ("?", "this list"),
    ];

    fn direction(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Char(key) => Keys::Wasd.direction(key).or(Keys::Hjkl.direction(key)),
            _ => None,
        }
    }

    /// What this key stands for while `view` is shown, if anything.
    pub fn action(self, view: &View<'_>) -> Option<Action> {
        let key = match self {
            Self::Char(symbol) => Self::Char(symbol.to_ascii_lowercase()),
            _ => self,
        };
        Some(match (view.mode, key) {
            (_, Self::Enter) | (Mode::AskingNewGame, Self::Char('y')) => Action::Confirm,
            (_, Self::Escape) | (Mode::AskingNewGame, _) | (Mode::Help, Self::Char('?')) => {
                Action::Cancel
            }
            _ if let Some(direction) = key.direction() => Action::Move(direction),
            (_, Self::Char('r')) => Action::Resize,
            (Mode::Resizing, _) => return None,
            (_, Self::Home) => Action::GoTo(0),
            (_, Self::End) => Action::GoTo(view.steps),
            (_, Self::Char('u')) => Action::Undo,
            (_, Self::Char('y')) => Action::Redo,
            (_, Self::Char('n')) => Action::NewGame,
            (_, Self::Char('0')) => Action::SetBase(Base::MAX),
            (_, Self::Char(digit @ '1'..='9')) => Action::SetBase(digit.to_string().parse().ok()?),
            (_, Self::Char('-')) => Action::SetBase(view.base.negated()),
            (_, Self::Char('i')) => Action::Hint,
            (Mode::Reviewing, Self::Char('v')) => Action::Cancel,
            (_, Self::Char('v')) => Action::Review,
            (_, Self::Char('b')) if view.can_return_to_review => Action::ReturnToReview,
            (_, Self::Char(',')) if let Some(index) = view.review.and_then(|it| it.previous()) => {
                Action::ShowMistake(index)
            }
            (_, Self::Char('.')) if let Some(index) = view.review.and_then(|it| it.next()) => {
                Action::ShowMistake(index)
            }
            (_, Self::Char('p')) => Action::SetAutoplay(!view.autoplay),
            (_, Self::Char('o')) => Action::SetPlayer(player_after(view.player)?),
            (_, Self::Char('[')) => Action::SetSpeed(view.speed.slower()),
            (_, Self::Char(']')) => Action::SetSpeed(view.speed.faster()),
            (_, Self::Char('?')) => Action::Help,
            (Mode::Help, _) => Action::Cancel,
            _ => return None,
        })
    }
}

fn player_after(player: PlayerKind) -> Option<PlayerKind> {
    PlayerKind::ALL.iter().cycle().skip_while(|&&other| other != player).nth(1).copied()
}
