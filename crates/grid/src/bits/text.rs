//! The bit-packed grid as a picture.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{BitGrid, Grid, GridError};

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
        Ok(Self::from(&Grid::from_chars(&rows.join("\n"), cell)?))
    }
}
