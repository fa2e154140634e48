//! What counts as a cell.

use gridworks_grid::{Grid, Size};

use super::error::{ErrorAt, ParseErrorKind as Error};
use crate::{Board, MAX_SIDE, Tile};

pub(super) const BARS: &[char] = &['|', '│', '┃', '║'];
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
const EMPTY: [&str; 8] = [".", "x", "null", "none", "nil", "nan", "·", "–"];

/// A row as it was written, and its fields. An empty field is an empty cell.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    pub(super) fields: Vec<&'a str>,
}

impl Row<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.is_empty())
    }
}

/// The whole number in a field, as plain digits, with `0` for an empty cell. It may be written
/// `2048`, `"2048"`, `__2048`, `2048.0`, `2.048e+03` or `2,048`.
pub(super) fn number(field: &str) -> Option<String> {
    let field = field.trim().trim_matches(QUOTES).trim().trim_matches('_');
    if field.bytes().all(|it| it == b'-') || EMPTY.iter().any(|it| field.eq_ignore_ascii_case(it)) {
        return Some("0".into());
    }
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let (sign, unsigned) = field.split_at(usize::from(field.starts_with('-')));
    let digits = if unsigned.starts_with(char::is_numeric) && unsigned.contains(['e', 'E']) {
        // Rounded, as in `1.311e+05`, it is no power of two, and so is refused later.
        format!("{:.0}", unsigned.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?)
    } else {
        let whole = unsigned.trim_end_matches('0').strip_suffix('.').unwrap_or(unsigned);
        // A tile is whole, so `2.048` can only be 2048. A plain space may be a missing comma.
        let mut groups = whole.split([',', '.', '\'', '\u{a0}', '\u{202f}']);
        let first = groups.next().filter(|first| is_digits(first))?.to_owned();
        groups.try_fold(first, |all, it| (it.len() == 3 && is_digits(it)).then(|| all + it))?
    };
    if digits == "0" {
        Some(digits)
    } else {
        (!digits.starts_with('0')).then(|| sign.to_owned() + &digits)
    }
}

/// A 4x4 board as sixteen hex digits, unless they are the decimal digits of a tile.
pub(super) fn hex_board(field: &str) -> Option<Board> {
    let field = field.trim_matches(QUOTES).trim_end_matches(['U', 'L', 'u', 'l']);
    let is_tile = !field.starts_with('0') && field.parse().is_ok_and(u64::is_power_of_two);
    let digits = field.trim_start_matches("0x").trim_start_matches("0X").split('_');
    let cells =
        digits.flat_map(str::chars).take(17).map(|it| Some(Tile::unpack(it.to_digit(16)? as u8)));
    let grid = Grid::from_vec(Size::of::<4, 4>(), cells.collect::<Option<_>>()?).ok()?;
    (!is_tile).then_some(Board { grid })
}

/// Whether `word` is meant as a cell, though it may be a wrong one such as `2.5`.
pub(super) fn is_cell(word: &str) -> bool {
    let word = word.trim_matches('"');
    let is_numeric = word.starts_with(char::is_numeric) && word.parse::<f64>().is_ok();
    is_numeric || number(word).is_some() || word.len() >= 16 && hex_board(word).is_some()
}

pub(super) fn is_digit_path(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().all(|it| "0123, \t".contains(it))
}

/// As much of a text as it is judged by, so that a huge line costs little.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(4096)]
}

/// The words of a text whose delimiter is not known yet.
pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let is_break = |it: char| it.is_whitespace() || BARS.contains(&it) || ",;/[]{}()".contains(it);
    text.split(is_break).filter(|word| !word.is_empty())
}

/// How many of the words are surely cells, and how many are not. Long dashes may flank a title.
pub(super) fn count<'a>(words: impl Iterator<Item = &'a str>) -> (usize, usize) {
    let is_sure = |word: &&str| is_cell(word) && !word.starts_with("---");
    let (cells, others): (Vec<_>, Vec<_>) = words.take(MAX_SIDE).partition(is_sure);
    (cells.len(), others.len())
}

/// Whether there are two letters in a row that do not stand for an empty cell.
pub(super) fn has_word(text: &str) -> bool {
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| word.chars().nth(1).is_some() && number(word).is_none())
}

pub(super) fn check_limits<'a>(rows: &[Row<'a>]) -> Result<(), ErrorAt<'a>> {
    let too_wide = rows.iter().find_map(|row| Some((Error::TooWide, *row.fields.get(MAX_SIDE)?)));
    too_wide.or(rows.get(MAX_SIDE).map(|row| (Error::TooTall, row.text))).map_or(Ok(()), Err)
}
