//! Cuts the lines of a table into fields, all by one delimiter.

use super::cells::{BARS, QUOTES, Row, is_cell};
use crate::MAX_SIDE;

pub(super) const TAB: &[char] = &['\t'];
/// What may separate fields, in order of precedence. With none of them it is spaces.
const DELIMITERS: [&[char]; 4] = [BARS, TAB, &[';'], &[',']];

/// How all the rows of one table are written.
#[derive(Debug, Default)]
pub(super) struct Format {
    /// Each row is between two bars.
    pub(super) is_framed: bool,
    pub(super) delimiter: Option<&'static [char]>,
    pub(super) width: usize,
}

impl Format {
    pub(super) fn of(rows: &[&str], has_rules: bool) -> Self {
        let framed = rows.iter().filter(|row| row.trim_start().starts_with(BARS)).count();
        let is_framed = framed == rows.len() || has_rules && framed > 0;
        let mut format = Self { is_framed, ..Self::default() };
        let insides: Vec<&str> = rows.iter().map(|row| format.inside(row).trim()).collect();
        let within = DELIMITERS.into_iter().find(|&it| insides.iter().any(|row| row.contains(it)));
        // A tab at the end of a line is indentation, unless nothing else splits the rows.
        let is_unsplit = !insides.iter().any(|row| row.contains(char::is_whitespace));
        format.delimiter = within.or(is_unsplit.then_some(if is_framed { BARS } else { TAB }));
        // Not the first row or the last, which may be a title or a path.
        format.width = format.cut(rows[rows.len() / 2]).fields.len().max(1);
        format
    }

    /// A line without its frame, or the quotes of a string literal.
    fn inside<'a>(&self, line: &'a str) -> &'a str {
        let framed = line.trim().strip_prefix(BARS).filter(|_| self.is_framed);
        let quoted = line.trim().trim_end_matches(',').strip_prefix(QUOTES);
        let literal = quoted.and_then(|it| it.strip_suffix(QUOTES));
        let literal = literal.filter(|it| !it.contains(QUOTES) && !is_cell(it));
        framed.map(|it| it.strip_suffix(BARS).unwrap_or(it)).or(literal).unwrap_or(line)
    }

    pub(super) fn cut<'a>(&self, line: &'a str) -> Row<'a> {
        let mut in_quotes = false;
        let fields = self.inside(line).split(|symbol: char| {
            in_quotes ^= symbol == '"' && !self.is_barred();
            self.delimiter.map_or(symbol.is_whitespace(), |it| it.contains(&symbol) && !in_quotes)
        });
        let fields = fields.filter(|field| self.delimiter.is_some() || !field.is_empty());
        // A sheet that quotes every field writes an empty one as `""`.
        let fields = fields.map(str::trim).map(|it| if it == "\"\"" { &it[..0] } else { it });
        Row { text: line.trim(), fields: fields.take(MAX_SIDE + 1).collect() }
    }

    pub(super) fn is_barred(&self) -> bool {
        self.is_framed || self.delimiter == Some(BARS)
    }
}
