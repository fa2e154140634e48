//! Finding a row of a known width in a line.

use std::{borrow::Cow, cmp::Reverse};

use gridworks_grid::Size;

use super::{pixel::is_separator, style::Style};
use crate::limits::{MAX_PIXEL_WIDTH, MAX_ROW_BYTES};

/// The most digits in a count or a step's number.
const MAX_DIGITS: usize = 4;

/// How a solver lays out its rows.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub(super) style: Style,
    pixel_width: usize,
    margin: Margin,
}

/// Characters beside a row that look like pixels.
#[derive(Clone, Copy, PartialEq)]
enum Margin {
    None,
    /// Indentation, or a prefix that ends in a space, such as `# `.
    Left,
    /// A frame, which is the same on both sides.
    Both,
}

impl Form {
    /// Every form in a style, the plainest first.
    pub(super) fn all(style: Style) -> impl Iterator<Item = Self> {
        [Margin::None, Margin::Left, Margin::Both].into_iter().flat_map(move |margin| {
            (1..=MAX_PIXEL_WIDTH).map(move |pixel_width| Self { style, pixel_width, margin })
        })
    }

    /// The form in which most lines are rows, and then most are whole. The first row does not count,
    /// since one row fits some form by chance.
    pub(super) fn best(lines: &[Cow<str>], style: Style, width: usize) -> Self {
        let score = |form: &Self| {
            let sure = lines.iter().filter(|it| !it.is_empty() && doubt(it, style) != Doubt::Rule);
            let rows = sure.filter_map(|line| form.fit(line, width)).skip(1);
            Reverse((rows.clone().count(), rows.filter(|&(_, is_whole)| is_whole).count()))
        };
        Self::all(style).min_by_key(score).expect("every style has forms")
    }

    /// The row in `line` in this form, or else a whole row or flat picture in another.
    pub(super) fn find(self, line: &str, size: Size) -> Option<(Vec<char>, bool)> {
        self.fit(line, size.width()).or_else(|| {
            let is_labelled = line.contains(|it| self.style.pixel(it).is_none());
            let is_edge = is_solid(line.trim()) && line.contains(|it| self.style.is_lit(it));
            let others = Self::all(self.style).filter(|it| {
                if is_labelled {
                    it.pixel_width == self.pixel_width
                } else {
                    it.margin == Margin::None
                }
            });
            let others = others.filter(|_| !is_edge && line.len() >= size.width());
            others.filter_map(|form| form.fit_either(line, size)).find(|&(_, is_whole)| is_whole)
        })
    }

    /// Fits `line` as a whole picture in one flat run, or else as a row.
    pub(super) fn fit_either(self, line: &str, size: Size) -> Option<(Vec<char>, bool)> {
        let flat = (line.len() >= size.area()).then(|| self.fit(line, size.area())).flatten();
        flat.filter(|&(_, is_whole)| is_whole).or_else(|| self.fit(line, size.width()))
    }

    /// The character of each pixel in `line`, and whether the row is whole: exactly as wide as the
    /// screen. Otherwise it has lost or gained trailing spaces.
    pub(super) fn fit(self, line: &str, width: usize) -> Option<(Vec<char>, bool)> {
        let [before, row, after] = self.style.split(line)?;
        // A very short row cannot be told from a number in a caption.
        let is_caption =
            width <= MAX_DIGITS && [before, after].concat().contains(char::is_alphabetic);
        if is_caption || row.len() > MAX_ROW_BYTES * MAX_PIXEL_WIDTH {
            return None;
        }
        let (span, shows_dark) =
            (width * self.pixel_width, row.contains(|it| self.style.shows_dark(it)));
        let is_padded = shows_dark || row.trim().chars().count() == span;
        let text = if is_padded { row.trim_matches(is_separator) } else { row.trim_matches('\t') };
        let all: Vec<char> = text.chars().collect();
        let extra = all.len().saturating_sub(span);
        let (left, rest) =
            all.split_at(if self.margin == Margin::Both { extra / 2 } else { extra });
        let is_frame = extra > 1
            && (text.starts_with(' ') || !is_solid(text))
            && !self.style.shows_dark(all[0]);
        let cells = match self.margin {
            Margin::None => &all,
            Margin::Left
                if left.last() == Some(&' ') && !after.starts_with(['|', '│', '┃', '║']) =>
            {
                rest
            }
            Margin::Both if is_frame && rest[span..].iter().rev().eq(left) => &rest[..span],
            _ => return None,
        };
        let (cells, spare) = cells.split_at(span.min(cells.len()));
        let is_pixel = |cell: &[char]| {
            !",;\t".contains(cell[0]) && cell.iter().all(|&it| it == cell[0] || is_separator(it))
        };
        let symbols: Vec<char> = cells.iter().copied().step_by(self.pixel_width).collect();
        let is_whole = symbols.len() == width && spare.is_empty();
        let may_be_ragged = !shows_dark && row == line && spare.iter().all(|it| it.is_whitespace());
        let fits = cells.chunks(self.pixel_width).all(is_pixel) && (is_whole || may_be_ragged);
        fits.then_some((symbols, is_whole))
    }
}

/// Whether a text is one character repeated.
pub(super) fn is_solid(text: &str) -> bool {
    text.chars().all(|symbol| text.starts_with(symbol))
}

/// What else a line of pixels may well be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    None,
    Count,
    Rule,
}

pub(super) fn doubt(line: &str, style: Style) -> Doubt {
    let row = style.split(line).map_or(line, |[_, row, _]| row).trim_start();
    match row.len() {
        _ if row.starts_with(['-', '_', '*']) && is_solid(row) => Doubt::Rule,
        1..=MAX_DIGITS if row.bytes().all(|it| it.is_ascii_digit()) => Doubt::Count,
        _ => Doubt::None,
    }
}
