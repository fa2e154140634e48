//! The bit-packed grid as a picture.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{BitGrid, Grid, GridError};

impl BitGrid {
    /// Reads a picture with one character for each cell. Empty lines around it are skipped.
    ///
    /// # Errors
    /// Those of [`Grid::from_text`].
    pub fn from_text(text: &str, cell: impl FnMut(char) -> bool) -> Result<Self, GridError> {
        Ok(Self::from(&Grid::from_text(text, cell)?))
    }

    /// Reads a picture as [`BitGrid::from_text`] does, but `cell` may refuse a character.
    ///
    /// # Errors
    /// Those of [`Grid::from_chars`].
    pub fn from_chars(
        text: &str,
        cell: impl FnMut(char) -> Option<bool>,
    ) -> Result<Self, GridError> {
        Ok(Self::from(&Grid::from_chars(text, cell)?))
    }

    /// Reads a block of `0` and `1`.
    ///
    /// # Errors
    /// Those of [`Grid::from_chars`].
    pub fn from_digits(text: &str) -> Result<Self, GridError> {
        Self::from_chars(text, |symbol| Some(symbol.to_digit(2)? == 1))
    }

    /// Draws a picture with one character for each cell, and no newline after the last row.
    pub fn to_chars(&self, symbol: impl FnMut(bool) -> char) -> String {
        self.map(symbol).to_text()
    }
}

/// `#` and `.`, with no newline after the last row.
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                f.write_char('\n')?;
            }
            f.write_str(&row.map(|cell| if cell { '#' } else { '.' }).collect::<String>())?;
        }
        Ok(())
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid {}\n{self}", self.size)
    }
}

/// Reads `#` and `.`. White space around a row is skipped.
impl FromStr for BitGrid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let rows: Vec<&str> = text.lines().map(str::trim).collect();
        let cell = |symbol: char| matches!(symbol, '#' | '.').then_some(symbol == '#');
        Self::from_chars(&rows.join("\n"), cell)
    }
}
