//! Many pictures of a known size in one text, as a solver printed them.

use std::{collections::BTreeMap, ops::Range};

use gridworks_grid::Size;
use gridworks_text::{Located, is_fence, lines};

use super::{
    drawn::{is_blank, measure},
    listed,
    pixel::{is_caption, is_visibly_dark, pixel, symbols},
    screen_of,
};
use crate::{Comparison, PictureError, PictureErrorKind, Screen};

/// The most blank lines between pictures that are looked for, where dark rows are blank too.
const MAX_GAP: usize = 3;

/// The ways to read `text` as pictures, the likeliest first. There is one, unless dark rows cannot
/// be told from the blank lines between pictures.
pub(crate) fn parse_series(text: &str, size: Size) -> Result<Vec<Vec<Screen>>, PictureError> {
    Screen::check_size(size).map_err(|_| Located::new(super::TOO_LARGE))?;
    let readings = if listed::is_listed(text) {
        vec![listed_series(text, size)?]
    } else {
        drawn_series(text, size)?
    };
    if readings.iter().any(Vec::is_empty) {
        Err(Located::new(PictureErrorKind::Empty))
    } else {
        Ok(readings)
    }
}

fn listed_series(text: &str, size: Size) -> Result<Vec<Screen>, PictureError> {
    let mut pictures = Vec::new();
    for (start, list) in listed::parse_all(text) {
        let list = list?;
        let (width, height) = (list.size().width(), list.size().height());
        if width != size.width() {
            return Err(Located::at(
                PictureErrorKind::WrongWidth { found: width, size },
                text,
                start,
            ));
        }
        check_height(text, start, height, size)?;
        check_total(pictures.len() * size.height() + height, size)?;
        // Rows with no list around them arrive as one tall picture.
        let mut rows = list.pixels.rows();
        for _ in 0..height / size.height() {
            pictures.push(screen_of((width, size.height()), rows.by_ref().take(size.height()))?);
        }
    }
    Ok(pictures)
}

fn drawn_series(text: &str, size: Size) -> Result<Vec<Vec<Screen>>, PictureError> {
    let Palette { lit, dark } = Palette::of(text);
    let is_row = |line: &str| {
        let is_main = |symbol| Some(symbol) == lit || Some(symbol) == dark;
        let is_all_pixels = symbols(line).all(|symbol| pixel(symbol).is_some());
        !is_fence(line) && (is_all_pixels && line.contains(is_main) || !is_caption(line, is_main))
    };
    // A caption is `None`.
    let lines = lines(text).map(|line| {
        is_row(line).then(|| if dark.is_some() { line.trim() } else { line.trim_matches('\t') })
    });
    let rows = lines.clone().flatten().filter(|row| !row.is_empty());
    let mut is_whole = true;
    for row in rows.clone() {
        let found = measure(text, row, pixel)?;
        is_whole &= found == size.width();
        if found != size.width() && dark.is_some()
            || measure(text, row.trim_end(), pixel)? > size.width()
        {
            return Err(Located::at(PictureErrorKind::WrongWidth { found, size }, text, row));
        }
    }
    let picture = |rows: &[&str]| {
        let rows = rows.iter().map(|row| symbols(row).map(|symbol| pixel(symbol) == Some(true)));
        screen_of((size.width(), size.height()), rows)
    };
    let kept_its_spaces =
        dark.is_some() || rows.clone().any(|row| row.ends_with(char::is_whitespace));
    if is_whole && kept_its_spaces {
        check_total(rows.count(), size)?;
        let rows = whole_rows(text, lines, size)?;
        return Ok(vec![rows.chunks(size.height()).map(picture).collect::<Result<_, _>>()?]);
    }
    check_total(lines.clone().flatten().count(), size)?;
    let rows: Vec<&str> = lines.flatten().collect();
    let reading = |(span, stride): (Range<usize>, usize)| {
        rows[span]
            .chunks(stride)
            .map(|cell| picture(&cell[..cell.len().min(size.height())]))
            .collect()
    };
    layouts(&rows, size.height()).into_iter().map(reading).collect()
}

