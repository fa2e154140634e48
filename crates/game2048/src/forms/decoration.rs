//! Ways to take decoration off the rows. Each is a guess, which only a square board confirms.

use gridworks_text::lines;
use nom::Offset;

use super::cells::{BARS, count, is_cell, words};
use super::note::Note;

/// A smaller square, or a shorter count, comes about by chance too easily.
pub(super) const MIN_SIDE: usize = 3;
/// Every guess reads the text again, so none is made for a long one.
const MAX_BYTES: usize = 1 << 20;

type Guess = fn(&mut [String]);

/// Each different text that a guess makes of `text`, with its note.
pub(super) fn guesses(text: &str) -> impl Iterator<Item = (String, Note)> {
    let skipped = |what: &str| Note::Skipped(what.into());
    let guesses: [(Guess, Note); 5] = [
        (without_prefixes, skipped("the prefix of each row")),
        (without_numbering, skipped("the labels of the rows or columns")),
        (|lines| each(lines, with_plain_bars), skipped("the frame around the cells")),
        (|lines| each(lines, |line| Some(line.replace('*', "."))), Note::Stars),
        (|lines| each(lines, without_remark), skipped("the text to the right of the rows")),
    ];
    guesses.into_iter().filter(|_| text.len() <= MAX_BYTES).filter_map(|(guess, note)| {
        let mut changed: Vec<String> = lines(text).map(String::from).collect();
        guess(&mut changed);
        lines(text).ne(&changed).then(|| (changed.join("\n"), note))
    })
}

/// Changes each line, except for a rule that is one character repeated.
fn each(lines: &mut [String], change: fn(&str) -> Option<String>) {
    for line in lines.iter_mut().filter(|it| !it.trim().chars().all(|c| it.trim().starts_with(c))) {
        if let Some(changed) = change(line) {
            *line = changed;
        }
    }
}

/// A dash alone before a row is an empty cell, unless the rows have commas or other empty cells.
fn without_prefixes(lines: &mut [String]) {
    let is_sign =
        |line: &String| line.contains(',') || words(line).any(|it| matches!(it, "0" | "."));
    let is_dashed = |line: &String| line.trim_start().starts_with('-');
    if lines.iter().any(is_sign) || !lines.iter().any(is_dashed) {
        each(lines, without_prefix);
    }
}

/// The row after a label, a time or a dash, or else the list that ends the line.
fn without_prefix(line: &str) -> Option<String> {
    let mark = line.split_whitespace().rfind(|it| it.contains(':') || matches!(*it, "-" | "--"));
    let row = &line[mark.map(|it| line.offset(it) + it.len()).max(line.rfind('['))?..];
    let is_drawing = !row.contains(char::is_alphanumeric) && !row.trim().is_empty();
    let is_row = matches!(count(words(row)), (1.., 0)) && !is_cell(row.trim());
    (is_row || is_drawing).then(|| row.into())
}

/// Rows between `*` or `#`, cells in brackets of their own, and doubled bars all become `|2|4|`.
fn with_plain_bars(line: &str) -> Option<String> {
    let line = line.trim();
    Some(match (line.chars().next()?, line.chars().last()?) {
        (first @ ('*' | '#'), last) if first == last => line.replace(first, "|"),
        ('[', ']') => line.replace(']', "").replace('[', "|") + "|",
        _ if line.contains(' ') => line.replace("| |", "||").replace("||", "|"),
        _ => return None,
    })
}

/// The row before a word that a wide gap or the last bar sets apart, such as a score.
fn without_remark(line: &str) -> Option<String> {
    let word = words(line).find(|word| !is_cell(word))?;
    let (row, remark) = line.split_at(line.offset(word));
    let is_apart = row.ends_with("  ") || row.trim_end().ends_with(BARS);
    (is_apart && !remark.contains(BARS) && !row.trim().is_empty()).then(|| row.into())
}

/// Takes off a header such as `0 1 2 3` or `A B C D`, and a first column that counts the rows.
fn without_numbering(lines: &mut [String]) {
    let is_header = |line: &str| counts_up(words(line).skip_while(|it| ordinal(it).is_none()));
    lines.iter_mut().find(|line| is_header(line)).into_iter().for_each(String::clear);
    if counts_up(lines.iter().filter_map(|line| first_label(line))) {
        each(lines, |line| {
            let label = first_label(line)?;
            let row = &line[line.offset(label) + label.len()..];
            Some(row.strip_prefix([',', ';', '\t']).unwrap_or(row).trim_start_matches(']').into())
        });
    }
}

fn first_label(line: &str) -> Option<&str> {
    words(line).next().filter(|word| ordinal(word).is_some())
}

/// The number in `2`, `2.` or `"2"`, or a letter's place in the alphabet.
fn ordinal(word: &str) -> Option<u8> {
    match word.trim_matches(['.', ':', '"']) {
        it if it.len() == 1 && it.starts_with(char::is_alphabetic) => {
            Some(it.as_bytes()[0].to_ascii_lowercase() - b'a' + 1)
        }
        it => it.parse().ok(),
    }
}

fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Vec<Option<usize>> = labels.map(|it| ordinal(it).map(usize::from)).collect();
    let counts_from = |first: usize| numbers.iter().zip(first..).all(|(it, n)| *it == Some(n));
    numbers.len() >= MIN_SIDE && (counts_from(0) || counts_from(1))
}
