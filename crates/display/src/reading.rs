//! Reading the letters in pixels that may be widened, or lie another way up.

use std::{borrow::Borrow, cmp::Reverse, fmt};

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
pub struct Reading {
    /// What the picture spells.
    pub letters: Letters,
    /// The picture as it was read: upright, and one pixel to a pixel.
    pub screen: Screen,
    /// How the picture lay, if it could not be read upright.
    pub turn: Option<Turn>,
    /// Another turn that spells something else just as well.
    rival: Option<(Turn, Letters)>,
}

/// Reads the letters in a grid, where `true` is lit. It may be flipped or transposed, or be two
/// or three cells to a pixel in width.
/// ```
/// let pixels = "#...\n#...\n#...\n#...\n#...\n####".parse()?;
/// assert_eq!(gridworks_display::read_pixels(&pixels)?.letters.text(), "L");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
/// # Errors
/// If the lit area is not as high as a font, two flips spell different words, or the grid is larger
/// than a screen may be.
pub fn read_pixels(pixels: &BitGrid) -> Result<Reading, PictureError> {
    Screen::check_size(pixels.size()).map_err(|_| Located::new(TOO_LARGE))?;
    let reading = read_lit_rows(pixels.clone());
    if reading.as_ref().is_ok_and(Reading::has_letters) {
        return reading?.unambiguous();
    }
    let transposed = read_lit_rows(pixels.transposed()).ok();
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

impl Screen {
    /// A screen with each of `rows` at its left edge. What lies outside `size` is left out.
    pub(crate) fn from_rows(
        size: Size,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = bool>>,
    ) -> Self {
        let mut pixels = BitGrid::new(size, false);
        for (y, row) in rows.into_iter().enumerate() {
            for (x, _) in row.into_iter().enumerate().filter(|&(_, lit)| lit) {
                pixels.set((x, y), true).ok();
            }
        }
        Self { pixels }
    }
}

fn read_lit_rows(pixels: BitGrid) -> Result<Reading, PictureError> {
    let screen = Screen { pixels };
    let rows = screen.lit_rows().ok_or_else(|| Located::new(PictureErrorKind::AllDark))?;
    let area = Rect::new((0, rows.start), screen.size().width(), rows.len());
    let font = FONTS.iter().find(|font| font.height == rows.len());
    font.and_then(|_| Reading::of_band(&screen.pixels.crop(area).ok()?))
        .ok_or_else(|| Located::new(PictureErrorKind::NoFont { height: rows.len() }))
}

impl Reading {
    /// The best reading of a band, which is a grid as high as a font.
    pub(crate) fn of_band(band: &BitGrid) -> Option<Self> {
        let narrowed = (2..=MAX_PIXEL_WIDTH).filter_map(|width| narrowed(band, width));
        let mut readings = Vec::new();
        for grid in [band.clone()].into_iter().chain(narrowed) {
            for (turn, orientation) in FLIPS {
                let screen = Screen::try_from(grid.oriented(orientation)).ok()?;
                let reading = Self { letters: screen.letters()?, screen, turn, rival: None };
                if turn.is_none() && reading.letters.is_complete() {
                    return Some(reading);
                }
                readings.push(reading);
            }
        }
        // Where no letter is known, nothing speaks for any change to the band.
        let best =
            readings.iter().min_by_key(|it| it.has_letters().then(|| it.rank()).ok_or(()))?;
        let is_rival =
            |it: &&Self| it.rank() == best.rank() && it.letters.text() != best.letters.text();
        let rival =
            readings.iter().find(is_rival).and_then(|it| Some((it.turn?, it.letters.clone())));
        Some(Self { rival, ..best.clone() })
    }

    /// Refuses a picture that spells two words, each in another turn.
    pub(crate) fn unambiguous(self) -> Result<Self, PictureError> {
        match (self.turn, &self.rival) {
            (Some(turn), Some((other_turn, other))) if self.letters.is_complete() => {
                let readings =
                    format!("{} if it is {turn}, and {other} if it is {other_turn}", self.letters);
                Err(Located::new(PictureErrorKind::TwoTurns { readings }))
            }
            _ => Ok(Self { rival: None, ..self }),
        }
    }

    /// Lower is better: more letters, then fewer unknown shapes, then upright.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        let unknown = self.letters.unknown_columns().len();
        (Reverse(self.letters.known_count()), unknown, self.turn.is_some())
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.letters.known_count() > 0
    }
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
