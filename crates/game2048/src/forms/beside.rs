//! Reads the lines around a board: its path, its base and its size. The rest are captions.

use gridworks_text::{is_fence, lines};
use nom::Offset;

use super::cell::{QUOTES, are_cells, is_digits};
use super::error::{ErrorAt, ParseErrorKind as Error};
use super::line::{self, Line};
use super::{moves, options::Options};
use crate::{Path, Size};

/// The text above and below a board.
#[derive(Clone, Copy)]
pub(super) struct Beside<'a, 'o> {
    above: &'a str,
    below: &'a str,
    /// The board's own margin, such as `#`. Lines that have it too are read without it.
    margin: &'a str,
    options: &'o Options,
}

enum Role<'a> {
    /// A blank line, a comment, or a `score:` or `moves:` that we print ourselves.
    Nothing,
    Base(&'a str),
    Size(Size),
    Moves(&'a str),
    /// Moves with no label. They are a caption if the path comes from elsewhere.
    BareMoves,
    /// A caption that may be meant as the path: `Dull`, or `Legal moves: L R`.
    MaybeMoves,
    Caption,
}

/// What stands before the first `name =` or `name:` for one of `names`, and the value after it.
pub(super) fn labelled<'a>(line: &'a str, names: &[&str]) -> Option<(&'a str, &'a str)> {
    line.match_indices(['=', ':']).find_map(|(at, _)| {
        let label = line[..at].trim_end().trim_end_matches(QUOTES);
        let before = label.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
        let is_named = names.iter().any(|name| label[before.len()..].eq_ignore_ascii_case(name));
        is_named.then(|| (before.trim_end_matches(QUOTES), line[at + 1..].trim()))
    })
}

/// A size as a text states it: `4`, or `4x3`.
pub(super) fn size(text: &str) -> Option<Size> {
    let word = moves::tokens(text).next()?;
    word.parse().ok().or_else(|| Size::new(word.parse().ok()?, word.parse().ok()?).ok())
}

