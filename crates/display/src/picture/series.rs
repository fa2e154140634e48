//! Many pictures of a known size in one text, as a solver printed them.
//!
//! The text's end decides the form of the rows. Then each line is a row, a blank or a caption.

use std::{cmp::Reverse, mem};

use gridworks_grid::Size;
use gridworks_text::Located;

use super::{
    lines::{Line, content, tail},
    redraw::redrawn,
    style::{Row, Style, is_mostly, is_separator, is_solid, usual_pixel},
};
use crate::{
    PictureError, PictureErrorKind, Screen,
    error::TOO_LARGE,
    limits::{MAX_PIXEL_WIDTH, MAX_PIXELS, MAX_ROWS},
    parse::holds_instruction,
};

/// How much text decides the form, and how many forms are tried on it.
const SAMPLE_BYTES: usize = 128 << 10;
const MAX_FORMS: usize = 16;
/// The most digits in a count or a step's number.
const MAX_DIGITS: usize = 4;

#[derive(Clone, Copy)]
struct Form<'a> {
    size: Size,
    /// A row with the style and the margins that the others have.
    model: Row<'a>,
    /// Where dark pixels are spaces, how many of those all rows start with.
    indent: usize,
    /// Whether such rows have lost the spaces at their ends.
    is_ragged: bool,
}

/// A row's slice of the text and its pixels, of which a blank line has none.
type Pixels<'a> = (&'a str, Vec<bool>);

pub(crate) fn read_series(text: &str, size: Size) -> Result<Vec<Screen>, PictureError> {
    Screen::check_size(size).map_err(|_| Located::new(TOO_LARGE))?;
    let text = redrawn(text);
    let sample = Vec::from_iter(
        content(tail(&text, SAMPLE_BYTES)).filter(|it| !holds_instruction(it.source)),
    );
    let form = Form::best(&sample, size);
    let limit = MAX_ROWS.min(MAX_PIXELS / size.width());
    // A section is the rows and blank lines between two captions.
    let (mut pictures, mut section, mut rows) = (Vec::new(), Vec::<Pixels>::new(), 0);
    for line in content(&text) {
        if let Some(pixels) = form.pixels(&line.cells) {
            rows += pixels.len().div_ceil(size.width());
            section.extend(pixels.chunks(size.width()).map(|row| (line.source, row.to_vec())));
        } else if !line.cells.trim().is_empty() {
            form.check_caption(&text, &line)?;
            pictures.extend(form.pictures(&text, &mem::take(&mut section))?);
            rows = pictures.len() * size.height();
        } else if section.get(size.height()..).and_then(<[_]>::last).is_none_or(is_row) {
            // Below a picture's height, one blank line says as much as many.
            section.push((line.source, Vec::new()));
        }
        if rows > limit {
            return Err(Located::new(PictureErrorKind::TooManyRows { limit }));
        }
    }
    pictures.extend(form.pictures(&text, &section)?);
    if pictures.is_empty() { Err(Located::new(PictureErrorKind::Empty)) } else { Ok(pictures) }
}

fn is_row((_, pixels): &Pixels) -> bool {
    !pixels.is_empty()
}

fn is_all_lit(row: &[bool], size: Size) -> bool {
    row.len() >= size.width() && !row.contains(&false)
}

impl<'a> Form<'a> {
    /// The form that finds most rows with both lit and dark pixels. The usual characters win a tie.
    fn best(sample: &'a [Line], size: Size) -> Self {
        let usual = || Style::with(None, ' ').chain(Style::with(Some('1'), '0'));
        let mut models = Vec::from_iter(usual().map(|style| style.cut("")));
        for Line { cells, .. } in sample.iter().rev() {
            for row in usual().chain(Style::suggested_by(cells)).map(|style| style.cut(cells)) {
                let is_new =
                    !models.iter().any(|it| it.style == row.style && it.has_margins_of(row));
                let may_be_row =
                    row.has_ink() && row.symbols().count() >= size.width().min(MAX_DIGITS * 2);
                models.extend((is_new && may_be_row && models.len() < MAX_FORMS).then_some(row));
            }
        }
        let score = |form: &Self| {
            let rows = Vec::from_iter(sample.iter().filter_map(|line| form.pixels(&line.cells)));
            let mixed = rows.iter().filter(|row| row.contains(&true) && !is_all_lit(row, size));
            // Where neither tone is usually dark, the rarer is the lit one.
            let is_usual = usual_pixel(form.model.style.dark) == Some(false);
            let lit = (!is_usual).then(|| rows.iter().flatten().filter(|&&lit| lit).count());
            (Reverse((mixed.count(), rows.len())), lit)
        };
        let forms = models.into_iter().map(|model| Self::of(model, sample, size));
        forms.min_by_key(score).expect("there are usual styles")
    }

    /// The form of the rows in `sample` that are like `model`.
    fn of(model: Row<'a>, sample: &[Line], size: Size) -> Self {
        let rows = sample.iter().map(|line| model.style.cut(&line.cells));
        let rows = rows.filter(|row| row.has_margins_of(model) && row.drawn.len() >= size.width());
        let indent = rows.filter(|row| row.has_ink()).map(Row::indent).min().unwrap_or(0);
        let form = Self { size, model, indent, is_ragged: false };
        let mut whole = sample.iter().filter_map(|line| form.pixels(&line.cells));
        let is_bare = model.is_bare() && model.style.dark == ' ';
        Self { is_ragged: is_bare && whole.all(|row| row.ends_with(&[true])), ..form }
    }

