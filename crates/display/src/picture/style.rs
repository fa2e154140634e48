//! What a picture is drawn with.

use std::borrow::Cow;

use super::pixel::{is_delimiter, is_separator, is_visibly_dark, pixel};

/// Two letters' width. With less, most lines of a log would pass for a row and a prompt.
const MIN_PROMPTED_ROW: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Style {
    /// Any of the usual characters.
    Usual,
    Tones {
        ink: char,
        dark: char,
    },
}

impl Style {
    /// The characters of the longest stretch of `line` that has at most two, either of them lit.
    /// The other may be dark, or only the end of a label.
    pub(super) fn of(line: &str) -> [Self; 4] {
        let (mut tones, mut longest) = ([' '; 2], (0, [' '; 2]));
        // Where the stretch starts, and where the newer tone last took over from the older.
        let (mut start, mut last_change) = (0, 0);
        for (at, symbol) in line.chars().enumerate().filter(|&(_, symbol)| !is_separator(symbol)) {
            if symbol != tones[1] {
                start = if symbol == tones[0] { start } else { last_change };
                (tones, last_change) = ([tones[1], symbol], at);
            }
            longest = longest.max((at + 1 - start, tones));
        }
        let (_, [a, b]) = longest;
        [(a, b), (b, a), (a, ' '), (b, ' ')].map(|(ink, dark)| Self::Tones { ink, dark })
    }

    /// Whether a character is lit, or `None` if it has no place in the picture.
    pub(super) fn pixel(self, symbol: char) -> Option<bool> {
        match self {
            Self::Tones { ink, dark } if symbol == ink || symbol == dark => Some(symbol == ink),
            _ if is_separator(symbol) || symbol != '0' && is_visibly_dark(symbol) => Some(false),
            Self::Usual => pixel(symbol),
            Self::Tones { .. } => None,
        }
    }

    /// Whether this style could only misread a picture: the usual one would do, or its ink is a frame.
    pub(super) fn is_needless(self) -> bool {
        let Self::Tones { ink, dark } = self else { return false };
        ink == ' '
            || is_delimiter(ink)
            || pixel(ink).zip(pixel(dark)).is_some_and(|(ink, dark)| ink != dark)
    }

    /// Whether the dark tone is in several lines. In only one, it is a label or a typing mistake.
    pub(super) fn suits(self, lines: &[Cow<str>]) -> bool {
        let Self::Tones { dark, .. } = self else { return true };
        dark == ' ' || lines.iter().filter(|line| line.contains(dark)).nth(1).is_some()
    }

    pub(super) fn is_lit(self, symbol: char) -> bool {
        self.pixel(symbol) == Some(true)
    }

    /// Whether a character is a dark pixel that can be seen.
    pub(super) fn shows_dark(self, symbol: char) -> bool {
        self.pixel(symbol) == Some(false) && !is_separator(symbol)
    }

    /// The longest stretch of pixels in a line, between the label or frame on either side of it.
    /// `None` if those may be more of the row: they have ink, or a word or number that touches it.
    pub(super) fn split(self, line: &str) -> Option<[&str; 3]> {
        let stretches = line.split(|symbol| self.pixel(symbol).is_none());
        let row = stretches.max_by_key(|stretch| stretch.chars().count())?;
        let (before, after) = line.split_once(row)?;
        let is_break = |it: char| is_delimiter(it) || " \t:=<>".contains(it);
        // In `row 1` or `12:00`, a letter or a digit is not ink.
        let is_text = |label: &str| {
            label.contains(|it: char| it == ':' || it.is_alphabetic() && pixel(it).is_none())
        };
        let is_label = |label: &str, is_apart: bool| {
            // R starts its output with `#>`, and Rust ends a raw string with `"#`.
            let label = label.strip_prefix("#>").or(label.strip_prefix("\"#")).unwrap_or(label);
            let is_text = is_text(label);
            let is_ink = |it: char| self.is_lit(it) && !(it.is_alphanumeric() && is_text);
            !label.contains(|it: char| it != ' ' && is_ink(it) || it.is_alphanumeric() && !is_apart)
        };
        // A shell's prompt touches a last row that has no line end.
        let is_prompt = || {
            let is_ink = |it: char| !it.is_alphanumeric() && self.is_lit(it) && row.contains(it);
            row.len() >= MIN_PROMPTED_ROW
                && after.matches(char::is_alphabetic).nth(2).is_some()
                && is_text(after)
                && !after.contains(is_ink)
        };
        let has_labels = is_label(before, before.ends_with(is_break) || row.starts_with(is_break))
            && (is_label(after, after.starts_with(is_break) || row.ends_with(is_break))
                || is_prompt());
        has_labels.then_some([before, row, after])
    }
}
