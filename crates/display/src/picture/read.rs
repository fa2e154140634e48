//! The letters in a text: in a picture, or else in points.

use gridworks_text::Located;

use super::{
    lines::{Line, content, tail},
    literal::screen_of,
    redraw::redrawn,
    search::search,
    style::{is_mostly, is_separator, usual_pixel},
};
use crate::{
    MAX_SEARCHED_BYTES, PictureError, PictureErrorKind, Reading, parse::is_instruction,
    read_pixels, read_points,
};

/// Fewer pairs of numbers than the smallest glyph has pixels are no picture.
const MIN_POINTS: usize = 8;

/// Reads the letters in a picture, whatever it is drawn with and whatever surrounds it. It may
/// also be lists, one flat run of pixels, or points. Of a trace, the last picture is read.
/// ```
/// use gridworks_display::{Turn, read_picture};
///
/// let reading = read_picture("Part 2:\n█▀▀▀\n█\n█")?;
/// assert_eq!((reading.letters.text(), reading.turn), ("L", Some(Turn::UpsideDown)));
/// assert_eq!(read_picture(r"> %\n> %\n> %\n> %\n> %\n> %%%%")?.letters.text(), "L");
/// # Ok::<(), gridworks_display::PictureError>(())
/// ```
/// # Errors
/// If the last picture is not as high as a font, or the text can be read in two ways.
pub fn read_picture(text: &str) -> Result<Reading, PictureError> {
    let text = redrawn(text);
    let end = tail(&text, MAX_SEARCHED_BYTES);
    if let Some(found) = search(&text, end) {
        return found;
    } else if end.len() < text.len() {
        return Err(Located::new(PictureErrorKind::NotFound));
    }
    let points = points(&text);
    // Rows of 0 and 1 are pairs of numbers too.
    let is_binary = points.iter().all(|point| matches!(point, (0 | 1, 0 | 1)));
    if points.len() >= MIN_POINTS && !is_binary {
        read_points(points)
    } else {
        read_literally(&text)
    }
}

/// Reads the last lines that look like a picture, pixel for pixel. Unlike the search, this can tell
/// what is wrong with them.
fn read_literally(text: &str) -> Result<Reading, PictureError> {
    let lines = Vec::from_iter(content(text));
    let is_row = |line: &Line| is_mostly(&line.cells, |it| usual_pixel(it).is_some());
    // A line alone may be a count or a rule.
    let mut runs = lines.chunk_by(|a, b| is_row(a) && is_row(b)).filter(|run| run.len() > 1);
    let Some(last) = runs.next_back() else {
        return match lines.iter().find(|line| is_instruction(line.source)) {
            Some(line) => Err(Located::at(PictureErrorKind::Program, text, line.source)),
            None => Err(Located::new(PictureErrorKind::Empty)),
        };
    };
    let reading = read_pixels(screen_of(text, last)?.pixels())?;
    if reading.letters.is_complete() && runs.next().is_some() {
        return Err(Located::at(PictureErrorKind::SeveralPictures, text, last[0].source));
    }
    Ok(reading)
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
