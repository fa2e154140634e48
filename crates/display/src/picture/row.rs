//! Finding a row of a known width in a line.

use super::pixel::{
    is_lit_symbol, is_pixel_or_separator, is_separator, is_visibly_dark, longest_stretch, pixel,
};
use crate::limits::{MAX_PIXEL_WIDTH, MAX_ROW_BYTES};

/// The most digits in a count or a step's number.
const MAX_DIGITS: usize = 4;

/// How a solver lays out its rows.
#[derive(Clone, Copy)]
pub(super) struct Form {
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

/// The character of each pixel in a row.
pub(super) struct Row {
    pub(super) symbols: Vec<char>,
    /// Whether it has exactly the screen's width. If not, it has lost or gained trailing spaces.
    pub(super) is_whole: bool,
}

impl Form {
    pub(super) const PLAIN: Self = Self { pixel_width: 1, margin: Margin::None };

    /// Every form, the plainest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [Margin::None, Margin::Left, Margin::Both].into_iter().flat_map(|margin| {
            (1..=MAX_PIXEL_WIDTH).map(move |pixel_width| Self { pixel_width, margin })
        })
    }

    /// The row in `line`: in this form, or else whole in another.
    pub(super) fn find(self, line: &str, width: usize) -> Option<Row> {
        self.fit(line, width).or_else(|| {
            let is_labelled = !line.chars().all(is_pixel_or_separator);
            let others = Self::all().filter(|form| form.margin == Margin::None || is_labelled);
            let others =
                others.filter(|_| !is_solid(line.trim()) || line.contains(is_visibly_dark));
            others.filter_map(|form| form.fit(line, width)).find(|row| row.is_whole)
        })
    }

    pub(super) fn fit(self, line: &str, width: usize) -> Option<Row> {
        let stretch = without_label(line, width)?;
        let is_labelled = stretch.len() < line.len();
        let (span, shows_dark) = (width * self.pixel_width, stretch.contains(is_visibly_dark));
        let is_padded = shows_dark || stretch.trim().chars().count() == span;
        let text =
            if is_padded { stretch.trim_matches(is_separator) } else { stretch.trim_matches('\t') };
        let all: Vec<char> = text.chars().collect();
        let extra = all.len().saturating_sub(span);
        let (left, rest) =
            all.split_at(if self.margin == Margin::Both { extra / 2 } else { extra });
        let cells = match self.margin {
            Margin::None => &all,
            Margin::Left if left.last() == Some(&' ') => rest,
            Margin::Both
                if extra > 1
                    && !is_solid(text)
                    && rest[span..].iter().rev().eq(left)
                    && !is_visibly_dark(left[0]) =>
            {
                &rest[..span]
            }
            _ => return None,
        };
        let (cells, after) = cells.split_at(span.min(cells.len()));
        let is_pixel = |cell: &[char]| {
            pixel(cell[0]).is_some() && cell.iter().all(|&it| it == cell[0] || is_separator(it))
        };
        let symbols: Vec<char> = cells.iter().copied().step_by(self.pixel_width).collect();
        let is_whole = symbols.len() == width && after.is_empty();
        let may_be_ragged =
            !shows_dark && !is_labelled && after.iter().all(|it| it.is_whitespace());
        let fits = cells.chunks(self.pixel_width).all(is_pixel) && (is_whole || may_be_ragged);
        fits.then_some(Row { symbols, is_whole })
    }
}

/// The part of a line that may be a row. `None` for a caption that only has some pixels in it.
fn without_label(line: &str, width: usize) -> Option<&str> {
    let row = longest_stretch(line, is_pixel_or_separator);
    let label = line.replacen(row, "", 1);
    // A very short row cannot be told from a number, and a banner has ink on both sides of a word.
    let is_caption =
        label.contains(char::is_alphabetic) && width <= MAX_DIGITS || label.contains(is_lit_symbol);
    (!is_caption && row.len() <= MAX_ROW_BYTES * MAX_PIXEL_WIDTH).then_some(row)
}

/// Whether a text is one character repeated.
pub(super) fn is_solid(text: &str) -> bool {
    text.chars().all(|symbol| text.starts_with(symbol))
}

/// Whether a line may well be a count or a rule, although it is made of pixels.
pub(super) fn may_be_decoration(line: &str) -> bool {
    let text = longest_stretch(line, is_pixel_or_separator).trim();
    let is_count =
        (1..=MAX_DIGITS).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit());
    is_count || text.starts_with(['-', '_', '*']) && is_solid(text) && !line.ends_with(' ')
}
