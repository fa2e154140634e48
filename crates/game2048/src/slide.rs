//! The rule of 2048: how one line of cells slides. A move does this to every row, or every column.
//!
//! The tiles go in turn, the one nearest the wall first. Each slides as far as it can. If it meets
//! an equal tile, the two merge into their sum, and that tile takes no other in this move.
//!
//! ```text
//! | 2 . 2 2 4    the first 2 is at the wall already
//! | 4 . . 2 4    the second merges with it
//! | 4 2 . . 4    the third slides up to the 4
//! | 4 2 4 . .    the 4 slides up to the 2
//! ```
//!
//! Every faster engine is tested against this one.

use crate::tile::Tile;

/// A row or a column, within a board's cells.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// The index of the cell at the wall that the tiles slide to.
    pub(crate) wall: usize,
    /// From one cell's index to the next one's, away from the wall.
    pub(crate) step: isize,
    pub(crate) length: usize,
}

impl Line {
    /// The index of the cell that is this far from the wall.
    #[inline]
    fn at(self, distance: usize) -> usize {
        self.wall.wrapping_add_signed(self.step * distance.cast_signed())
    }
}

/// A merge would pass [`Tile::MAX`].
#[derive(Debug)]
pub(crate) struct Overflow;

/// Slides a line, gives `score` each tile that a merge makes, and says whether anything moved.
#[inline]
pub(crate) fn slide_line(
    cells: &mut [Option<Tile>],
    line: Line,
    mut score: impl FnMut(Tile),
) -> Result<bool, Overflow> {
    // How many tiles have come to rest, and the last of them if it can still merge.
    let (mut resting, mut last) = (0, None);
    let mut moved = false;
    for distance in 0..line.length {
        let Some(tile) = cells[line.at(distance)].take() else { continue };
        if last == Some(tile) {
            let merged = tile.doubled().ok_or(Overflow)?;
            cells[line.at(resting - 1)] = Some(merged);
            score(merged);
            (last, moved) = (None, true);
        } else {
            cells[line.at(resting)] = Some(tile);
            moved |= resting < distance;
            (resting, last) = (resting + 1, Some(tile));
        }
    }
    Ok(moved)
}
