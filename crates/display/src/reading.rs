//! Reading the letters in pixels that may have margins, be widened or lie another way up.

use std::{borrow::Borrow, cmp::Reverse, fmt, ops::Range};

use gridworks_grid::{BitGrid, GridError, Orientation, Rect, Size};
use gridworks_text::Located;

use crate::{
    Letters, PictureError, PictureErrorKind, Screen, error::TOO_LARGE, font::FONTS,
    limits::MAX_PIXEL_WIDTH,
};

/// How a picture lies, when it is not upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Turn {
    /// Top and bottom are swapped.
    UpsideDown,
    /// Left and right are swapped.
    Mirrored,
    /// Both are swapped.
    HalfTurn,
    /// Rows and columns are swapped, as when points are given as `(y, x)`.
    Transposed,
}

/// The ways to lie that keep rows as rows, each with the orientation that undoes it.
const FLIPS: [(Option<Turn>, Orientation); 4] = [
    (None, Orientation::Unchanged),
    (Some(Turn::UpsideDown), Orientation::FlipVertical),
    (Some(Turn::Mirrored), Orientation::FlipHorizontal),
    (Some(Turn::HalfTurn), Orientation::HalfTurn),
];

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UpsideDown => "upside down",
            Self::Mirrored => "mirrored",
            Self::HalfTurn => "upside down and mirrored",
            Self::Transposed => "transposed",
        })
    }
}

/// The letters in a picture, and what it took to find them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reading {
    /// What the picture spells.
    pub letters: Letters,
    /// The picture as it was read: upright, and one pixel to a pixel.
    pub screen: Screen,
    /// How the picture lay, if it could not be read upright.
    pub turn: Option<Turn>,
    /// The different texts that other turns give just as well.
    pub alternatives: Vec<(Turn, Letters)>,
    /// The first caption that was skipped, such as `Part 2:`.
    pub caption: Option<String>,
    /// How many lines of captions and of other pictures were skipped.
    pub skipped_lines: usize,
    /// Whether a label, or a column that is lit from top to bottom, was skipped beside the letters.
    pub has_margin: bool,
}

/// Reads the letters in a grid, where `true` is lit. It may be flipped or transposed, have a bar
/// on its left or on both sides, or be two or three cells to a pixel in width.
/// ```
/// let pixels = "#...\n#...\n#...\n#...\n#...\n####".parse()?;
/// assert_eq!(gridworks_display::read_pixels(&pixels)?.letters.text(), "L");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
/// # Errors
/// If the lit area is not as high as a font, or the grid is larger than a screen may be.
pub fn read_pixels(pixels: &BitGrid) -> Result<Reading, PictureError> {
    let reading = read_lit_rows(pixels.clone());
    if reading.as_ref().is_ok_and(Reading::has_letters) {
        return reading;
    }
    let transposed = read_lit_rows(pixels.oriented(Orientation::Transpose)).ok();
    let transposed = transposed.filter(|other| other.has_letters() && other.turn.is_none());
    transposed.map_or(reading, |other| Ok(Reading { turn: Some(Turn::Transposed), ..other }))
}

/// Reads the letters that `(x, y)` points of any integer type draw, at any offset.
/// ```
/// let points = (0..6).map(|y| (-7, y)).chain((-6..-3).map(|x| (x, 5)));
/// assert_eq!(gridworks_display::read_points(points)?.letters.text(), "L");
/// # Ok::<(), gridworks_display::PictureError>(())
/// ```
/// # Errors
/// As [`read_pixels`], and if there is no point.
pub fn read_points<N: Copy + TryInto<i64>>(
    points: impl IntoIterator<Item = impl Borrow<(N, N)>>,
) -> Result<Reading, PictureError> {
    match BitGrid::from_points(points) {
        Ok(pixels) => read_pixels(&pixels),
        Err(GridError::Empty) => Err(Located::new(PictureErrorKind::Empty)),
        Err(_) => Err(Located::new(TOO_LARGE)),
    }
}

fn read_lit_rows(pixels: BitGrid) -> Result<Reading, PictureError> {
    let screen = Screen::try_from(pixels).map_err(|_| Located::new(TOO_LARGE))?;
    let rows = screen.lit_rows().ok_or_else(|| Located::new(PictureErrorKind::AllDark))?;
    let area = Rect::new((0, rows.start), screen.size().width(), rows.len());
    let font = FONTS.iter().find(|font| font.height == rows.len());
    font.and_then(|_| Reading::of_band(&screen.pixels.crop(area).ok()?))
        .ok_or_else(|| Located::new(PictureErrorKind::NoFont { height: rows.len() }))
}

