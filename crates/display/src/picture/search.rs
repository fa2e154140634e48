//! Searching a text for letters. The fonts are exact, so a match proves the reading.
//!
//! A band is a run of lines as high as a font. Each of the two characters that it is drawn with is
//! tried as the ink. Bands are tried from the bottom, so a trace gives its last picture.

use std::{borrow::Cow, iter::repeat_n};

use gridworks_grid::Size;
use gridworks_text::is_fence;

use super::pixel::{is_delimiter, is_result, is_separator, is_visibly_dark};
use super::{list, style::Style};
use crate::{MAX_SEARCHED_BYTES, Reading, Screen, font::FONTS, limits::MAX_ROW_BYTES};

/// Each line ends a band, so many short lines cost more than their bytes.
const MAX_SEARCHED_LINES: usize = 1 << 16;
/// How far right of a glyph's left edge its top row may start: three pixels of two characters.
const MAX_TOP_INDENT: usize = 6;
/// How many widths a flat run is folded at, since it may have lost its trailing spaces.
const MAX_FOLDS: usize = 8;

/// The last picture with letters in `text`.
pub(super) fn search(text: &str) -> Option<Reading> {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_SEARCHED_BYTES))..];
    let mut lines = Vec::from_iter(list::lines(text).map(|line| line.cells));
    lines.retain(|line| !line.trim().is_empty() && !is_fence(line) && !is_result(line));
    let lines = &lines[lines.len().saturating_sub(MAX_SEARCHED_LINES)..];
    search_bands(lines).or_else(|| fold_longest(lines))
}

fn search_bands(lines: &[Cow<str>]) -> Option<Reading> {
    let (end, last) = (0..=lines.len()).rev().find_map(|end| Some((end, read_to(lines, end)?)))?;
    // The last row may be a frame's edge, which makes a letter or two of the rows above by chance.
    let higher = (!last.letters.is_complete()).then(|| read_to(lines, end - 1)).flatten();
    best([last].into_iter().chain(higher))
}

/// Reads the band that ends just above the line `end`.
fn read_to(lines: &[Cow<str>], end: usize) -> Option<Reading> {
    FONTS.iter().find_map(|font| {
        let (above, rest) = lines.split_at(end.checked_sub(font.height)?);
        let (band, below) = rest.split_at(font.height);
        let styles = Style::of(&band[band.len() / 2]).into_iter().filter(|it| it.suits(band));
        let whole = styles.filter(|&style| below.first().is_none_or(|line| !is_drawn(line, style)));
        let reading = best(whole.filter_map(|style| read_band(band, style)))?;
        Some(reading.skipping(above.iter().chain(below).map(|line| &**line)))
    })
}

/// Whether a line is a row of a picture. A frame, a rule or a count has no gaps that differ.
fn is_drawn(line: &str, style: Style) -> bool {
    let row = style.split(line).map_or("", |[_, row, _]| row.trim_matches(|it| !style.is_lit(it)));
    let mut gaps = row.split(|it| style.is_lit(it)).map(str::len).filter(|&gap| gap > 0);
    gaps.next().is_some_and(|first| gaps.any(|gap| gap != first))
}

/// Reads the rows, cut out of their labels and quotes. The top row is also tried further right and
/// left, since it may follow a caption or have lost its leading spaces.
fn read_band(band: &[Cow<str>], style: Style) -> Option<Reading> {
    let (mut rows, mut has_label) = (Vec::<Vec<bool>>::new(), false);
    for line in band {
        let [before, row, after] = style.split(line).filter(|_| line.len() <= MAX_ROW_BYTES)?;
        let is_indented =
            !style.is_lit(' ') && row.contains(|it| !style.is_lit(it) && is_visibly_dark(it));
        let row = if is_indented { row.trim_start() } else { row };
        has_label |=
            before.chars().chain(after.chars()).any(|it| !is_delimiter(it) && !is_separator(it));
        rows.push(row.chars().map(|it| style.is_lit(it)).collect());
        rows.last().filter(|row| row.contains(&true))?;
    }
    // No glyph has the same row throughout, but the lines of a log often do.
    if rows.iter().all(|row| *row == rows[0]) {
        return None;
    }
    let read = |top: Vec<bool>| {
        let rows = [&[top], &rows[1..]].concat();
        let size = Size::new(rows.iter().map(Vec::len).max()?, rows.len()).ok()?;
        Reading::of_band(&Screen::from_rows(size, rows).pixels)
    };
    let indent = |row: &Vec<bool>| row.iter().take_while(|&&lit| !lit).count();
    let (left, top) = (rows[1..].iter().map(indent).min()?, &rows[0][indent(&rows[0])..]);
    let moved = (left..=left + MAX_TOP_INDENT).filter_map(|x| {
        let reading = read(repeat_n(false, x).chain(top.iter().copied()).collect())?;
        reading.letters.is_complete().then_some(reading)
    });
    let reading = best(read(rows[0].clone()).into_iter().chain(moved))?;
    Some(Reading { has_margin: reading.has_margin || has_label, ..reading })
}

pub(super) fn best(readings: impl Iterator<Item = Reading>) -> Option<Reading> {
    readings.filter(Reading::has_letters).min_by_key(Reading::rank)
}

/// Reads the longest line as one flat run of pixels.
fn fold_longest(lines: &[Cow<str>]) -> Option<Reading> {
    let (at, line) = lines.iter().enumerate().max_by_key(|(_, line)| line.len())?;
    let [_, run, _] = Style::of(line)[0].split(line).filter(|_| line.len() <= MAX_ROW_BYTES)?;
    let runs = [run, run.strip_prefix(' ').unwrap_or(run)].map(|run| Vec::from_iter(run.chars()));
    let folds =
        runs.iter().flat_map(|run| FONTS.map(|font| (run, run.len().div_ceil(font.height))));
    let folds = folds
        .flat_map(|(run, least)| (least.max(1)..).take(MAX_FOLDS).map(|width| run.chunks(width)));
    let rows = folds.map(|rows| Vec::from_iter(rows.map(|row| row.iter().copied().collect())));
    // One row of a broken picture can fold into a single letter by chance.
    let reading = best(rows.filter_map(|rows| search_bands(&rows)))
        .filter(|it| it.letters.known_count() > 1 || lines.len() == 1)?;
    Some(reading.skipping(lines[..at].iter().chain(&lines[at + 1..]).map(|line| &**line)))
}
