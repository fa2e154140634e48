//! Pictures in which a character is a pixel.

use gridworks_text::{Located, is_fence, lines};

use super::{
    TOO_LARGE,
    pixel::{is_selector, is_visibly_dark, symbols},
    screen_of,
};
use crate::{MAX_SIDE, PictureError, PictureErrorKind, Screen, parse::is_instruction};

/// The lines of a picture, without a code fence or the rest of what a run prints. Of a traced run,
/// that is the final picture.
pub(super) fn picture_lines(
    text: &str,
) -> Result<impl Iterator<Item = &str> + Clone, PictureError> {
    let unfenced = lines(text).filter(|line| !is_fence(line));
    let is_trace = unfenced.clone().find(|line| !is_blank(line)).is_some_and(is_instruction)
        && unfenced.clone().any(is_result);
    let mut steps = 0;
    if is_trace {
        let above_result = unfenced.clone().take_while(|line| !is_result(line)).enumerate();
        steps = above_result.filter(|(_, line)| is_blank(line)).last().map_or(0, |(at, _)| at);
    }
    let lines = unfenced.skip(steps);
    refuse_huge(text, lines.clone())?;
    Ok(lines.filter(|line| !is_result(line)))
}

/// Stops at what is far past the limit, before the many passes that reading a picture takes.
fn refuse_huge<'a>(text: &str, lines: impl Iterator<Item = &'a str>) -> Result<(), PictureError> {
    let (most_lines, most_bytes) = (2 * MAX_SIDE, 8 * MAX_SIDE);
    let mut rows = lines.map(str::trim).filter(|line| !line.is_empty()).enumerate();
    match rows.find(|(y, row)| *y > most_lines || row.len() > most_bytes) {
        Some((_, row)) if is_instruction(row) => {
            Err(Located::at(PictureErrorKind::Program, text, row))
        }
        Some((_, row)) => Err(Located::at(TOO_LARGE, text, row)),
        None => Ok(()),
    }
}

fn is_result(line: &str) -> bool {
    line.trim_start().split_once(':').is_some_and(|(name, _)| {
        name.eq_ignore_ascii_case("lit") || name.eq_ignore_ascii_case("letters")
    })
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

/// Reads `lines`, which are slices of `text`, giving each character its `meaning`.
///
/// Where dark pixels can be seen, the spaces around a row and blank lines are only layout. Where
/// spaces are pixels, a short row has lost some, and an empty line between rows has lost all.
pub(super) fn parse<'a>(
    text: &str,
    lines: impl Iterator<Item = &'a str> + Clone,
    meaning: impl Fn(char) -> Option<bool>,
) -> Result<Screen, PictureError> {
    let spaces_are_pixels = !lines.clone().any(|line| line.contains(is_visibly_dark))
        || lines.clone().any(|line| line.trim().contains(char::is_whitespace));
    let rows = lines
        .map(|line| if spaces_are_pixels { line.trim_matches('\t') } else { line.trim() })
        .skip_while(|row| row.is_empty())
        .filter(|row| spaces_are_pixels || !row.is_empty());

    let (mut width, mut height) = (0, 0);
    for (y, row) in rows.clone().enumerate().filter(|(_, row)| !row.is_empty()) {
        let found = measure(text, row, &meaning)?;
        if y >= MAX_SIDE {
            return Err(Located::at(TOO_LARGE, text, row));
        }
        if found != width && y > 0 && !spaces_are_pixels {
            return Err(Located::at(
                PictureErrorKind::Ragged { found, expected: width },
                text,
                row,
            ));
        }
        (width, height) = (width.max(found), y + 1);
    }
    let rows =
        rows.take(height).map(|row| symbols(row).map(|symbol| meaning(symbol) == Some(true)));
    screen_of((width, height), rows)
}

/// Checks a row, which is a slice of `text`, and counts its pixels.
pub(super) fn measure(
    text: &str,
    row: &str,
    meaning: impl Fn(char) -> Option<bool>,
) -> Result<usize, PictureError> {
    let mut width = 0;
    for (at, symbol) in row.char_indices().filter(|&(_, symbol)| !is_selector(symbol)) {
        width += 1;
        let kind = match meaning(symbol) {
            None if is_instruction(row) => PictureErrorKind::Program,
            None => PictureErrorKind::NotAPixel,
            Some(_) if width > MAX_SIDE => TOO_LARGE,
            Some(_) => continue,
        };
        return Err(Located::at(kind, text, &row[at..at + symbol.len_utf8()]));
    }
    Ok(width)
}
