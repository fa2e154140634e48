//! Reading the letters that start at one line. The fonts are exact, so a match proves the reading.
//!
//! A band is as many rows as a font is high, with the same margins and no further row above or
//! below. Its second row says which styles to try.

use std::{iter::repeat_n, ops::Range};

use gridworks_grid::Size;

use super::{
    lines::{Kind, Line, content},
    style::{Row, Style, is_alike, is_solid, usual_pixel},
};
use crate::{
    MAX_SIDE, Reading, Screen,
    font::{FONTS, Font, SMALL},
    limits::MAX_PIXEL_WIDTH,
};

/// A line that is not empty, with the number of empty ones above it.
pub(super) struct Spaced<'a> {
    pub(super) line: Line<'a>,
    pub(super) gap: usize,
}

pub(super) struct Picture {
    /// Its place among the lines.
    pub(super) rows: Range<usize>,
    pub(super) style: Style,
    pub(super) reading: Reading,
}

/// The lines of `text`. In a picture of half blocks, each line is two.
pub(super) fn spaced_lines(text: &str) -> Vec<Spaced<'_>> {
    let all = Vec::from_iter(content(text));
    let has_blocks = |line: &Line| line.cells.contains(['▀', '▄', '█']);
    let (mut spaced, mut gap) = (Vec::new(), 0);
    for run in all.chunk_by(|a, b| has_blocks(a) && has_blocks(b)) {
        let is_halved = run.iter().any(|line| line.cells.contains(['▀', '▄']));
        for line in run.iter().cloned() {
            let half = |lit, dark| Line {
                cells: line.cells.replace(lit, "█").replace(dark, " ").into(),
                ..line
            };
            if is_halved {
                spaced.push(Spaced { line: half('▀', '▄'), gap });
                spaced.push(Spaced { line: half('▄', '▀'), gap: 0 });
            } else if line.cells.is_empty() {
                gap += 1;
                continue;
            } else {
                spaced.push(Spaced { line, gap });
            }
            gap = 0;
        }
    }
    spaced
}

/// The best reading of a picture that starts at the line `top`: as a band, or as one flat run.
pub(super) fn picture_at(lines: &[Spaced], top: usize) -> Option<Picture> {
    let mut found = Vec::new();
    let mut add = |height: usize, style, reading: Option<Reading>| {
        let reading = reading.filter(Reading::has_letters);
        found.extend(reading.map(|reading| Picture { rows: top..top + height, style, reading }));
    };
    let styles = lines.get(top + 1).into_iter().flat_map(|it| Style::suggested_by(&it.line.cells));
    // A list has no margins.
    for style in styles.filter(|it| !it.is_comment || lines[top].line.kind != Kind::ListRow) {
        for font in FONTS {
            let rows = band(lines, top..top + font.height, style);
            add(font.height, style, rows.and_then(|rows| read_band(&rows, style, font)));
        }
    }
    for style in Style::suggested_by(&lines[top].line.cells).filter(|it| !it.is_comment) {
        let run = band(lines, top..top + 1, style);
        // One row of a broken picture could fold into a single letter by chance.
        let is_sure = |it: &Reading| it.letters.known_count() > 1 || lines.len() == 1;
        add(1, style, run.and_then(|run| read_flat(run[0])).filter(is_sure));
    }
    found.into_iter().min_by_key(|picture| picture.reading.rank())
}