/// The rows, when none has lost its spaces. Each run of them must hold whole pictures.
fn whole_rows<'a>(
    text: &str,
    lines: impl Iterator<Item = Option<&'a str>>,
    size: Size,
) -> Result<Vec<&'a str>, PictureError> {
    let (mut rows, mut run_start, mut is_double_spaced) = (Vec::new(), 0, true);
    let mut fault = Ok(());
    for line in lines.chain([None]) {
        if let Some(row) = line.filter(|row| !row.is_empty()) {
            rows.push(row);
        } else if let Some(first) = rows.get(run_start) {
            is_double_spaced &= rows.len() - run_start == 1 && !is_blank(first);
            fault = fault.and_then(|()| check_height(text, first, rows.len() - run_start, size));
            run_start = rows.len();
        }
    }
    if is_double_spaced && rows.len() % size.height() == 0 {
        Ok(rows)
    } else {
        fault.map(|()| rows)
    }
}

/// A row may be a bare line end, so a small text can stand for very many pixels.
fn check_total(rows: usize, size: Size) -> Result<(), PictureError> {
    let limit = Comparison::MAX_ROWS.min(Comparison::MAX_PIXELS / size.width());
    if rows > limit { Err(Located::new(PictureErrorKind::TooManyRows { limit })) } else { Ok(()) }
}

fn check_height(text: &str, start: &str, found: usize, size: Size) -> Result<(), PictureError> {
    if found.is_multiple_of(size.height()) {
        return Ok(());
    }
    Err(Located::at(PictureErrorKind::WrongHeight { found, size }, text, start))
}

/// Which lines may hold the pictures, and how many it is from one picture to the next. A stride
/// must leave only blank lines between the pictures.
fn layouts(rows: &[&str], height: usize) -> Vec<(Range<usize>, usize)> {
    let first = rows.iter().position(|row| !is_blank(row)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1);
    if end - first <= height {
        return vec![(end.saturating_sub(height)..end, height)];
    }
    // Only `rect` lights a dark screen, so the first lit row of a run is a picture's top row.
    let leaves_blanks = |&stride: &usize| {
        rows[first..].chunks(stride).all(|cell| cell.iter().skip(height).all(|row| is_blank(row)))
    };
    let mut strides: Vec<usize> = (height..=height + MAX_GAP).rev().filter(leaves_blanks).collect();
    strides.sort_by_key(|&stride| !(rows.len() - first).is_multiple_of(stride));
    strides.into_iter().map(|stride| (first % stride..end, stride)).collect()
}

/// The characters that the pictures are mostly drawn with. That tells a row from a step's number
/// or a rule of dashes, which are made of pixels too.
struct Palette {
    lit: Option<char>,
    /// `None` for a space.
    dark: Option<char>,
}

impl Palette {
    fn of(text: &str) -> Self {
        let is_all_pixels = |line: &&str| symbols(line).all(|symbol| pixel(symbol).is_some());
        let rows = lines(text).map(str::trim).filter(is_all_pixels);
        let lit = commonest(rows.clone(), |symbol| pixel(symbol) == Some(true));
        let mut lit_rows = rows.clone().filter(|row| lit.is_some_and(|lit| row.contains(lit)));
        let dark = commonest(lit_rows.clone(), is_visibly_dark).or_else(|| {
            let has_spaces = lit_rows.any(|row| row.contains(char::is_whitespace));
            commonest(rows, is_visibly_dark).filter(|_| !has_spaces)
        });
        Self { lit, dark }
    }
}

fn commonest<'a>(rows: impl Iterator<Item = &'a str>, counts: fn(char) -> bool) -> Option<char> {
    let mut tally = BTreeMap::new();
    for symbol in rows.flat_map(str::chars).filter(|&symbol| counts(symbol)) {
        *tally.entry(symbol).or_insert(0usize) += 1;
    }
    tally.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol)
}
