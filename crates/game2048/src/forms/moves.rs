//! Reads a path: words, runs of letters, arrows and digits, among any punctuation of a list.

use gridworks_text::{is_fence, lines};

use super::error::{ErrorAt, ParseErrorKind as Error};
use super::line::{is_comment, without_comment};
use super::options::{Keys, Options};
use crate::{Direction, Path};

const COMPASS: [&str; 4] = ["west", "north", "east", "south"];
const ARROWS: [&str; 4] = ["←⬅⇐", "↑⬆⇑", "→➡⇒", "↓⬇⇓"];

fn is_punctuation(symbol: char) -> bool {
    // U+FE0F follows an arrow that is to be drawn as an emoji.
    symbol.is_whitespace() || ",;\"'`“”‘’[](){}\u{fe0f}\u{feff}".contains(symbol)
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines =
        lines(text).filter(|line| !is_fence(line) && !is_comment(line)).map(without_comment);
    lines.flat_map(|line| line.split(is_punctuation)).filter(|token| !token.is_empty())
}

fn word(token: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| {
        token.eq_ignore_ascii_case(direction.name())
            || token.eq_ignore_ascii_case(COMPASS[direction as usize])
    })
}

fn symbol(symbol: char, options: &Options) -> Option<Direction> {
    match (symbol, options.keys) {
        ('0'..='3', _) => options.digits.map(|order| order.0[symbol as usize - '0' as usize]),
        ('a'..='z' | 'A'..='Z', Some(keys)) => keys.direction(symbol),
        ('a'..='z' | 'A'..='Z', None) => Direction::from_letter(symbol),
        _ => ARROWS.iter().position(|set| set.contains(symbol)).map(|index| Direction::ALL[index]),
    }
}

fn is_all_keys(text: &str) -> bool {
    let symbols = tokens(text).flat_map(str::chars);
    [Keys::Wasd, Keys::Hjkl]
        .iter()
        .any(|keys| symbols.clone().all(|it| keys.direction(it).is_some()))
}

pub(super) fn read<'a>(text: &'a str, options: &Options) -> Result<Path, ErrorAt<'a>> {
    let mut path = Vec::new();
    append(text, options, &mut path).map(|()| Path(path))
}

pub(super) fn append<'a>(
    text: &'a str,
    options: &Options,
    path: &mut Vec<Direction>,
) -> Result<(), ErrorAt<'a>> {
    if options.keys.is_none() && text.bytes().all(|byte| matches!(byte, b'L' | b'U' | b'R' | b'D'))
    {
        // The usual path goes by a table, since a branch for each letter is mispredicted.
        path.extend(text.bytes().map(|byte| BY_LOW_BITS[usize::from(byte & 15)]));
        return Ok(());
    }
    // A sentence may end with its path.
    for token in tokens(text.trim_end().trim_end_matches('.')) {
        if let Some(direction) = word(token) {
            path.push(direction);
            continue;
        }
        for (index, found) in token.char_indices() {
            let at = &token[index..index + found.len_utf8()];
            path.push(
                symbol(found, options).ok_or_else(|| (why_not_a_move(text, found, options), at))?,
            );
        }
    }
    Ok(())
}

/// The four capitals differ in their lowest four bits.
const BY_LOW_BITS: [Direction; 16] = {
    let (mut table, mut number) = ([Direction::Left; 16], 0);
    while number < 4 {
        table[Direction::ALL[number].letter() as usize & 15] = Direction::ALL[number];
        number += 1;
    }
    table
};

fn why_not_a_move(text: &str, found: char, options: &Options) -> Error {
    match (found, options.digits, options.keys) {
        ('0'..='3', None, _) => Error::DigitsNeeded,
        ('4'..='9', Some(_), _) => Error::NotAMove("a digit from 0 to 3"),
        (_, _, Some(Keys::Wasd)) => Error::NotAMove("w, a, s or d"),
        (_, _, Some(Keys::Hjkl)) => Error::NotAMove("h, j, k or l"),
        _ if is_all_keys(text) => Error::KeysNeeded,
        _ => Error::NotAMove("L, R, U or D, an arrow, or a word such as left or north"),
    }
}

/// Whether all of `text` is the digits 0 to 3.
pub(super) fn is_digits(text: &str) -> bool {
    tokens(text).all(|token| token.bytes().all(|digit| matches!(digit, b'0'..=b'3')))
}

/// Whether `text` is moves, or would be but for a slip in a word: `LLXR`, `lefft`, `wasd`.
pub(super) fn is_meant_as_moves(text: &str, options: &Options) -> bool {
    let is_near = |token: &str| {
        let (token, length) = (token.to_ascii_lowercase(), token.chars().count());
        let is_near_name = |name: &str| {
            let slips = token.chars().filter(|&it| !name.contains(it)).count();
            length > 2 && length.abs_diff(name.len()) <= 1 && slips <= 1
        };
        let slips = token.chars().filter(|&it| symbol(it, options).is_none()).count();
        slips <= usize::from(length > 1) || Direction::ALL.iter().any(|it| is_near_name(it.name()))
    };
    tokens(text).next().is_some()
        && (tokens(text).all(|it| word(it).is_some() || is_near(it)) || is_all_keys(text))
}

/// Whether `text` has a run of letters with one capital, as a title has: `Dull`, but not `Left`.
pub(super) fn is_like_a_word(text: &str) -> bool {
    tokens(text).any(|token| {
        token.starts_with(char::is_uppercase)
            && token.contains(char::is_lowercase)
            && word(token).is_none()
    })
}
