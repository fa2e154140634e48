//! Pictures in which each character, or each item of a list, is a pixel.

use std::str::FromStr;

use gridworks_grid::Size;
use gridworks_text::{Located, is_fence};

use super::{
    lines::{JSON_ROWS, Kind, Line, lines},
    style::{is_separator, usual_pixel},
};
use crate::{
    MAX_SIDE, PictureError,
    PictureErrorKind::{Empty, NotAPixel, Program, Ragged, UnclosedList},
    Screen,
    error::TOO_LARGE,
    parse::is_instruction,
};

/// More than any picture has, with its blank lines.
const MAX_LINES: usize = 4 * MAX_SIDE;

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
        let part = final_screen(text.trim_start_matches('\u{feff}'));
        if part.matches('[').count() > part.matches(']').count() {
            return Err(Located::new(UnclosedList));
        }
        let rows =
            lines(part).filter(|line| line.kind == Kind::ListRow || !is_wrapping(line.source));
        screen_of(text, &Vec::from_iter(rows.take(MAX_LINES + 1)))
    }
}

/// Whether a line only wraps a picture: a code fence, a run's results, or a list's outer brackets.
fn is_wrapping(line: &str) -> bool {
    let is_call = |word: &str| {
        ["", "array", "np.array", "tensor", JSON_ROWS].contains(&word) || word.starts_with("dtype=")
    };
    let mut words = line.split(|it| is_separator(it) || "[](){}".contains(it));
    is_fence(line)
        || ["lit:", "letters:"].iter().any(|name| line.trim_start().starts_with(name))
        || !line.trim().is_empty() && words.all(is_call)
}

/// Of all that a run prints, the part that has its final screen. Any other text is left whole.
fn final_screen(text: &str) -> &str {
    let mut lines = gridworks_text::lines(text).filter(|line| !is_fence(line));
    let is_trace = lines.find(|line| !line.trim().is_empty()).is_some_and(is_instruction);
    let steps = &text[..text.rfind("lit:").filter(|_| is_trace).unwrap_or(0)];
    let blank_line = ["\n\n", "\n\r\n"].into_iter().filter_map(|it| steps.rfind(it)).max();
    &text[text.rfind(JSON_ROWS).or(blank_line).unwrap_or(0)..]
}

/// Reads `lines`, which are slices of `text`.
///
/// Where dark pixels can be seen, the spaces around a row and blank lines are only layout. Where
/// spaces are pixels, a short row has lost some, and an empty line between rows has lost all.
pub(super) fn screen_of(text: &str, lines: &[Line]) -> Result<Screen, PictureError> {
    let shows_dark = |it: char| !it.is_whitespace() && usual_pixel(it) == Some(false);
    let spaces_are_pixels =
        !lines.iter().any(|it| it.kind == Kind::ListRow || it.cells.contains(shows_dark))
            || lines.iter().any(|line| line.cells.trim().contains(char::is_whitespace));
    let rows = lines.iter().map(|line| match spaces_are_pixels || line.kind == Kind::ListRow {
        true => (line.source, line.cells.trim_matches('\t')),
        false => (line.source, line.cells.trim()),
    });
    let rows = rows.skip_while(|(_, row)| row.is_empty());
    let mut rows = Vec::from_iter(rows.filter(|(_, row)| spaces_are_pixels || !row.is_empty()));
    rows.truncate(rows.iter().rposition(|(_, row)| !row.is_empty()).map_or(0, |last| last + 1));

    let mut width = 0;
    for (y, &(source, row)) in rows.iter().enumerate() {
        let found = symbols(row).count();
        if let Some(mistake) = symbols(row).find(|&it| usual_pixel(it).is_none()) {
            let kind = if is_instruction(source) { Program } else { NotAPixel };
            return Err(Located::at(kind, text, source.matches(mistake).next().unwrap_or(source)));
        } else if y >= MAX_SIDE || found > MAX_SIDE || lines.len() > MAX_LINES {
            return Err(Located::at(TOO_LARGE, text, source));
        } else if y > 0 && found != width && !spaces_are_pixels {
            return Err(Located::at(Ragged { found, expected: width }, text, source));
        }
        width = width.max(found);
    }
    let size = Size::new(width, rows.len()).map_err(|_| Located::new(Empty))?;
    let pixels = rows.iter().map(|(_, row)| symbols(row).map(|it| usual_pixel(it) == Some(true)));
    Ok(Screen::from_rows(size, pixels))
}

fn symbols(row: &str) -> impl Iterator<Item = char> {
    // These two only say how to draw an emoji.
    row.chars().filter(|symbol| !matches!(symbol, '\u{fe0e}' | '\u{fe0f}'))
}
