use std::{fmt, str::FromStr};

/// How many of its own moves a player looks ahead: 1 to [`Depth::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Depth(pub(crate) u8);

/// The number is not a [`Depth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a depth is 1 to {}", Depth::MAX)]
#[non_exhaustive]
pub struct DepthError;

impl Depth {
    /// Each move of depth takes about four times as long, and this many can take seconds.
    pub const MAX: Self = Self(10);

    /// Checks a depth.
    ///
    /// # Errors
    /// If it is zero or past [`Depth::MAX`].
    pub fn new(moves: u8) -> Result<Self, DepthError> {
        (1..=Self::MAX.0).contains(&moves).then_some(Self(moves)).ok_or(DepthError)
    }

    /// The depth as a number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Depth {
    type Err = DepthError;

    fn from_str(text: &str) -> Result<Self, DepthError> {
        Self::new(text.parse().map_err(|_| DepthError)?)
    }
}
