//! Finding the letters in a picture that may be drawn in any way.

use std::fmt;

use gridworks_grid::{BitGrid, Size};
use gridworks_text::Located;

use super::{
    drawn::{self, is_blank},
    listed,
    pixel::{is_caption, pixel},
};
use crate::{Letters, PictureError, PictureErrorKind, Screen, parse::is_instruction};

/// How a picture lies, when it is not upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// Top and bottom are swapped.
    UpsideDown,
    /// Left and right are swapped.
    Mirrored,
    /// Both are swapped.
    HalfTurn,
}

impl Turn {
    const ALL: [Self; 3] = [Self::UpsideDown, Self::Mirrored, Self::HalfTurn];

    fn undo(self, mut screen: Screen) -> Screen {
        if self != Self::Mirrored {
            screen.pixels.flip_vertical();
        }
        if self != Self::UpsideDown {
            screen.pixels.flip_horizontal();
        }
        screen
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UpsideDown => "upside down",
            Self::Mirrored => "mirrored",
            Self::HalfTurn => "upside down and mirrored",
        })
    }
}

/// The letters in a picture, and what it took to find them.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// Reads the letters in a picture. It is taken literally first. Only if a glyph is then unknown is
/// it tried with its pixels spread out, and turned; the reading with most letters wins.
/// ```
/// use gridworks_display::{Turn, read_picture};
///
/// let reading = read_picture("Part 2:\n█▀▀▀\n█\n█")?;
/// assert_eq!((reading.letters.text(), reading.turn), ("L", Some(Turn::UpsideDown)));
/// # Ok::<(), gridworks_display::PictureError>(())
/// ```
/// # Errors
/// If the text is no picture, or its lit area is not as high as a font.
pub fn read_picture(text: &str) -> Result<Reading, PictureError> {
    let (literal, caption) =
        if listed::is_listed(text) { (listed::parse_one(text)?, None) } else { parse_drawn(text)? };
    let band = lit_band(&literal)?;
    let narrowed = [2, 3].into_iter().filter_map(|stride| narrowed(&band, stride));
    let upright: Vec<Screen> = [band.clone()].into_iter().chain(narrowed).collect();

    let mut readings = Vec::new();
    for turn in [None].into_iter().chain(Turn::ALL.map(Some)) {
        for screen in upright.iter().cloned() {
            let screen = if let Some(turn) = turn { turn.undo(screen) } else { screen };
            readings.extend(screen.letters().map(|letters| (turn, letters, screen)));
        }
    }
    let merit = |letters: &Letters| (letters.is_complete(), letters.known_count());
    // Of equals the last is kept, and backwards that is the most literal.
    let best = readings.iter().rev().max_by_key(|(_, letters, _)| merit(letters));
    let no_font = || Located::new(PictureErrorKind::NoFont { height: band.size().height() });
    let (turn, letters, screen) = best.ok_or_else(no_font)?.clone();

    let mut alternatives: Vec<(Turn, Letters)> = Vec::new();
    for (other_turn, other, _) in readings {
        let is_new = other.text() != letters.text()
            && alternatives.iter().all(|(_, seen)| seen.text() != other.text());
        if turn.is_some() && is_new && merit(&other) == merit(&letters) {
            alternatives.extend(other_turn.map(|turn| (turn, other)));
        }
    }
    Ok(Reading { letters, screen, turn, alternatives, caption })
}

/// A pixel, with what separates pixels taken as dark, and a half block as its upper or lower half.
fn loose_pixel(symbol: char, upper: bool) -> Option<bool> {
    match symbol {
        '▀' => Some(upper),
        '▄' => Some(!upper),
        ',' | ';' | '\t' => Some(false),
        _ => pixel(symbol),
    }
}

/// Parses the rows between any captions, and gives the first caption too.
fn parse_drawn(text: &str) -> Result<(Screen, Option<String>), PictureError> {
    let lines = drawn::picture_lines(text)?;
    let is_caption = |line: &str| {
        is_caption(line, |symbol| loose_pixel(symbol, true).is_some()) && !is_instruction(line)
    };
    let is_row = |line: &str| !is_blank(line) && !is_caption(line);
    let end = lines.clone().enumerate().filter(|(_, line)| is_row(line)).last();
    // With no row at all, the captions are left in, for the error to point at.
    let Some((last, _)) = end else { return Ok((drawn::parse(text, lines, pixel)?, None)) };
    let caption = lines.clone().find(|line| is_caption(line)).map(|line| line.trim().to_owned());
    // No letter has a dark row, so blank lines can only be layout.
    let rows = lines.take(last + 1).skip_while(|line| !is_row(line)).filter(|line| !is_blank(line));

    let half = |upper| drawn::parse(text, rows.clone(), move |symbol| loose_pixel(symbol, upper));
    let upper = half(true)?;
    if !rows.clone().any(|row| row.contains(['▀', '▄'])) {
        return Ok((upper, caption));
    }
    let halves = [upper, half(false)?];
    let size = halves[0].size();
    let rows = (0..2 * size.height()).filter_map(|y| halves[y % 2].pixels.row(y / 2));
    Ok((super::screen_of((size.width(), 2 * size.height()), rows)?, caption))
}

/// The rows from the first lit one to the last, if they are few enough to be letters.
fn lit_band(screen: &Screen) -> Result<Screen, PictureError> {
    let rows = screen.lit_rows().ok_or_else(|| Located::new(PictureErrorKind::AllDark))?;
    if screen.letters().is_none() {
        return Err(Located::new(PictureErrorKind::NoFont { height: rows.len() }));
    }
    super::screen_of((screen.size().width(), rows.len()), rows.filter_map(|y| screen.pixels.row(y)))
}

/// Keeps one column in every `stride`, if the others only repeat it or are all dark.
fn narrowed(screen: &Screen, stride: usize) -> Option<Screen> {
    let pixels = &screen.pixels;
    let left = pixels.columns().position(|mut column| column.any(|lit| lit))?;
    let dropped = || pixels.cells().filter(|(at, _)| at.x > left && (at.x - left) % stride > 0);
    let is_spread = dropped().all(|(_, lit)| !lit)
        || dropped().all(|(at, lit)| lit == pixels[(at.x - 1, at.y)]);
    let size = Size::new((pixels.width() - left).div_ceil(stride), pixels.height()).ok()?;
    let kept = || BitGrid::from_fn(size, |at| pixels[(left + at.x * stride, at.y)]);
    is_spread.then(|| Screen { pixels: kept() })
}
