//! Pictures in which a character is not a pixel, drawn again so that it is.

use std::collections::BTreeMap;

use gridworks_text::lines;

use super::pixel::plain;
use crate::font::SMALL;

/// Every redrawing is read again, so none is made of a long text.
const MAX_BYTES: usize = 1 << 20;

/// The other texts that `text` may stand for, to be tried if it fails as written. Spacing matters
/// only where rows have a known `width`, since the search for letters passes over it.
pub(super) fn redrawings(text: &str, width: Option<usize>) -> Vec<String> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    let has_letter_cells = width.is_some_and(|width| width.is_multiple_of(SMALL.pitch));
    let uncoloured = plain(text);
    let redrawn = [
        by_colour(text),
        with_narrow_spaces(&uncoloured),
        width.and_then(|_| each_line(&uncoloured, without_row_number)),
        has_letter_cells.then(|| each_line(&uncoloured, without_letter_gaps)).flatten(),
    ];
    redrawn.into_iter().flatten().collect()
}

/// Of blocks or spaces that differ only in colour, those in the second most used colour are lit.
fn by_colour(text: &str) -> Option<String> {
    const BLOCKS: [char; 2] = [' ', '█'];
    let (start, rest) = text.split_once("\x1b[")?;
    let runs = rest.split("\x1b[").filter_map(|run| run.split_once(char::is_alphabetic));
    let mut uses = BTreeMap::<&str, usize>::new();
    runs.clone()
        .for_each(|(code, run)| *uses.entry(code).or_default() += run.matches(BLOCKS).count());
    let mut codes = Vec::from_iter(uses.into_iter().filter(|&(_, count)| count > 0));
    codes.sort_by_key(|&(_, count)| count);
    let (ink, _) = *codes.iter().nth_back(1)?;
    let painted = runs.map(|(code, run)| run.replace(BLOCKS, if code == ink { "#" } else { " " }));
    Some(start.to_owned() + &painted.collect::<String>())
}

/// An emoji is two columns wide, so the dark pixel beside it is often two spaces.
fn with_narrow_spaces(text: &str) -> Option<String> {
    let is_emoji = |it: char| matches!(it, '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
    (text.contains(is_emoji) && text.contains("  ")).then(|| text.replace("  ", " "))
}

/// The text with each line that `redraw` takes drawn again, if there is any.
fn each_line(text: &str, redraw: fn(&str) -> Option<String>) -> Option<String> {
    let redrawn = lines(text).map(|line| redraw(line).unwrap_or_else(|| line.into()) + "\n");
    lines(text).any(|line| redraw(line).is_some()).then(|| redrawn.collect())
}

/// In a row of digits, the number could be a pixel too many.
fn without_row_number(line: &str) -> Option<String> {
    let (number, row) = line.trim_start().split_once(' ')?;
    (number.parse::<u16>().is_ok() && !row.contains(['0', '1'])).then(|| row.into())
}

/// Takes out the space after each letter's cell.
fn without_letter_gaps(line: &str) -> Option<String> {
    let row = Vec::from_iter(line.chars());
    let cells = row.chunks(SMALL.pitch + 1).map(|cell| cell.split_at(cell.len().min(SMALL.pitch)));
    let is_spaced = cells.clone().all(|(_, gap)| matches!(gap, [] | [' ']));
    (is_spaced && row.len() > SMALL.pitch).then(|| cells.flat_map(|(cell, _)| cell).collect())
}