impl<'a, 'o> Beside<'a, 'o> {
    /// `board` is a slice of `text`.
    pub(super) fn new(text: &'a str, board: &'a str, options: &'o Options) -> Self {
        let (above, rest) = text.split_at(text.offset(board));
        let below = &rest[board.len()..];
        let first_line = &text[above.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
        Self { above, below, margin: line::margin(first_line).trim(), options }
    }

    /// Each line with its role, and whether it is below the board.
    fn roles(self) -> impl Iterator<Item = (&'a str, Role<'a>, bool)> {
        let all =
            lines(self.above).map(|it| (it, false)).chain(lines(self.below).map(|it| (it, true)));
        let mut after_score = false;
        all.map(move |(line, is_below)| {
            let line = line.trim_start().strip_prefix(self.margin).unwrap_or(line);
            let role = self.role(line::without_comment(line), is_below, after_score);
            after_score = labelled(line, &["score"]).is_some();
            (line::without_comment(line), role, is_below)
        })
    }

    fn role(self, line: &'a str, is_below: bool, after_score: bool) -> Role<'a> {
        let has_letter = |text: &str| text.contains(char::is_alphabetic);
        let own = |name| labelled(line, &[name]).filter(|it| !has_letter(it.0)).map(|it| it.1);
        let is_one_word = |value: &str| moves::tokens(value).count() == 1;
        if line.trim().is_empty() || line::is_comment(line) || is_fence(line) {
            return Role::Nothing;
        } else if let Some((before, value)) = labelled(line, &["path", "moves"]) {
            let value = labelled(value, &["grid", "board"]).map_or(value, |(moves, _)| moves);
            let is_path = labelled(line, &["path"]).is_some() || line.contains('=');
            let could_be_digits =
                self.options.digits.is_some() || !has_letter(before) && moves::is_digits(value);
            let is_count = moves::tokens(value).next().is_some_and(is_digits)
                && (after_score || !could_be_digits);
            return match () {
                _ if labelled(line, &["path"]).is_none() && is_count => Role::Nothing,
                _ if is_path || !has_letter(before) => Role::Moves(value),
                _ if is_below => Role::BareMoves,
                _ => Role::MaybeMoves,
            };
        } else if let Some(base) = own("base") {
            return Role::Base(base);
        } else if let Some(size) = own("size").filter(|it| is_one_word(it)).and_then(size) {
            return Role::Size(size);
        } else if own("score").or(own("dtype")).is_some_and(is_one_word) {
            return Role::Nothing;
        }
        let value = line.rsplit(['=', ':']).next().unwrap_or(line);
        let is_drawing = line.chars().all(|it| " \t-_|│".contains(it)) || line::is_rule(line);
        match () {
            _ if is_drawing || moves::tokens(line).next().is_none() => Role::Caption,
            _ if is_below => Role::BareMoves,
            _ if !moves::is_meant_as_moves(value, self.options) => Role::Caption,
            _ if value.len() < line.len() || moves::is_like_a_word(line) => Role::MaybeMoves,
            _ => Role::BareMoves,
        }
    }

    /// What follows `base:`, and each size that is stated, as in `size: 4` or `int g[4][4] =`.
    pub(super) fn base_and_sizes(self) -> (Option<&'a str>, Vec<Size>) {
        let declared = || {
            let name = self.above.trim_end_matches(|it: char| it.is_whitespace() || it == '{');
            let (rest, width) =
                name.strip_suffix('=')?.trim_end().strip_suffix(']')?.rsplit_once("][")?;
            Size::new(width.parse().ok()?, rest.rsplit_once('[')?.1.parse().ok()?).ok()
        };
        let (mut base, mut sizes) = (None, Vec::from_iter(declared()));
        for (_, role, _) in self.roles() {
            match role {
                Role::Base(name) => base = Some(name),
                Role::Size(size) => sizes.push(size),
                _ => {}
            }
        }
        (base, sizes)
    }

    /// The path: every line below the board that is nothing else, or the moves above it.
    pub(super) fn path(self) -> Result<Option<Path>, ErrorAt<'a>> {
        let (mut path, mut side, mut doubt) = (Vec::new(), None, None);
        for (line, role, is_below) in self.roles() {
            let (text, has_label) = match role {
                Role::Moves(text) => (text, true),
                Role::BareMoves => (line, false),
                Role::MaybeMoves => {
                    doubt = Some((Error::UnclearPath, line.trim()));
                    continue;
                }
                _ => continue,
            };
            moves::append(text, self.options, &mut path)?;
            if side.replace(is_below).is_some_and(|side| side != is_below || has_label) {
                return Err((Error::SecondPath, line.trim()));
            }
        }
        doubt.filter(|_| side.is_none()).map_or(Ok(side.map(|_| Path(path))), Err)
    }

    /// A line next to the board that may be one of its rows, of this `width`.
    pub(super) fn faulty_row(self, width: usize) -> Option<&'a str> {
        let has_content =
            |line: &&str| !line::words(line).is_empty() && !matches!(line::class(line), Line::Gap);
        let above = self.above.rsplit(['\n', '\r']).find(has_content);
        let is_faulty = |line: &&str| {
            let words = line::words(line::without_comment(line));
            let is_wide = matches!(line::class(line), Line::Row(it) if it.fields.len() == width && it.filled() > 1);
            let is_path = self.options.digits.is_some() && moves::is_digits(line);
            let is_known = is_path
                || labelled(line, &["path", "moves", "size"]).is_some_and(|it| it.0.is_empty());
            (words.len() > 1 && are_cells(&words) || is_wide) && !is_known
        };
        above.into_iter().chain(lines(self.below).find(has_content)).find(is_faulty).map(str::trim)
    }

    /// The first caption that has a digit, or as many fields as a row of this `width`.
    pub(super) fn caption_like_a_row(self, width: usize) -> Option<&'a str> {
        let mut captions = self.roles().filter_map(|(line, role, _)| match role {
            Role::Caption | Role::MaybeMoves => Some(line),
            Role::BareMoves => self.options.ignore_path.then_some(line),
            _ => None,
        });
        captions.find(|line| {
            let counts = [line::words(line).len(), line::cut(line).fields.len()];
            line.contains(char::is_numeric) || counts.contains(&width)
        })
    }
}