/// The lines of `range` as rows, if they are a whole picture.
fn band<'a>(lines: &'a [Spaced], range: Range<usize>, style: Style) -> Option<Vec<Row<'a>>> {
    let band = lines.get(range.clone())?;
    let second = band.get(1).unwrap_or(&band[0]);
    let (model, spacing) = (style.cut(&second.line.cells), band.get(1).map_or(0, |it| it.gap));
    // A rule or a count may touch a picture, but another row makes it too high.
    let is_row = |row: Row| {
        row.has_ink()
            && (is_solid(model.drawn) || !is_solid(row.drawn) && 2 * row.width() >= model.width())
    };
    let above = range.start.checked_sub(1).filter(|_| band[0].gap <= spacing);
    let above = above.map(|at| style.cut(&lines[at].line.cells));
    if above.is_some_and(|row| is_alike(row.after, model.after) && is_row(row)) {
        return None;
    }
    let mut rows = Vec::new();
    for (y, Spaced { line, gap }) in band.iter().enumerate() {
        let row = style.cut(&line.cells);
        // The first row may follow a caption, and the last may be followed by a quote or a prompt,
        // unless that could be more of the picture.
        let is_end = y == band.len() - 1
            && row.after.matches(|it| Some(it) == style.ink).count() < 2
            && !model.after.starts_with(|it| usual_pixel(it) == Some(true));
        let (is_start_mistyped, is_end_mistyped) = row.touches_words();
        let fits = !is_start_mistyped
            && (y == 0 || *gap == spacing && is_alike(row.before, model.before))
            && (is_end || !is_end_mistyped && is_alike(row.after, model.after));
        rows.push(Some(row).filter(|row| fits && row.has_ink())?);
    }
    let below = lines.get(range.end).filter(|it| it.gap <= spacing);
    let below = below.map(|it| style.cut(&it.line.cells));
    below.is_none_or(|row| !is_alike(row.before, model.before) || !is_row(row)).then_some(rows)
}

fn read_rows(rows: &[Vec<bool>]) -> Option<Reading> {
    let width = rows.iter().map(Vec::len).max().filter(|&width| width <= MAX_SIDE)?;
    let rows = rows.iter().map(|row| row.iter().copied());
    Reading::of_band(&Screen::from_rows(Size::new(width, rows.len()).ok()?, rows).pixels)
}

fn read_band(band: &[Row], style: Style, font: &Font) -> Option<Reading> {
    let mut rows = Vec::from_iter(band.iter().map(|row| Vec::from_iter(row.pixels())));
    let indent = |row: &Vec<bool>| row.iter().take_while(|&&lit| !lit).count();
    let left = rows[1..].iter().map(indent).min()?;
    // Where the last row was cut off, an E would pass for an F.
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&lit| lit)).max()?;
    if band[1].shows_dark() && rows[font.height - 1].len() <= right {
        return None;
    }
    let mut reading = read_rows(&rows)?;
    if !reading.letters.is_complete() && !band[1].shows_dark() {
        // After a caption or a quote, the top row's spaces no longer say where it starts.
        let top = rows[0].split_off(indent(&Vec::from_iter(band[0].pixels())));
        let mut moved = (left..=left + 2 * MAX_PIXEL_WIDTH).filter_map(|x| {
            rows[0] = repeat_n(false, x).chain(top.iter().copied()).collect();
            read_rows(&rows)
        });
        reading = moved.find(|it| it.letters.is_complete()).unwrap_or(reading);
    }
    // A comment's sign may be all that is left of a letter, if it stands just where one would, or if
    // dark pixels follow it.
    let first = reading.letters.text().chars().next().and_then(|symbol| font.glyph(symbol));
    let indent = first.map_or(0, |glyph| glyph.indent);
    let is_worn = (1..=MAX_PIXEL_WIDTH).any(|wide| left + 1 == wide * (font.pitch + indent))
        || left > indent && band.iter().any(|row| row.indent() == 0);
    (!style.is_comment || !is_worn).then_some(reading)
}

/// Folds one run of pixels into rows. It may have gained a space, or lost those at its end.
fn read_flat(run: Row) -> Option<Reading> {
    let pixels = Vec::from_iter(run.pixels());
    let folds = FONTS.into_iter().flat_map(|font| {
        let (least, spare) = (pixels.len() / font.height, pixels.len() % font.height);
        let count = if run.shows_dark() { usize::from(spare == 0) } else { SMALL.pitch };
        (least..least + count).filter(|&width| width >= 3).map(|width| (width, font.height))
    });
    let readings = folds.filter_map(|(width, height)| {
        let (kept, dropped) = pixels.split_at(pixels.len().min(width * height));
        let rows = Vec::from_iter(kept.chunks(width).map(<[bool]>::to_vec));
        read_rows(&rows).filter(|_| rows.len() == height && !dropped.contains(&true))
    });
    readings.min_by_key(Reading::rank)
}
