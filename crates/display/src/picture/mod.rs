//! Text to screens. A picture is either drawn, a character to a pixel, or written as lists.

mod drawn;
mod listed;
mod pixel;
mod read;
mod series;

use std::str::FromStr;

use gridworks_grid::Size;
use gridworks_text::Located;

pub use read::{Reading, Turn, read_picture};
pub(crate) use series::parse_series;

use crate::{MAX_SIDE, PictureError, PictureErrorKind, Screen, ScreenTooLarge};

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
        if listed::is_listed(text) {
            return listed::parse_one(text);
        }
        drawn::parse(text, drawn::picture_lines(text)?, pixel::pixel)
    }
}

const TOO_LARGE: PictureErrorKind = PictureErrorKind::TooLarge(ScreenTooLarge);

/// A screen of the given sides, with each of `rows` starting at its left edge.
fn screen_of(
    (width, height): (usize, usize),
    rows: impl IntoIterator<Item = impl IntoIterator<Item = bool>>,
) -> Result<Screen, PictureError> {
    if width.max(height) > MAX_SIDE {
        return Err(Located::new(TOO_LARGE));
    }
    let screen = Size::new(width, height).ok().and_then(|size| Screen::new(size).ok());
    let mut screen = screen.ok_or_else(|| Located::new(PictureErrorKind::Empty))?;
    for (y, row) in rows.into_iter().enumerate() {
        for (x, _) in row.into_iter().enumerate().filter(|&(_, lit)| lit) {
            screen.pixels.set((x, y), true).map_err(|_| Located::new(TOO_LARGE))?;
        }
    }
    Ok(screen)
}