    /// The pixels in a line that is a row, or a whole picture in one flat run.
    fn pixels(self, line: &str) -> Option<Vec<bool>> {
        let row = self.model.style.cut(line);
        // Spaces or a few digits are a row only between the usual margins. A longer row that can be
        // seen whole may also follow a caption, or be followed by a prompt.
        let is_whole = || {
            let is_more_row =
                |it: &str| it.len() > 2 && is_mostly(it, |it| row.style.pixel(it).is_some());
            row.shows_dark()
                && self.size.width() > MAX_DIGITS
                && !is_more_row(row.before)
                && !is_more_row(row.after)
        };
        if !row.has_margins_of(self.model) && !is_whole() {
            return None;
        }
        let flat = Self { is_ragged: false, ..self }.fit(row, self.size.area());
        flat.filter(|_| !line.trim().is_empty()).or_else(|| self.fit(row, self.size.width()))
    }

    /// The `width` pixels of a row, each of which may be up to three characters wide.
    fn fit(self, row: Row, width: usize) -> Option<Vec<bool>> {
        let may_be_short = self.is_ragged && row.is_bare() && row.has_ink();
        if row.drawn.len() < width && !may_be_short || row.style.is_comment && row.indent() == 0 {
            return None;
        }
        let shows_dark = row.shows_dark();
        let symbols = Vec::from_iter(row.symbols().filter(|&it| !shows_dark || !is_separator(it)));
        (1..=MAX_PIXEL_WIDTH).rev().find_map(|pixel_width| {
            let spare = symbols.len().saturating_sub(width * pixel_width);
            // A frame is padded on both sides.
            let is_framed = row.after.starts_with(['|', '│', '┃', '║']);
            let (left, rest) =
                symbols.split_at(self.indent.min(if is_framed { spare / 2 } else { spare }));
            let (cells, right) = rest.split_at(rest.len().min(width * pixel_width));
            let cells = cells.chunks(pixel_width);
            let is_even = |cell: &[char]| cell.iter().all(|&it| it == cell[0] || is_separator(it));
            let fits = (cells.len() == width || pixel_width == 1 && may_be_short && !shows_dark)
                && cells.clone().all(is_even)
                // The space after a comment's sign is no pixel.
                && (shows_dark || !row.style.is_comment || !left.is_empty())
                && right.len() <= left.len().max(1)
                && left.iter().chain(right).all(|&it| is_separator(it));
            let pixels = cells.map(|cell| row.style.pixel(cell[0]) == Some(true));
            fits.then(|| pixels.collect())
        })
    }

    /// Refuses a line that is no row, if it is more like a faulty one than like a count or a rule.
    fn check_caption(self, text: &str, line: &Line) -> Result<(), PictureError> {
        let (style, size, seen) = (self.model.style, self.size, line.cells.trim());
        let found = style.cut(seen).width();
        if !is_mostly(seen, |it| style.pixel(it).is_some())
            || is_solid(seen) && found.abs_diff(size.width()) > 1
            || seen.len() <= MAX_DIGITS && seen.parse::<u16>().is_ok()
        {
            return Ok(());
        }
        let mistake = line
            .source
            .matches(|it: char| it.is_alphanumeric() && style.pixel(it).is_none())
            .next();
        Err(match mistake {
            Some(mistake) => Located::at(PictureErrorKind::NotAPixel, text, mistake),
            None => {
                Located::at(PictureErrorKind::WrongWidth { found, size }, text, line.source.trim())
            }
        })
    }

    /// The pictures in a section. Blank lines part them, unless they follow every row, or are the
    /// dark rows of the section's only picture.
    fn pictures(self, text: &str, section: &[Pixels]) -> Result<Vec<Screen>, PictureError> {
        let (size, height) = (self.size, self.size.height());
        let screen =
            |rows: &[&Pixels]| Screen::from_rows(size, rows.iter().map(|it| it.1.iter().copied()));
        if self.is_ragged && section.iter().rposition(is_row).is_some_and(|last| last < height) {
            return Ok(vec![screen(&Vec::from_iter(section))]);
        }
        let runs = section.split(|it| !is_row(it)).filter(|run| !run.is_empty());
        let is_double_spaced = !self.is_ragged
            && runs.clone().all(|run| run.len() == 1)
            && runs.clone().count().is_multiple_of(height);
        // A row too many at the top or the bottom is a rule if it is all lit.
        let is_rule = |(_, row): &Pixels| is_all_lit(row, size);
        let mut rows = Vec::new();
        for run in runs {
            rows.extend(match (run.len() % height, run) {
                (spare, _) if spare == 0 || is_double_spaced => run,
                (1, [rule, rest @ ..] | [rest @ .., rule]) if is_rule(rule) => rest,
                (2, [top, rest @ .., bottom]) if is_rule(top) && is_rule(bottom) => rest,
                _ => {
                    let kind = match self.is_ragged && section.len() > run.len() {
                        true => PictureErrorKind::BlankRows,
                        false => PictureErrorKind::WrongHeight { found: run.len(), size },
                    };
                    return Err(Located::at(kind, text, run[0].0.trim()));
                }
            });
        }
        Ok(rows.chunks(height).map(screen).collect())
    }
}
