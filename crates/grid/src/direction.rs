use std::{fmt, str::FromStr};

use crate::GridError;

/// One of the four ways along a row or a column. They are numbered clockwise from 0, as `LURD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[allow(missing_docs, reason = "the names say it all")]
#[repr(u8)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// The four directions, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// `L`, `U`, `R` or `D`.
    #[inline]
    pub const fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    /// The direction that `letter` stands for, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// `left`, `up`, `right` or `down`, which is also how it prints.
    #[inline]
    pub const fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    /// Whether it is up or down.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        self as u8 & 1 != 0
    }

    /// The direction after a half turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The direction after a quarter turn clockwise: up becomes right.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The direction after a quarter turn counterclockwise: up becomes left.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        self.turn_right().opposite()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads `L`, `U`, `R` or `D` in either case, or one of the arrows `<^>v`.
impl TryFrom<char> for Direction {
    type Error = GridError;

    fn try_from(symbol: char) -> Result<Self, GridError> {
        let arrow = || "<^>v".find(symbol).map(|number| Self::ALL[number]);
        Self::from_letter(symbol).or_else(arrow).ok_or(GridError::NotADirection)
    }
}

/// Reads a name in any case, a letter or an arrow.
impl FromStr for Direction {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let text = text.trim();
        if let Ok(symbol) = text.parse::<char>() {
            return symbol.try_into();
        }
        let is_named = |direction: &Self| direction.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(GridError::NotADirection)
    }
}
