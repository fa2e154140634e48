//! Many pictures of a known size in one text, as a solver printed them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use gridworks_grid::Size;
use gridworks_text::{Located, is_fence};

use super::{
    list::{self, Line},
    literal::measure,
    pixel::{
        is_caption, is_delimiter, is_lit, is_pixel_or_separator, is_separator, is_visibly_dark,
        pixel, plain,
    },
    row::{Form, is_solid, may_be_decoration},
};
use crate::{
    PictureError, PictureErrorKind, Screen,
    error::TOO_LARGE,
    limits::{MAX_PIXELS, MAX_ROWS},
};

/// The most blank lines between pictures that are looked for, where dark rows are blank too.
const MAX_GAP: usize = 3;
/// How much of a text's start decides the form of its rows.
const SAMPLE_BYTES: usize = 256 << 10;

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
/// the pictures are drawn with unusual characters.
pub(crate) fn parse_series(text: &str, size: Size) -> Readings {
    Screen::check_size(size).map_err(|_| Located::new(TOO_LARGE))?;
    let text = plain(text);
    let usual = parse_usual(&text, size);
    let is_drawn = |screen: &Screen| (1..size.area()).contains(&screen.lit());
    if usual.iter().flatten().flatten().any(is_drawn) {
        return usual;
    }
    let redrawn = unusual_tones(sample(&text)).into_iter().filter_map(|[lit, dark]| {
        let redraw = |it| {
            if it == lit {
                '#'
            } else if it == dark && dark != ' ' {
                '.'
            } else {
                it
            }
        };
        parse_usual(&text.chars().map(redraw).collect::<String>(), size).ok()
    });
    let readings: Vec<_> =
        redrawn.flatten().filter(|pictures| pictures.iter().any(is_drawn)).collect();
    if readings.is_empty() { usual } else { Ok([readings, usual.unwrap_or_default()].concat()) }
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

/// What may be the lit and the dark character, if they are not the usual ones. The commonest is
/// likeliest to be dark.
fn unusual_tones(text: &str) -> Vec<[char; 2]> {
    let mut tally = BTreeMap::<char, usize>::new();
    list::lines(text)
        .for_each(|line| line.cells.chars().for_each(|it| *tally.entry(it).or_default() += 1));
    let Some((&dark, _)) = tally.iter().max_by_key(|(_, count)| **count) else { return Vec::new() };
    let others = tally.iter().filter(|&(&symbol, _)| symbol != dark && !is_separator(symbol));
    match others.max_by_key(|&(&symbol, count)| ("#█".contains(symbol), count)) {
        Some((&lit, _)) if pixel(dark) != Some(false) => vec![[lit, dark], [dark, lit]],
        Some((&lit, _)) if !is_lit(lit) => vec![[lit, dark]],
        _ => Vec::new(),
    }
}

fn parse_usual(text: &str, size: Size) -> Readings {
    let rows = rows(text, size)?;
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
fn rows(text: &str, size: Size) -> Result<Vec<Row<'_>>, PictureError> {
    let width = size.width();
    let sure_rows = |text, form: Form| {
        let lines = list::lines(text).filter(|line| !may_be_decoration(&line.cells));
        lines.filter_map(move |line| form.fit(&line.cells, width))
    };
    let score = |form| {
        sure_rows(sample(text), form).map(|row| 1 + usize::from(row.is_whole)).sum::<usize>()
    };
    // One ragged row would fit some form by chance.
    let forms = Form::all().map(|form| (score(form), form)).filter(|&(score, _)| score > 1);
    let form = forms.min_by_key(|&(score, _)| Reverse(score)).map_or(Form::PLAIN, |(_, form)| form);
    let mut palette = BTreeSet::new();
    for mut row in
        sure_rows(text, form).filter(|row| !row.symbols.iter().all(|it| it.is_whitespace()))
    {
        row.symbols.dedup();
        palette.extend(row.symbols);
    }
    let spaces_are_pixels = palette.iter().any(|it| it.is_whitespace())
        || !palette.iter().copied().any(is_visibly_dark);
    let is_drawn_with = |symbol| {
        is_separator(symbol)
            || palette.contains(&symbol)
            || palette.is_empty() && pixel(symbol).is_some()
    };

    let mut rows: Vec<Row> = Vec::new();
    for Line { source, cells } in list::lines(text) {
        let (visible, may_be_decoration) = (cells.trim(), may_be_decoration(&cells));
        let is_edge = is_solid(visible) && source == cells && visible.chars().count() > width + 1;
        let flat_run = || {
            Form::PLAIN
                .fit(&cells, size.area())
                .filter(|run| run.is_whole && !(is_edge && visible.contains(is_lit)))
        };
        let found = form.find(&cells, width).or_else(flat_run).filter(|row| {
            (spaces_are_pixels || row.is_whole && !visible.is_empty())
                && (!may_be_decoration || row.symbols.iter().copied().all(is_drawn_with))
        });
        if let Some(row) = found {
            let pixels: Vec<bool> = row.symbols.into_iter().map(is_lit).collect();
            let new_row = |pixels: &[bool]| Row {
                source,
                pixels: pixels.to_vec(),
                is_whole: row.is_whole,
                is_last: false,
            };
            rows.extend(
                pixels.chunks(width).chain(pixels.is_empty().then_some(&[][..])).map(new_row),
            );
            // Blank lines may yet turn out to be no rows.
            check_total(rows.len() / (MAX_GAP + 1), size)?;
        } else if visible.is_empty()
            || may_be_decoration
            || is_edge
            || is_fence(visible)
            || is_caption(visible, is_drawn_with)
        {
            rows.last_mut().into_iter().for_each(|row| row.is_last = true);
        } else {
            let cells =
                if spaces_are_pixels { &cells } else { visible }.trim_matches(is_delimiter).into();
            let found = measure(text, &Line { source, cells }, is_pixel_or_separator)?;
            return Err(Located::at(
                PictureErrorKind::WrongWidth { found, size },
                text,
                source.trim(),
            ));
        }
    }
    Ok(rows)
}

/// The whole rows. Each run of them must hold whole pictures, unless the text is double-spaced.
fn whole_rows<'a>(
    text: &str,
    rows: &'a [Row],
    size: Size,
) -> Result<Vec<&'a Row<'a>>, PictureError> {
    let whole: Vec<&Row> = rows.iter().filter(|row| row.is_whole).collect();
    check_total(whole.len(), size)?;
    let runs =
        rows.split(|row| !row.is_whole).flat_map(|run| run.split_inclusive(|row| row.is_last));
    let is_double_spaced =
        runs.clone().all(|run| run.len() == 1 && !run[0].source.trim().is_empty())
            && whole.len().is_multiple_of(size.height());
    match runs.into_iter().find(|run| !is_double_spaced && !run.len().is_multiple_of(size.height()))
    {
        Some(run) => Err(Located::at(
            PictureErrorKind::WrongHeight { found: run.len(), size },
            text,
            run[0].source.trim(),
        )),
        None => Ok(whole),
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