impl Reading {
    /// The best reading of a band, which is a grid as high as a font.
    pub(crate) fn of_band(band: &BitGrid) -> Option<Self> {
        let mut readings = Vec::new();
        for trimmed in without_margins(band) {
            let has_margin = trimmed != *band;
            let narrowed = (2..=MAX_PIXEL_WIDTH).filter_map(|width| narrowed(&trimmed, width));
            for grid in [trimmed.clone()].into_iter().chain(narrowed) {
                readings.extend(FLIPS.iter().filter_map(|&(turn, orientation)| {
                    let screen = Screen::try_from(grid.oriented(orientation)).ok()?;
                    let (letters, alternatives, caption) = (screen.letters()?, Vec::new(), None);
                    Some(Self {
                        letters,
                        screen,
                        turn,
                        alternatives,
                        caption,
                        skipped_lines: 0,
                        has_margin,
                    })
                }));
            }
        }
        // Where no letter is known, nothing speaks for any change to the band.
        let mut best =
            readings.iter().min_by_key(|it| it.has_letters().then(|| it.rank()).ok_or(()))?.clone();
        for other in readings {
            let text = other.letters.text();
            let is_new = text != best.letters.text()
                && best.alternatives.iter().all(|(_, seen)| seen.text() != text);
            if is_new && other.rank() == best.rank() {
                best.alternatives.extend(other.turn.map(|turn| (turn, other.letters)));
            }
        }
        Some(best)
    }

    /// Lower is better: more letters, then fewer unknown shapes, then upright.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        let unknown = self.letters.unknown_columns().len();
        (Reverse(self.letters.known_count()), unknown, self.turn.is_some())
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.letters.known_count() > 0
    }

    pub(crate) fn skipping<'a>(self, mut lines: impl Iterator<Item = &'a str>) -> Self {
        let caption = lines.next().map(|line| line.trim().to_owned());
        Self { skipped_lines: caption.iter().count() + lines.count(), caption, ..self }
    }
}

/// The columns from the first that is partly lit to the last. No margin is among them.
fn partly_lit_columns(band: &BitGrid) -> Option<Range<usize>> {
    let is_partly_lit = |&x: &usize| (1..band.height()).any(|y| band[(x, y)] != band[(x, 0)]);
    let columns = 0..band.width();
    Some(columns.clone().find(is_partly_lit)?..columns.rev().find(is_partly_lit)? + 1)
}

/// The band itself, and then each way to darken the bars beside its letters. A bar that touches a
/// letter may be a frame or the letter's own stem, so it is tried both ways.
fn without_margins(band: &BitGrid) -> Vec<BitGrid> {
    let mut bands = vec![band.clone()];
    let Some(inner) = partly_lit_columns(band) else { return bands };
    let top: Vec<bool> = (0..band.width()).map(|x| band[(x, 0)]).collect();
    // A bar that is wider than any pixel is a shape of its own.
    let is_margin = |top: &[bool]| top.split(|lit| !lit).all(|bar| bar.len() <= MAX_PIXEL_WIDTH);
    for start in inner.start.saturating_sub(MAX_PIXEL_WIDTH)..=inner.start {
        for end in (inner.end..=band.width().min(inner.end + MAX_PIXEL_WIDTH)).rev() {
            let margins = [&top[..start], &top[end..]];
            // With none on the left, a bar on the right is the stem of a letter that was cut off.
            if margins.into_iter().all(is_margin) && margins[0].contains(&true) {
                bands.push(BitGrid::from_fn(band.size(), |at| {
                    (start..end).contains(&at.x) && band[at]
                }));
            }
        }
    }
    bands
}

/// Keeps one column in every `pixel_width`, if the others only repeat it or are all dark.
fn narrowed(band: &BitGrid, pixel_width: usize) -> Option<BitGrid> {
    let left = band.columns().position(|mut column| column.any(|lit| lit))?;
    let dropped = || band.cells().filter(|(at, _)| at.x > left && (at.x - left) % pixel_width > 0);
    let is_widened =
        dropped().all(|(_, lit)| !lit) || dropped().all(|(at, lit)| lit == band[(at.x - 1, at.y)]);
    let size = Size::new((band.width() - left).div_ceil(pixel_width), band.height()).ok()?;
    is_widened.then(|| BitGrid::from_fn(size, |at| band[(left + at.x * pixel_width, at.y)]))
}
