//! The one rule: how a line slides towards its wall, which is at index 0.
//!
//! ```text
//! the line   2 . 2 2 4
//! compress   2 2 2 4
//! merge      4 2 4
//! ```

use crate::tile::Tile;

/// What comes to rest in one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landing {
    /// The tile that arrives, before any merge.
    pub(crate) tile: Tile,
    /// The index that it came from.
    pub(crate) from: usize,
    /// The index of the equal tile that merges with it.
    pub(crate) partner: Option<usize>,
}

impl Landing {
    /// The tile that stands there afterwards; none if it would pass [`Tile::MAX`].
    #[inline]
    pub(crate) fn result(self) -> Option<Tile> {
        if self.partner.is_some() { self.tile.doubled() } else { Some(self.tile) }
    }
}

/// What lands in each cell, from the wall on. The cells after those are left empty.
#[inline]
pub(crate) fn slide_line(line: &[Option<Tile>]) -> impl Iterator<Item = Landing> {
    merge(compress(line))
}

/// Closes the gaps, remembering where each tile stood.
#[inline]
fn compress(line: &[Option<Tile>]) -> impl Iterator<Item = (usize, Tile)> {
    line.iter().enumerate().filter_map(|(index, &cell)| Some((index, cell?)))
}

/// Pairs equal neighbours, starting at the wall, so `2 2 2` gives `4 2`. A pair is passed as soon
/// as it is made, so no tile merges twice: `2 2 4` gives `4 4`.
#[inline]
fn merge(tiles: impl Iterator<Item = (usize, Tile)>) -> impl Iterator<Item = Landing> {
    let mut tiles = tiles.peekable();
    std::iter::from_fn(move || {
        let (from, tile) = tiles.next()?;
        let partner = tiles.next_if(|&(_, next)| next == tile).map(|(index, _)| index);
        Some(Landing { tile, from, partner })
    })
}

/// The rule on a row of the packed board, whose tiles are small enough for the points to fit.
pub(crate) fn slide_exponents(row: [u8; 4]) -> ([u8; 4], u32) {
    let (mut slid, mut points) = ([0; 4], 0);
    for (cell, landing) in slid.iter_mut().zip(slide_line(&row.map(Tile::unpack))) {
        let merged = landing.partner.is_some();
        *cell = landing.tile.exponent() + u8::from(merged);
        points += u32::from(merged) << *cell;
    }
    (slid, points)
}
