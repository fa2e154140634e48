//! Prints a board so that it reads back the same.

use std::fmt;

use super::shape;
use crate::{Base, Board};

/// How a board is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Aligned columns, with `.` for an empty cell.
    #[default]
    Table,
    /// Nested lists, a row to a line, with 0 for an empty cell.
    List,
}

impl Board {
    /// The board as text, with no newline at the end. Any base but 2 adds a `base:` line, and a
    /// table that could be taken for other boards, such as one row of 16, adds a `size:` line.
    pub fn to_text(&self, style: Style, base: Base) -> String {
        let is_list = style == Style::List;
        let empty = if is_list { "0" } else { "." };
        let words = self.grid.map(|cell| cell.map_or(empty.to_owned(), |tile| base.tile(tile)));
        let mut text = if is_list {
            let rows: Vec<String> =
                words.rows().map(|row| format!("[{}]", row.join(", "))).collect();
            format!("[{}]", rows.join(",\n "))
        } else {
            words.to_string()
        };
        if !is_list && shape::in_lines(self.size()).is_some() {
            text += &format!("\nsize: {}", self.size());
        }
        if base != Base::TWO {
            text += &format!("\nbase: {base}");
        }
        text
    }
}

/// An aligned table, which parses back as the same board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(Style::Table, Base::TWO))
    }
}
