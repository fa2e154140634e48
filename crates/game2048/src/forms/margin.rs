//! Finds a prefix that all rows share, such as `#`, `>` or `Row 1:`.

use gridworks_text::lines;
use nom::Offset;

use super::cells::{BARS, count, head, hex_board, is_cell, words};
use super::error::MAX_LINES;

/// What comes before the cells, if the line ends in a row of them.
fn prefix(line: &str) -> Option<&str> {
    let end = words(line).rfind(|word| !is_cell(word)).map_or(0, |word| {
        let end = line.offset(word) + word.len();
        // In `[12:00]` the word is the prefix, but in `INFO:2` its end is a cell.
        let mark = word.rfind([':', '=', '>', '#', '*']).map(|at| line.offset(word) + at + 1);
        if line[end..].starts_with([']', ')']) { end + 1 } else { mark.unwrap_or(end) }
    });
    let row = line[end..].trim_start_matches('/');
    // A label in a column of its own takes its delimiter with it.
    let is_label = line[..end].ends_with(|it: char| it.is_alphanumeric() || it == '"');
    let row = row.strip_prefix([',', ';', '\t']).filter(|_| is_label).unwrap_or(row);
    let (cells, _) = count(words(row));
    let is_row = cells > 1 || row.contains(BARS) || cells > 0 && row.contains([',', ';', '\t']);
    (is_row || hex_board(row.trim()).is_some()).then(|| &line[..line.len() - row.len()])
}

/// What follows `prefix` in `line`, where any number stands for any other.
fn strip<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    prefix.split(char::is_numeric).enumerate().try_fold(line, |rest, (index, piece)| {
        if index == 0 { rest } else { rest.trim_start_matches(char::is_numeric) }
            .strip_prefix(piece)
    })
}

/// The prefix, and the text with spaces in its place, so that every column stays where it was.
pub(super) fn blank_out(text: &str) -> Option<(&str, String)> {
    let starts = lines(text).take(MAX_LINES).map(|line| head(line.trim()));
    let prefixes: Vec<&str> = starts.filter_map(prefix).collect();
    let sharers = |margin: &&str| prefixes.iter().filter(|it| strip(it, margin).is_some()).count();
    let shortest = prefixes.iter().copied().min_by_key(|prefix| prefix.len());
    let margin =
        [prefixes.get(prefixes.len() / 2).copied()?, shortest?].into_iter().max_by_key(sharers)?;
    // Before a single row, a word is more likely prose, a link or a macro's name. A lone letter is
    // more likely a wrong cell.
    let is_word = margin.trim_end_matches(['/', '!']).ends_with(char::is_alphanumeric)
        && (sharers(&margin) == 1 || margin.len() == 1);
    if margin.is_empty() || is_word || words(margin).next().is_some_and(is_cell) {
        return None;
    }
    let mut blanked = String::with_capacity(text.len());
    for line in lines(text) {
        let rest = strip(line.trim_start(), margin).unwrap_or(line);
        blanked.extend(line[..line.len() - rest.len()].chars().map(|_| " ").chain([rest, "\n"]));
    }
    Some((margin, blanked))
}
