//! How large screens and pictures may be.

/// The most pixels on a side of a screen.
pub const MAX_SIDE: usize = 16_384;

/// How much of a text's end is searched for letters.
pub const MAX_SEARCHED_BYTES: usize = 4 << 20;

/// The most rows in a solver's pictures.
pub(crate) const MAX_ROWS: usize = 1 << 20;

/// The most pixels in a solver's pictures.
pub(crate) const MAX_PIXELS: usize = 1 << 29;

/// The most characters that a pixel may be drawn with, as in `##` or `1, `.
pub(crate) const MAX_PIXEL_WIDTH: usize = 3;
