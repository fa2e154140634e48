//! What reading a record or a replay gives.

use std::fmt;

use super::History;

/// A record that was read and found to keep the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game that its complete entries describe.
    pub history: History,
    /// The last entry, if it was cut short. The user should be told.
    pub torn: Option<Torn>,
    /// The number of the saved game that it is a copy of, in the same data folder.
    pub copy_of: Option<u64>,
}

impl From<History> for Record {
    fn from(history: History) -> Self {
        Self { history, torn: None, copy_of: None }
    }
}

/// A last entry whose writing was interrupted. It prints as a note for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Torn {
    /// Its line's number, from 1.
    pub line: u64,
}

impl fmt::Display for Torn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the last entry (line {}) is cut short, so it is left out", self.line)
    }
}
