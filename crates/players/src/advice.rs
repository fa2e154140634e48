use std::fmt;

use gridworks_game2048::{Direction, Orientation};

use crate::{Depth, Plan};

/// A player's choice, what it thinks of each legal move, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    values: [Option<f64>; 4],
    reason: Reason,
    motive: Motive,
}

/// What an explanation needs to know beyond the [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motive {
    /// Nothing more.
    Usual,
    /// The search found the board in danger, and put survival first.
    Survival,
    /// The board is not in the book, but the move leads back into it.
    BackToBook,
    /// The snake looked this deep, from this corner.
    Snake { corner: Orientation, depth: Depth },
}

/// Where a choice came from. It prints as a short sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reason {
    /// The player does not say.
    Unstated,
    /// A random draw.
    Chance,
    /// A search of moves and spawns.
    #[non_exhaustive]
    Search {
        /// How many of its own moves it looked ahead.
        depth: Depth,
    },
    /// The book of solved endgames.
    Book,
    /// This move is clearly safer than the one that the search found.
    Safety,
    /// The snake strategy's plan.
    Snake(Plan),
}

impl Advice {
    /// Advice from a value for each legal move, in any unit in which higher is better.
    pub fn from_values(values: impl IntoIterator<Item = (Direction, f64)>) -> Self {
        let mut advice =
            Self { values: [None; 4], reason: Reason::Unstated, motive: Motive::Usual };
        for (direction, value) in values {
            advice.values[direction as usize] = Some(value);
        }
        advice
    }

    /// Values the `chosen` move at 1, and the other legal moves in `game` at 0.
    pub fn choosing(chosen: Option<Direction>, game: &gridworks_game2048::Game) -> Self {
        let legal = game.board().legal_moves().iter();
        Self::from_values(legal.map(|direction| (direction, f64::from(Some(direction) == chosen))))
    }

    /// Advice for a board, from the values of the moves in its view.
    pub(crate) fn from_view(orientation: Orientation, values: [Option<f64>; 4]) -> Self {
        let on_board = Direction::ALL.map(|direction| orientation.original_direction(direction));
        Self::from_values(
            on_board.into_iter().zip(values).filter_map(|(to, value)| Some((to, value?))),
        )
    }

    pub(crate) fn because(self, reason: Reason) -> Self {
        Self { reason, ..self }
    }

    pub(crate) fn with_motive(self, motive: Motive) -> Self {
        Self { motive, ..self }
    }

    pub(crate) fn motive(&self) -> Motive {
        self.motive
    }

    /// The move with the highest value, or the first such in `LURD` order. None if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let best = self.values().reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map(|(direction, _)| direction)
    }

    /// Each legal move with its value, in `LURD` order.
    pub fn values(&self) -> impl Iterator<Item = (Direction, f64)> {
        let pairs = Direction::ALL.into_iter().zip(self.values);
        pairs.filter_map(|(direction, value)| Some((direction, value?)))
    }

    /// Where the choice came from.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unstated => f.write_str("no reason given"),
            Self::Chance => f.write_str("by chance"),
            Self::Search { depth } if depth.get() == 1 => f.write_str("by search, 1 move deep"),
            Self::Search { depth } => write!(f, "by search, {depth} moves deep"),
            Self::Book => f.write_str("from the book"),
            Self::Safety => f.write_str("for its chance of surviving"),
            Self::Snake(plan) => plan.fmt(f),
        }
    }
}
