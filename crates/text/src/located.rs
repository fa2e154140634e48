//! Errors that point into the input.

use std::{fmt, ops::Range};

/// How many characters of a long line are kept on each side of an error, and of the error itself.
const CONTEXT: usize = 36;

/// The first of Unicode's pictures of the control codes, `␀`. The others follow in order.
const CONTROL_PICTURES: u32 = 0x2400;

/// A place in a text. Both numbers start at 1, and a column is a character, not a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// The line's number.
    pub line: u64,
    /// The character's number within the line.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The line around an error: short, and safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt {
    position: Position,
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    fn new(text: &str, part: &str) -> Option<Self> {
        let start = part.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
        let (above, below) = text.split_at_checked(start)?;
        let line_start = above.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let before = above[line_start..].trim_start_matches('\u{feff}');
        let rest = &below[..below.find(['\n', '\r']).unwrap_or(below.len())];
        let (marked, after) = rest.split_at_checked(part.len().min(rest.len()))?;

        let earlier_lines =
            if line_start == 0 { 0 } else { crate::lines(&above[..line_start]).count() };
        let position =
            Position { line: earlier_lines as u64 + 1, column: before.chars().count() + 1 };
        let mut text = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) if cut > 0 => format!("…{}", printable(&before[cut..])),
            _ => printable(before),
        };
        let start = text.len();
        text += &shortened(marked);
        let span = start..text.len();
        text += &shortened(after);
        Some(Self { position, text, span })
    }

    /// Where the error starts in the whole input.
    pub fn position(&self) -> Position {
        self.position
    }

    /// The line, with `…` where it was cut.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of [`text`](Self::text) that are wrong. Empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Replaces each character that could steer a terminal or reorder a line with a visible one.
pub fn printable(text: &str) -> String {
    let visible = |symbol: char| match symbol {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(symbol)).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' => '\u{fffd}',
        '\u{2066}'..='\u{2069}' | '\u{feff}' => '\u{fffd}',
        _ => symbol,
    };
    text.chars().map(visible).collect()
}

/// A piece of the input for use in a message: short, printable and between backticks.
pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// An error of some `Kind`, with the place in the input that caused it, if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Located<Kind> {
    kind: Kind,
    excerpt: Option<Box<Excerpt>>,
}

impl<Kind> Located<Kind> {
    /// An error about the input as a whole.
    pub fn new(kind: Kind) -> Self {
        Self { kind, excerpt: None }
    }

    /// An error at `part`, which is a slice of `text`. Any other string gives no position.
    #[cold]
    pub fn at(kind: Kind, text: &str, part: &str) -> Self {
        Self { kind, excerpt: Excerpt::new(text, part).map(Box::new) }
    }

    /// Renumbers the line, for a text that was itself a piece of an input, from `first_line` on.
    #[must_use]
    pub fn starting_at_line(mut self, first_line: u64) -> Self {
        if let Some(excerpt) = &mut self.excerpt {
            excerpt.position.line += first_line.saturating_sub(1);
        }
        self
    }

    /// What is wrong.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Where it is wrong.
    pub fn position(&self) -> Option<Position> {
        self.excerpt().map(Excerpt::position)
    }

    /// The line that is wrong.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.as_deref()
    }
}

impl<Kind: fmt::Display> fmt::Display for Located<Kind> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = self.position() {
            write!(f, "{position}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl<Kind: fmt::Display + fmt::Debug> std::error::Error for Located<Kind> {}
