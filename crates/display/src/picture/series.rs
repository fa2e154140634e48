//! Many pictures of a known size in one text, as a solver printed them.

use std::collections::{BTreeMap, BTreeSet};
use std::{borrow::Cow, ops::Range, slice};

use gridworks_grid::Size;
use gridworks_text::{Located, is_fence};

use super::form::{Doubt, Form, doubt, is_solid};
use super::list::{self, Line};
use super::pixel::{is_caption, is_delimiter, is_separator, pixel, plain};
use super::{literal::measure, redraw::redrawings, style::Style};
use crate::limits::{MAX_PIXELS, MAX_ROWS};
use crate::{PictureError, PictureErrorKind, Screen, error::TOO_LARGE};

/// The most blank lines between pictures that are looked for, where dark rows are blank too.
const MAX_GAP: usize = 3;
/// How much of a text's start decides the form of its rows.
const SAMPLE_BYTES: usize = 256 << 10;
const SAMPLE_LINES: usize = 1024;
/// How many lines decide which characters the pictures are drawn with.
const PALETTE_LINES: usize = 1 << 16;
/// How many unusual pairs of characters are tried.
const MAX_STYLES: usize = 16;

/// The ways to read a text as pictures, the likeliest first.
type Readings = Result<Vec<Vec<Screen>>, PictureError>;

/// A row with its place in the text. An empty line is one that is not whole.
struct Row<'a> {
    source: &'a str,
    pixels: Vec<bool>,
    is_whole: bool,
    /// Whether it ends a run of rows, because a caption follows it.
    is_last: bool,
}

/// There is one reading, unless dark rows cannot be told from the blank lines between pictures, or
/// either character may be lit.
pub(crate) fn parse_series(text: &str, size: Size) -> Readings {
    Screen::check_size(size).map_err(|_| Located::new(TOO_LARGE))?;
    let as_written = parse_as_written(text, size);
    if has_drawing(&as_written) {
        return as_written;
    }
    let redrawn = redrawings(text, Some(size.width()));
    redrawn.iter().map(|text| parse_as_written(text, size)).find(has_drawing).unwrap_or(as_written)
}

fn is_drawn(screen: &Screen) -> bool {
    (1..screen.size().area()).contains(&screen.lit())
}

fn has_drawing(readings: &Readings) -> bool {
    readings.iter().flatten().flatten().any(is_drawn)
}

/// The pictures are read in the style that finds most pixels.
fn parse_as_written(text: &str, size: Size) -> Readings {
    let text = plain(text);
    let sample = list::lines(&text[..text.floor_char_boundary(SAMPLE_BYTES)]).take(SAMPLE_LINES);
    let is_no_count =
        |line: &Cow<str>| doubt(line, Style::Usual) != Doubt::Count || line.len() >= size.width();
    let sample = Vec::from_iter(sample.map(|line| line.cells).filter(is_no_count));
    let mut scores = unusual_styles(&sample, size);
    let top = scores.values().copied().max().unwrap_or(0);
    let usual_score = pixels_found(&sample, Style::Usual, size);
    let parse = |style| parse_in(&text, size, Form::best(&sample, style, size.width()));
    let usual = parse(Style::Usual);
    // The usual characters give way only to a style that finds far more.
    if top < usual_score || top <= 2 * usual_score && has_drawing(&usual) {
        return usual;
    }
    scores.retain(|_, score| *score == top);
    let unusual = scores.into_keys().flat_map(parse).flatten();
    let readings = Vec::from_iter(unusual.filter(|pictures| pictures.iter().any(is_drawn)));
    if readings.is_empty() { usual } else { Ok(readings) }
}

