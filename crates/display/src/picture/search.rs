//! Searching a text for letters. The fonts are exact, so a match proves the reading.
//!
//! A band is a run of lines as high as a font. Each of the two characters that it is drawn with is
//! tried as the ink. Bands are tried from the bottom, so a trace gives its last picture.

use std::{borrow::Cow, iter::repeat_n};

use gridworks_grid::Size;
use gridworks_text::is_fence;

use super::{
    list,
    literal::is_result,
    pixel::{is_delimiter, is_lit_symbol, is_separator, is_visibly_dark, longest_stretch},
};
use crate::{
    MAX_SEARCHED_BYTES, Reading, Screen, font::FONTS, limits::MAX_ROW_BYTES,
    reading::partly_lit_columns,
};

/// How far right of a glyph's left edge its top row may start: three pixels of two characters.
const MAX_TOP_INDENT: usize = 6;
/// How many widths a flat run is folded at, since it may have lost its trailing spaces.
const MAX_FOLDS: usize = 8;

/// A line that is not blank, with its number.
type Line<'a> = (usize, Cow<'a, str>);
/// Whether each character is lit, or `None` for one that has no place in a picture.
type Row = Vec<Option<bool>>;

/// The last picture with letters in `text`.
pub(super) fn search(text: &str) -> Option<Reading> {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_SEARCHED_BYTES))..];
    let lines = list::lines(text).map(|line| line.cells).enumerate();
    let is_visible = |(_, line): &Line| !line.trim().is_empty() && !is_fence(line);
    let lines: Vec<Line> = lines.filter(is_visible).collect();
    search_bands(&lines).or_else(|| fold_longest(&lines))
}

fn search_bands(lines: &[Line]) -> Option<Reading> {
    let mut bands = (0..=lines.len()).rev().flat_map(|end| {
        FONTS.iter().filter_map(move |font| Some(end.checked_sub(font.height)?..end))
    });
    bands.find_map(|rows| {
        let (above, band, below) = (&lines[..rows.start], &lines[rows.clone()], &lines[rows.end..]);
        let [a, b] = two_tones(&band[band.len() / 2].1);
        let styles = [Style { ink: a, dark: b }, Style { ink: b, dark: a }];
        let whole = styles.into_iter().filter(|style| style.is_whole(above, band, below));
        let (style, reading) = whole
            .filter_map(|style| Some((style, style.read(band).filter(Reading::has_letters)?)))
            .min_by_key(|(_, reading)| reading.rank())?;
        // This reads every line, so it is left until the search is over.
        let says_something = |line: &&str| {
            line.contains(|c: char| c.is_alphanumeric() || style.is_ink(c)) && !is_result(line)
        };
        let others = above.iter().chain(below).map(|(_, line)| &**line);
        Some(reading.skipping(others.filter(says_something)))
    })
}

fn best(readings: impl Iterator<Item = Reading>) -> Option<Reading> {
    readings.filter(Reading::has_letters).min_by_key(Reading::rank)
}

/// Reads the rows, unless a foreign character stands among their letters.
fn read(rows: &[Row]) -> Option<Reading> {
    let size = Size::new(rows.iter().map(Vec::len).max()?, rows.len()).ok()?;
    let pixels = rows.iter().map(|row| row.iter().map(|&cell| cell == Some(true)));
    let band = Screen::from_rows(size, pixels).pixels;
    let columns = partly_lit_columns(&band)?;
    let is_clean = |row: &Row| columns.clone().all(|x| row.get(x) != Some(&None));
    rows.iter().all(is_clean).then(|| Reading::of_band(&band))?
}

/// Reads the longest line as one flat run of pixels.
fn fold_longest(lines: &[Line]) -> Option<Reading> {
    let (number, line) = lines.iter().max_by_key(|(_, line)| line.len())?;
    let run = longest_stretch(line, |symbol| !is_delimiter(symbol) && !":=".contains(symbol));
    let runs = [Some(run), run.strip_prefix(' '), run.split_whitespace().next_back()];
    let runs = runs.into_iter().flatten().filter(|run| run.len() <= MAX_ROW_BYTES);
    let folds =
        runs.flat_map(|run| FONTS.map(|font| (run, font.height))).flat_map(|(run, height)| {
            let run: Vec<char> = run.chars().collect();
            (run.len().div_ceil(height).max(1)..).take(MAX_FOLDS).filter_map(move |width| {
                search_bands(&Vec::from_iter(
                    run.chunks(width).map(|row| row.iter().copied().collect()).enumerate(),
                ))
            })
        });
    let others = lines.iter().filter(|(other, _)| other != number).map(|(_, line)| &**line);
    // One row of a broken picture can fold into a single letter by chance.
    let reading = best(folds).filter(|it| it.letters.known_count() > 1 || lines.len() == 1)?;
    Some(reading.skipping(others.filter(|line| line.contains(char::is_alphanumeric))))
}

