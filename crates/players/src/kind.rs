use std::{fmt, str::FromStr};

use crate::{Best, Depth, Expectimax, Player, Random, Snake};

/// The players that come with this crate, by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PlayerKind {
    /// [`Random`].
    Random,
    /// [`Snake`].
    Snake,
    /// [`Expectimax`].
    Expectimax,
    /// [`Best`].
    #[default]
    Best,
}

/// The name is not that of a [`PlayerKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the players are random, snake, expectimax and best")]
#[non_exhaustive]
pub struct UnknownPlayer;

impl PlayerKind {
    /// Every kind, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Snake, Self::Expectimax, Self::Best];

    /// The name that it prints and parses as.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Snake => "snake",
            Self::Expectimax => "expectimax",
            Self::Best => "best",
        }
    }

    /// A new player, which looks `depth` moves ahead or else as far as it usually does.
    pub fn build(self, depth: Option<Depth>) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(Random),
            Self::Snake => Box::new(depth.map_or_else(Snake::default, Snake::new)),
            Self::Expectimax => Box::new(depth.map_or_else(Expectimax::default, Expectimax::new)),
            Self::Best => Box::new(depth.map_or_else(Best::default, Best::new)),
        }
    }
}

impl fmt::Display for PlayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for PlayerKind {
    type Err = UnknownPlayer;

    fn from_str(name: &str) -> Result<Self, UnknownPlayer> {
        let is_named = |kind: &Self| kind.name().eq_ignore_ascii_case(name);
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownPlayer)
    }
}
