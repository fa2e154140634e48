use std::{fmt, str::FromStr};

use num_bigint::BigInt;

use crate::{Score, Tile};

/// How tiles and scores are shown: in base `b`, the tile 2^k shows as b^k. Play does not change.
/// ```
/// use gridworks_game2048::{Base, Tile};
/// assert_eq!(Base::new(-3)?.tile(Tile::WINNING), "-177147");
/// # Ok::<(), gridworks_game2048::BaseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Base(i8);

/// The number is not a [`Base`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a base is 1 to {0}, or -1 to -{0}", Base::MAX)]
#[non_exhaustive]
pub struct BaseError;

impl Base {
    /// The base of the original game, and the default.
    pub const TWO: Self = Self(2);
    /// The largest base. Its negative is the smallest.
    pub const MAX: Self = Self(10);

    /// Checks a base.
    ///
    /// # Errors
    /// If it is zero, or further from zero than [`Base::MAX`].
    pub fn new(base: i8) -> Result<Self, BaseError> {
        let is_base = base != 0 && (-Self::MAX.0..=Self::MAX.0).contains(&base);
        is_base.then_some(Self(base)).ok_or(BaseError)
    }

    /// The base as a number.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// The base with the other sign.
    #[must_use]
    pub const fn negated(self) -> Self {
        Self(-self.0)
    }

    fn power(self, tile: Tile) -> BigInt {
        BigInt::from(self.0).pow(tile.exponent().into())
    }

    /// What `tile` shows, in decimal digits.
    pub fn tile(self, tile: Tile) -> String {
        if self == Self::TWO { tile.to_string() } else { self.power(tile).to_string() }
    }

    /// What `score` would be had the whole game been played in this base, in decimal digits.
    pub fn score(self, score: &Score) -> String {
        score.merges().map(|(tile, count)| self.power(tile) * count).sum::<BigInt>().to_string()
    }
}

impl Default for Base {
    fn default() -> Self {
        Self::TWO
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Base {
    type Err = BaseError;

    fn from_str(text: &str) -> Result<Self, BaseError> {
        Self::new(text.trim().parse().map_err(|_| BaseError)?)
    }
}
