//! Reads a path: words, runs of letters, arrows and digits, among any punctuation of a list.

use gridworks_text::{is_fence, lines};

use super::error::{ErrorAt, ParseErrorKind as Error};
use super::options::{Keys, Options};
use crate::{Direction, Path};

const COMPASS: [&str; 4] = ["west", "north", "east", "south"];
const ARROWS: [&str; 4] = ["←⬅⇐", "↑⬆⇑", "→➡⇒", "↓⬇⇓"];

fn is_punctuation(symbol: char) -> bool {
    // U+FE0F follows an arrow that is to be drawn as an emoji.
    symbol.is_whitespace() || ",;\"'`“”‘’[](){}\u{fe0f}\u{feff}".contains(symbol)
}

fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = lines(text).filter(|line| !is_fence(line));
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
    let mut path = Vec::with_capacity(text.len().min(1024));
    if options.keys.is_none() && text.bytes().all(|byte| matches!(byte, b'L' | b'U' | b'R' | b'D'))
    {
        // The usual path goes by a table, since a branch for each letter is mispredicted.
        path.extend(text.bytes().map(|byte| BY_LOW_BITS[usize::from(byte & 15)]));
        return Ok(Path(path));
    }
    for token in tokens(text) {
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
    Ok(Path(path))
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

/// Whether a line is a path, perhaps with a typing mistake: all letters and mostly moves.
pub(super) fn is_meant_as_moves(line: &str, options: &Options) -> bool {
    let is_move = |it: &char| !it.is_numeric() && symbol(*it, options).is_some();
    let is_mostly_moves = |token: &&str| {
        let (moves, length) = (token.chars().filter(is_move).count(), token.chars().count());
        // "Rule" has three of our letters, so a capitalised word needs four in five.
        let is_capitalised =
            token.starts_with(char::is_uppercase) && token.contains(char::is_lowercase);
        word(token).is_some() || moves >= (length - moves) * if is_capitalised { 4 } else { 3 }
    };
    let line = line.trim_end_matches('.');
    let (good, bad): (Vec<_>, Vec<_>) = tokens(line).partition(is_mostly_moves);
    // One misspelt word among moves is a mistake. A capitalised one is prose, as in "Press L or R".
    let has_one_mistake =
        matches!(bad[..], [it] if good.len() > 1 && it.starts_with(char::is_lowercase));
    let is_letters = tokens(line).flat_map(str::chars).all(|it| it.is_alphabetic() || is_move(&it));
    tokens(line).next().is_some()
        && is_letters
        && (bad.is_empty() || has_one_mistake || is_all_keys(line))
}