/// The styles that the lines suggest, each with how many pixels it finds in all of them.
fn unusual_styles(lines: &[Cow<str>], size: Size) -> BTreeMap<Style, usize> {
    let mut scores = BTreeMap::new();
    for line in lines.iter().filter(|line| !is_solid(line)) {
        for style in Style::of(line).into_iter().filter(|it| !it.is_needless() && it.suits(lines)) {
            if scores.len() < MAX_STYLES && pixels_found(slice::from_ref(line), style, size) > 0 {
                scores.entry(style).or_insert_with(|| pixels_found(lines, style, size));
            }
        }
    }
    scores
}

fn pixels_found(lines: &[Cow<str>], style: Style, size: Size) -> usize {
    let most = |line: &Cow<str>| {
        Form::all(style).filter_map(|form| Some(form.fit_either(line, size)?.0.len())).max()
    };
    lines.iter().filter(|line| !line.trim().is_empty()).filter_map(most).sum()
}

fn parse_in(text: &str, size: Size, form: Form) -> Readings {
    let rows = rows(text, size, form)?;
    let picture =
        |rows: &[&Row]| Screen::from_rows(size, rows.iter().map(|row| row.pixels.iter().copied()));
    let kept_its_spaces = rows.iter().any(|row| row.is_whole && row.pixels.ends_with(&[false]));
    let mut short_rows = rows.iter().filter(|row| !row.is_whole && !row.source.is_empty());
    let is_exact = short_rows.clone().next().is_none()
        && (kept_its_spaces || rows.iter().all(|row| row.is_whole));
    let mut readings = Vec::new();
    // Beside rows that kept their spaces, a short solid line may be a banner's edge.
    if is_exact || kept_its_spaces && short_rows.all(|row| is_solid(row.source.trim())) {
        match whole_rows(text, &rows, size) {
            Ok(whole) => readings.push(whole.chunks(size.height()).map(picture).collect()),
            Err(error) if is_exact => return Err(error),
            Err(_) => {}
        }
    }
    if !is_exact {
        check_total(rows.len(), size)?;
        let rows: Vec<&Row> = rows.iter().collect();
        let layouts = layouts(&rows, size.height()).into_iter();
        readings
            .extend(layouts.map(|(span, stride)| rows[span].chunks(stride).map(picture).collect()));
    }
    readings.retain(|pictures: &Vec<Screen>| !pictures.is_empty());
    if readings.is_empty() { Err(Located::new(PictureErrorKind::Empty)) } else { Ok(readings) }
}

/// The rows in `text`. Any other line is a caption, or an error if it is mostly made of what the
/// pictures are drawn with.
fn rows(text: &str, size: Size, form: Form) -> Result<Vec<Row<'_>>, PictureError> {
    let (width, style) = (size.width(), form.style);
    let palette = palette(text, size, form);
    // Where no row has both tones, a solid line of dashes is the other one.
    let lacks_dark = palette.iter().all(|&it| style.is_lit(it));
    let spaces_are_pixels = palette.iter().any(|it| it.is_whitespace())
        || !palette.iter().any(|&it| style.shows_dark(it));
    let is_drawn_with =
        |it| is_separator(it) || palette.contains(&it) || palette.is_empty() && pixel(it).is_some();

    let (mut rows, mut blank_lines) = (Vec::<Row>::new(), 0);
    for Line { source, cells } in list::lines(text) {
        let (visible, is_doubtful) = (cells.trim(), doubt(&cells, style) != Doubt::None);
        let is_edge =
            is_solid(visible) && source == cells && visible.chars().count().abs_diff(width) > 1;
        if let Some((symbols, is_whole)) = form.find(&cells, size)
            && (spaces_are_pixels || is_whole && !visible.is_empty())
            && (!is_doubtful && (is_whole || !is_solid(visible))
                || symbols.iter().all(|&it| is_drawn_with(it) || lacks_dark && !style.is_lit(it)))
        {
            for row in symbols.chunks(width).chain(symbols.is_empty().then_some(&[][..])) {
                let pixels = row.iter().map(|&it| style.is_lit(it)).collect();
                rows.push(Row { source, pixels, is_whole, is_last: false });
            }
            // Blank lines may yet turn out to be no rows.
            blank_lines += usize::from(source.is_empty());
            check_total(rows.len() - blank_lines + blank_lines / (MAX_GAP + 1), size)?;
        } else if visible.is_empty()
            || is_doubtful
            || is_edge
            || is_fence(visible)
            || is_caption(visible, is_drawn_with)
        {
            rows.last_mut().into_iter().for_each(|row| row.is_last = true);
        } else {
            let cells =
                if spaces_are_pixels { &cells } else { visible }.trim_matches(is_delimiter).into();
            let found = measure(text, &Line { source, cells }, |it| style.pixel(it).is_some())?;
            return Err(Located::at(
                PictureErrorKind::WrongWidth { found, size },
                text,
                source.trim(),
            ));
        }
    }
    Ok(rows)
}

