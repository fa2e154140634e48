//! The forms that a picture of letters can take, and the order in which they are tried.

use gridworks_text::{Located, lines};

use super::{
    literal::{parse_drawn, parse_list, picture_lines},
    pixel::{is_caption, is_pixel_or_separator, is_separator, plain},
    redraw::redrawings,
    search::{best, search},
};
use crate::{
    MAX_SEARCHED_BYTES, PictureError, PictureErrorKind, Reading, error::TOO_LARGE,
    parse::is_instruction, read_pixels, read_points,
};

/// Fewer pairs of numbers than the smallest glyph has pixels are no picture.
const MIN_POINTS: usize = 8;

/// Reads the letters in a picture, whatever it is drawn with and whatever surrounds it. It may
/// also be lists, one flat run of pixels, or points. Of several pictures, the last is read.
/// ```
/// use gridworks_display::{Turn, read_picture};
///
/// let reading = read_picture("Part 2:\n█▀▀▀\n█\n█")?;
/// assert_eq!((reading.letters.text(), reading.turn), ("L", Some(Turn::UpsideDown)));
/// assert_eq!(read_picture(r"> %\n> %\n> %\n> %\n> %\n> %%%%")?.letters.text(), "L");
/// # Ok::<(), gridworks_display::PictureError>(())
/// ```
/// # Errors
/// If no letter is found and the text is not a picture as high as a font.
pub fn read_picture(text: &str) -> Result<Reading, PictureError> {
    let as_written = read_as_written(text);
    if as_written.as_ref().is_ok_and(|reading| reading.letters.is_complete()) {
        return as_written;
    }
    let redrawn =
        redrawings(text, None).into_iter().filter_map(|text| read_rows(&plain(&text)).ok());
    best(as_written.iter().cloned().chain(redrawn)).map_or(as_written, Ok)
}

fn read_as_written(text: &str) -> Result<Reading, PictureError> {
    let text = plain(text);
    let is_short = text.len() <= MAX_SEARCHED_BYTES;
    let split =
        (is_short && text.contains(['▀', '▄'])).then(|| read_rows(&split_half_blocks(&text)));
    let error = match split.and_then(Result::ok).map_or_else(|| read_rows(&text), Ok) {
        Ok(reading) if reading.has_letters() => return Ok(reading),
        unread => unread,
    };
    let points: Vec<(i64, i64)> = if is_short { points(&text) } else { Vec::new() };
    let is_binary = points.iter().all(|point| matches!(point, (0 | 1, 0 | 1)));
    match (error, read_points(&points)) {
        (_, Ok(reading)) if reading.has_letters() => Ok(reading),
        (Err(_), unread) if points.len() >= MIN_POINTS && !is_binary => unread,
        (Err(error), _)
            if *error.kind() == TOO_LARGE && text.trim().contains("\n\n")
                || !is_short && *error.kind() == PictureErrorKind::NotAPixel =>
        {
            Err(Located::new(PictureErrorKind::NotFound))
        }
        (unread, _) => unread,
    }
}

fn read_rows(text: &str) -> Result<Reading, PictureError> {
    let last_step = last_step(text);
    match read_literally(text, last_step) {
        Ok(reading) if reading.has_letters() => Ok(reading),
        literal => search(last_step).map_or(literal, Ok),
    }
}

/// Of a run's trace, the text from the last step's picture on. Only that one counts, even if an
/// earlier one has letters and it has none.
fn last_step(text: &str) -> &str {
    let visible = lines(text).filter(|line| !line.trim().is_empty());
    let pairs = visible.clone().zip(visible.skip(1));
    let steps = pairs.filter(|(line, next)| {
        is_instruction(line) && !is_instruction(next) && !is_caption(next, is_pixel_or_separator)
    });
    let start = steps.last().map(|(step, _)| step.as_ptr().addr() - text.as_ptr().addr());
    &text[start.or_else(|| text.rfind("\"rows\":")).unwrap_or(0)..]
}

/// Reads a picture in the usual characters, with at most captions above and below it. Unlike the
/// search, this can tell what is wrong with a picture.
fn read_literally(text: &str, last_step: &str) -> Result<Reading, PictureError> {
    if let Some(screen) = parse_list(text) {
        return read_pixels(screen?.pixels());
    }
    let mut lines = picture_lines(text, last_step)?;
    // No letter has a dark row, so blank lines can only be layout.
    lines.retain(|line| !line.trim().is_empty());
    let is_row = |line: &&str| !is_caption(line, is_pixel_or_separator);
    let first = lines.iter().position(is_row).unwrap_or(0);
    let end = lines.iter().rposition(is_row).map_or(lines.len(), |last| last + 1);
    let screen = parse_drawn(text, &lines[first..end], is_pixel_or_separator)?;
    Ok(read_pixels(screen.pixels())?.skipping(lines.into_iter().filter(|line| !is_row(line))))
}

/// Makes two lines of each that has blocks. A dark half becomes a separator, which is dark
/// whatever else the picture is drawn with.
fn split_half_blocks(text: &str) -> String {
    let split = |line: &str| {
        let half = |lit: char, dark: char| line.replace(lit, "█").replace(dark, ";") + "\n";
        let lower = line.contains(['▀', '▄', '█']).then(|| half('▄', '▀'));
        half('▀', '▄') + &lower.unwrap_or_default()
    };
    lines(text).map(split).collect()
}

/// The pairs of integers that have a line or brackets to themselves: `3,4` or `(x: 3, y: -4)`.
fn points(text: &str) -> Vec<(i64, i64)> {
    // numpy writes `3.0` or `3.0e+00`.
    let whole =
        |word: &str| word.parse().ok().filter(|it: &f64| it.fract() == 0.0).map(|it| it as i64);
    let pairs = |piece: &str| {
        let words = piece.split(|symbol| is_separator(symbol) || "=:'\"#/|xyXY".contains(symbol));
        let numbers: Vec<i64> =
            words.filter(|it| !it.is_empty()).map(whole).collect::<Option<_>>()?;
        let (pairs, []) = numbers.as_chunks() else { return None };
        Some(Vec::from_iter(pairs.iter().map(|&[x, y]| (x, y))))
    };
    text.split(|symbol| "\n\r()[]{}<>".contains(symbol)).filter_map(pairs).flatten().collect()
}
