//! Reads a path: words, runs of letters, arrows and digits, among any punctuation of a list.

use gridworks_text::{is_fence, lines};

use super::{Fault, Flaw, Keys, Options, cells::Field};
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

pub(super) fn read<'a>(text: &'a str, options: &Options) -> Result<Path, Flaw<'a>> {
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
            path.push(symbol(found, options).ok_or_else(|| (fault(text, found, options), at))?);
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

fn fault(text: &str, found: char, options: &Options) -> Fault {
    match (found, options.digits, options.keys) {
        ('0'..='3', None, _) => Fault::DigitsNeeded,
        ('4'..='9', Some(_), _) => Fault::NotAMove("a digit from 0 to 3"),
        (_, _, Some(Keys::Wasd)) => Fault::NotAMove("w, a, s or d"),
        (_, _, Some(Keys::Hjkl)) => Fault::NotAMove("h, j, k or l"),
        _ if is_all_keys(text) => Fault::KeysNeeded,
        _ => Fault::NotAMove("L, R, U or D, an arrow, or a word such as left or north"),
    }
}

/// Whether some word of the line is a tile or an empty cell, as none of a path's is.
pub(super) fn has_cell(line: &str) -> bool {
    tokens(line).take(1000).any(|token| Field::read(token) != Field::Other)
}

/// Whether a line beside a board is meant as moves, even if it has a mistake in it. Calling such a
/// line a title would lose the path in silence.
pub(super) fn is_meant_as_moves(line: &str, options: &Options) -> bool {
    if has_cell(line) {
        return false;
    }
    let (mut moves, mut others) = (0, 0);
    let letters = Options { digits: None, ..options.clone() };
    for token in tokens(line).take(1000) {
        let fitting = token.chars().filter(|&found| symbol(found, &letters).is_some()).count();
        let length = token.chars().count();
        // "World" has three of our letters, so in ordinary case a word needs four in five.
        let is_ordinary =
            token.starts_with(char::is_uppercase) && token.contains(char::is_lowercase);
        let enough =
            if is_ordinary { 5 * fitting >= 4 * length } else { 3 * fitting >= 2 * length };
        if word(token).is_some() || enough { moves += length } else { others += length }
    }
    moves > 0 && moves >= others || others > 0 && is_all_keys(line)
}