/// The characters of the surest rows, which tell a row from a count or a rule.
fn palette(text: &str, size: Size, form: Form) -> BTreeSet<char> {
    let mut palettes = BTreeMap::<_, BTreeSet<char>>::new();
    for Line { cells, .. } in
        list::lines(text).take(PALETTE_LINES).filter(|it| !it.cells.trim().is_empty())
    {
        if let Some((mut symbols, is_whole)) = form.find(&cells, size) {
            let doubt = doubt(&cells, form.style);
            // A short line of one character may be a banner's edge.
            let is_edge = !is_whole && is_solid(cells.trim());
            symbols.dedup();
            palettes
                .entry((doubt == Doubt::Count && !is_whole, doubt, is_edge))
                .or_default()
                .extend(symbols);
        }
    }
    palettes.into_values().next().unwrap_or_default()
}

/// The whole rows. Each run of them must hold whole pictures, unless the text is double-spaced.
fn whole_rows<'a>(
    text: &str,
    rows: &'a [Row],
    size: Size,
) -> Result<Vec<&'a Row<'a>>, PictureError> {
    let total = rows.iter().filter(|row| row.is_whole).count();
    check_total(total, size)?;
    let runs =
        rows.split(|row| !row.is_whole).flat_map(|run| run.split_inclusive(|row| row.is_last));
    let is_double_spaced =
        runs.clone().all(|run| run.len() == 1 && !run[0].source.trim().is_empty())
            && total.is_multiple_of(size.height());
    if is_double_spaced {
        return Ok(runs.flatten().collect());
    }
    let pictures = runs.map(|run| {
        let error = PictureErrorKind::WrongHeight { found: run.len(), size };
        without_rules(run, size.height())
            .ok_or_else(|| Located::at(error, text, run[0].source.trim()))
    });
    Ok(pictures.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

/// A run of whole pictures, without any spare row at its ends that is all lit, as a banner's edge is.
fn without_rules<'a>(run: &'a [Row<'a>], height: usize) -> Option<&'a [Row<'a>]> {
    let is_rule = |row: &Row| !row.pixels.contains(&false);
    match (run.len() % height, run) {
        (0, _) => Some(run),
        (1, [rule, rest @ ..] | [rest @ .., rule]) if is_rule(rule) => Some(rest),
        (2, [top, rest @ .., bottom]) if is_rule(top) && is_rule(bottom) => Some(rest),
        _ => None,
    }
}

/// A row may be a bare line end, so a small text can stand for very many pixels.
fn check_total(rows: usize, size: Size) -> Result<(), PictureError> {
    let limit = MAX_ROWS.min(MAX_PIXELS / size.width());
    if rows > limit { Err(Located::new(PictureErrorKind::TooManyRows { limit })) } else { Ok(()) }
}

/// Which lines may hold the pictures, and how many it is from one picture to the next. A stride
/// must leave only blank lines between the pictures.
fn layouts(rows: &[&Row], height: usize) -> Vec<(Range<usize>, usize)> {
    let is_blank = |row: &Row| !row.pixels.contains(&true);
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