/// The characters of the longest stretch that has at most two, separators aside.
fn two_tones(line: &str) -> [char; 2] {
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
    longest.1
}

/// What a picture is drawn with.
#[derive(Clone, Copy)]
struct Style {
    ink: char,
    dark: char,
}

impl Style {
    /// The usual lit symbols count together, so that a stray one is not dropped.
    fn is_ink(self, symbol: char) -> bool {
        symbol == self.ink
            || symbol != self.dark && is_lit_symbol(symbol) && is_lit_symbol(self.ink)
    }

    fn cell(self, symbol: char) -> Option<bool> {
        let is_dark = symbol == self.dark || is_visibly_dark(symbol) || is_separator(symbol);
        (self.is_ink(symbol) || is_dark).then(|| self.is_ink(symbol))
    }

    fn row(self, text: &str) -> Row {
        text.chars()
            .map(|symbol| self.cell(symbol).or(is_delimiter(symbol).then_some(false)))
            .collect()
    }

    /// Whether every line of the band has ink, and the band is not cut out of a taller picture.
    fn is_whole(self, above: &[Line], band: &[Line], below: &[Line]) -> bool {
        let has_ink = |(_, line): &Line| line.len() <= MAX_ROW_BYTES && line.contains(self.ink);
        let goes_on = |neighbour: Option<&Line>, edge: &Line| {
            neighbour.is_some_and(|(number, line)| {
                // A frame, a rule or a count has too few gaps in its ink for them to differ.
                let row = longest_stretch(line, |symbol| self.cell(symbol).is_some());
                let inner = row.trim_matches(|symbol| symbol != self.ink);
                let mut gaps = inner.split(self.ink).map(str::len).filter(|&gap| gap > 0);
                number.abs_diff(edge.0) <= band[1].0 - band[0].0
                    && gaps.next().is_some_and(|first| gaps.any(|gap| gap != first))
            })
        };
        // The pictures of a trace may follow each other with nothing between them.
        let is_stacked = || above.iter().nth_back(band.len() - 1).is_some_and(has_ink);
        band.iter().all(has_ink)
            && !goes_on(below.first(), &band[band.len() - 1])
            && (!goes_on(above.last(), &band[0]) || is_stacked())
    }

    /// Reads the rows cut out of their labels and quotes, and as they stand. The top row is also
    /// tried further right and left, since it may follow a caption or have lost its leading spaces.
    fn read(self, band: &[Line]) -> Option<Reading> {
        let as_they_stand = read(&Vec::from_iter(band.iter().map(|(_, line)| self.row(line))));
        let cut: Option<Vec<Row>> = band.iter().map(|(_, line)| self.cut(line)).collect();
        let Some(cut) = cut else { return as_they_stand };
        let indent = |row: &Row| row.iter().position(|&cell| cell == Some(true)).unwrap_or(0);
        let left = cut[1..].iter().map(indent).min()?;
        let moved = (left..=left + MAX_TOP_INDENT).filter_map(|x| {
            let top = repeat_n(Some(false), x).chain(cut[0][indent(&cut[0])..].iter().copied());
            read(&[&[top.collect()], &cut[1..]].concat()).filter(|it| it.letters.is_complete())
        });
        best(read(&cut).into_iter().chain(as_they_stand).chain(moved))
    }

    /// The row in a line, with the character that ends it. `None` if that would cut a word, or
    /// drop ink, unless the ink is a letter or a digit, which any label may have.
    fn cut(self, line: &str) -> Option<Row> {
        let stretch = longest_stretch(line, |symbol| self.cell(symbol).is_some());
        let (before, after) = line.split_once(stretch)?;
        let cuts_word = before.ends_with(char::is_alphanumeric) && !stretch.starts_with(' ');
        let drops_ink = [before, after].iter().any(|text| text.contains(|c| self.is_ink(c)));
        let is_indented =
            self.ink != ' ' && stretch.contains(|c| c != self.ink && is_visibly_dark(c));
        let row = self.row(if is_indented { stretch.trim_start() } else { stretch });
        let end = self.row(&after[..after.ceil_char_boundary(1)]);
        (!cuts_word && (!drops_ink || self.ink.is_alphanumeric())).then(|| [row, end].concat())
    }
}
