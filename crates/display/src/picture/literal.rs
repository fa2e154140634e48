//! Pictures in which each character, or each item of a list, is a pixel.

use std::str::FromStr;

use gridworks_grid::Size;
use gridworks_text::{Located, is_fence, lines};

use super::{
    list::{self, Line},
    pixel::{SELECTORS, is_lit, is_result, is_visibly_dark, pixel},
};
use crate::{
    MAX_SIDE, PictureError, PictureErrorKind, Screen, error::TOO_LARGE, limits::MAX_ROW_BYTES,
    parse::is_instruction,
};

/// Reads a picture literally: one character is one pixel, and nothing is trimmed or turned.
/// ```
/// use gridworks_display::Screen;
///
/// let screen: Screen = "#.\n.#".parse()?;
/// for same in ["█\n █", "⬜⬛\n⬛⬜", "[[1, 0], [0, 1]]", r##"{"rows": ["#.", ".#"]}"##] {
///     assert_eq!(screen, same.parse()?);
/// }
/// # Ok::<(), gridworks_display::PictureError>(())
/// ```
impl FromStr for Screen {
    type Err = PictureError;

    fn from_str(text: &str) -> Result<Self, PictureError> {
        parse_list(text).unwrap_or_else(|| parse_drawn(text, &picture_lines(text, text)?, is_pixel))
    }
}

fn is_pixel(symbol: char) -> bool {
    pixel(symbol).is_some()
}

/// The picture in a text that is a list.
pub(super) fn parse_list(text: &str) -> Option<Result<Screen, PictureError>> {
    Some(list::whole(text)?.and_then(|rows| parse_rows(text, &rows, is_pixel, false)))
}

/// The lines in a `part` of `text`, without a code fence or the rest of what a run prints. Of a
/// traced run, that leaves the final picture, which follows the last blank line.
pub(super) fn picture_lines<'a>(text: &str, part: &'a str) -> Result<Vec<&'a str>, PictureError> {
    let unfenced = lines(part).filter(|line| !is_fence(line));
    let is_trace =
        unfenced.clone().find(|line| !line.trim().is_empty()).is_some_and(is_instruction);
    let (mut picture, mut skips_steps) = (Vec::new(), is_trace && lines(part).any(is_result));
    for line in unfenced {
        if is_result(line) {
            skips_steps = false;
        } else if skips_steps && line.trim().is_empty() {
            picture = vec![line];
        } else if picture.len() <= MAX_LINES && line.len() <= MAX_ROW_BYTES {
            picture.push(line);
        } else if !line.trim().is_empty() {
            let kind = if is_instruction(line) { PictureErrorKind::Program } else { TOO_LARGE };
            return Err(Located::at(kind, text, line));
        }
    }
    Ok(picture)
}

/// More than any picture has, with its blank lines and captions.
const MAX_LINES: usize = 4 * MAX_SIDE;

/// Reads `lines`, which are slices of `text`.
///
/// Where dark pixels can be seen, the spaces around a row and blank lines are only layout. Where
/// spaces are pixels, a short row has lost some, and an empty line between rows has lost all.
pub(super) fn parse_drawn(
    text: &str,
    lines: &[&str],
    is_allowed: fn(char) -> bool,
) -> Result<Screen, PictureError> {
    let spaces_are_pixels = !lines.iter().any(|line| line.contains(is_visibly_dark))
        || lines.iter().any(|line| line.trim().contains(char::is_whitespace));
    let rows = lines
        .iter()
        .map(|line| if spaces_are_pixels { line.trim_matches('\t') } else { line.trim() })
        .skip_while(|row| row.is_empty())
        .filter(|row| spaces_are_pixels || !row.is_empty());
    let rows: Vec<Line> = rows.map(Line::from).collect();
    let height = rows.iter().rposition(|row| !row.cells.is_empty()).map_or(0, |last| last + 1);
    parse_rows(text, &rows[..height], is_allowed, spaces_are_pixels)
}

fn parse_rows(
    text: &str,
    rows: &[Line],
    is_allowed: fn(char) -> bool,
    may_be_ragged: bool,
) -> Result<Screen, PictureError> {
    let mut width = 0;
    for (y, row) in rows.iter().enumerate() {
        let found = measure(text, row, is_allowed)?;
        if y >= MAX_SIDE || found > MAX_SIDE {
            return Err(Located::at(TOO_LARGE, text, row.source));
        } else if found != width && y > 0 && !may_be_ragged {
            let ragged = PictureErrorKind::Ragged { found, expected: width };
            return Err(Located::at(ragged, text, row.source));
        }
        width = width.max(found);
    }
    let size = Size::new(width, rows.len()).map_err(|_| Located::new(PictureErrorKind::Empty))?;
    Ok(Screen::from_rows(size, rows.iter().map(|row| symbols(&row.cells).map(is_lit))))
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !SELECTORS.contains(symbol))
}

/// Checks a row of `text`, and counts its pixels.
pub(super) fn measure(
    text: &str,
    row: &Line,
    is_allowed: impl Fn(char) -> bool,
) -> Result<usize, PictureError> {
    let is_mistake = |symbol: char| !is_allowed(symbol) && !SELECTORS.contains(&symbol);
    let Some(mistake) = row.cells.matches(is_mistake).next() else {
        return Ok(symbols(&row.cells).count());
    };
    let is_program = is_instruction(row.source);
    let kind = if is_program { PictureErrorKind::Program } else { PictureErrorKind::NotAPixel };
    Err(Located::at(kind, text, row.source.matches(mistake).next().unwrap_or(row.source)))
}
