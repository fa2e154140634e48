//! Which picture in a text is the answer.
//!
//! The last one is. So the search goes up from the bottom to the first picture with letters, and
//! refuses it if another follows that has none, or if one before it spells another word.

use gridworks_text::Located;

use super::{
    band::{Picture, Spaced, picture_at, spaced_lines},
    style::Row,
};
use crate::{PictureError, PictureErrorKind, Reading, parse::holds_instruction};

/// The last picture in `part`, which is a slice of `text`, if any has letters.
pub(super) fn search(text: &str, part: &str) -> Option<Result<Reading, PictureError>> {
    let lines = spaced_lines(part);
    let last = (0..lines.len()).rev().find_map(|top| picture_at(&lines, top))?;
    let line_of = |picture: &Picture| {
        let place = Located::at((), text, lines[picture.rows.start].line.source).position();
        place.map_or(1, |place| place.line)
    };
    let letters = last.reading.letters.to_string();
    if let Some(later) = later_picture(&lines, &last) {
        let kind = PictureErrorKind::LastHasNoLetters { letters, line: line_of(&last) };
        return Some(Err(Located::at(kind, text, later)));
    }
    // What a trace showed before its last instruction does not count.
    let tops =
        (0..last.rows.start).rev().take_while(|&top| !holds_instruction(lines[top].line.source));
    let mut earlier = tops.filter_map(|top| picture_at(&lines, top));
    let is_other = |it: &Picture| it.reading.letters.contradicts(&last.reading.letters);
    Some(match last.reading.letters.is_complete().then(|| earlier.find(is_other)).flatten() {
        Some(other) => {
            let (first, line) = (other.reading.letters.to_string(), line_of(&other));
            let kind = PictureErrorKind::TwoWords { first, line, last: letters };
            Err(Located::at(kind, text, lines[last.rows.start].line.source))
        }
        None => last.reading.unambiguous(),
    })
}

/// The start of a picture below `picture` that has its style and width, but no letters.
fn later_picture<'a>(lines: &[Spaced<'a>], picture: &Picture) -> Option<&'a str> {
    let rows = lines[picture.rows.start..].iter().map(|it| (it, picture.style.cut(&it.line.cells)));
    let rows = Vec::from_iter(rows);
    let (band, below) = rows.split_at(picture.rows.len());
    let (model, width) = (band[band.len() / 2].1, band.iter().map(|(_, row)| row.width()).max()?);
    // Where dark pixels are spaces, only the lit area's width is known, and that may change.
    let widths = if model.shows_dark() { width - 2..=width + 2 } else { width / 2..=usize::MAX };
    let is_row = |row: Row| row.shows_dark() || row.has_margins_of(model);
    // Dark rows that touch the picture are its own.
    let padding =
        below.iter().take_while(|(it, row)| it.gap == 0 && is_row(*row) && !row.has_ink());
    let mut runs =
        below[padding.count()..].chunk_by(|a, b| b.0.gap == 0 && is_row(a.1) && is_row(b.1));
    // A line or two may be a rule, so it takes three, or a row with as many strokes as a word has.
    let later = runs.find(|run| {
        let is_band = run.len() >= band.len().min(3) && is_row(run[0].1);
        run.iter().any(|(_, row)| widths.contains(&row.width()) && (is_band || row.strokes() >= 3))
    });
    later.map(|run| run[0].0.line.source)
}
