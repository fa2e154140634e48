//! The one rule: how a row slides towards its wall, which is at index 0.
//!
//! ```text
//! the row    2 . 2 2 4
//! compress   2 2 2 4 .
//! merge      4 . 2 4 .
//! compress   4 2 4 . .
//! ```

use crate::tile::Tile;

/// A merge would pass [`Tile::MAX`].
#[derive(Debug)]
pub(crate) struct Overflow;

/// Slides a row, and says whether that changed it. Every faster engine must agree with this.
#[inline]
pub(crate) fn slide_row(row: &mut [Option<Tile>]) -> Result<bool, Overflow> {
    let moved = compress(row);
    let merged = merge(row)?;
    if merged {
        compress(row);
    }
    Ok(moved | merged)
}

/// Closes the gaps, and says whether a tile moved. It has no branch on a cell, since gaps fall
/// where the processor cannot predict them.
#[inline]
fn compress(row: &mut [Option<Tile>]) -> bool {
    let (mut tiles, mut moved) = (0, false);
    for index in 0..row.len() {
        let cell = row[index].take();
        row[tiles] = cell;
        moved |= cell.is_some() & (tiles != index);
        tiles += usize::from(cell.is_some());
    }
    moved
}

/// Merges equal neighbours from the wall on, so `2 2 2` gives `4 . 2`, and says whether any did.
/// A merge leaves a gap behind it, so no tile merges twice: `2 2 4` gives `4 . 4`.
#[inline]
fn merge(row: &mut [Option<Tile>]) -> Result<bool, Overflow> {
    let mut merged = false;
    for index in 1..row.len() {
        let Some(tile) = row[index] else { break };
        if row[index - 1] == Some(tile) {
            row[index - 1] = Some(tile.doubled().ok_or(Overflow)?);
            row[index] = None;
            merged = true;
        }
    }
    Ok(merged)
}

/// The rule on a row of the packed board, with the points that it scores.
pub(crate) fn slide_exponents(row: [u8; 4]) -> ([u8; 4], u32) {
    let mut slid = row.map(Tile::unpack);
    slide_row(&mut slid).expect("a packed board's tiles are far below the limit");
    let slid = slid.map(|cell| cell.map_or(0, Tile::exponent));
    // Merging two tiles 2^n into 2^(n+1) raises the sum of n * 2^n by just the points that it scores.
    let weight = |row: [u8; 4]| row.into_iter().map(|n| u64::from(n) << n).sum::<u64>();
    (slid, (weight(slid) - weight(row)) as u32)
}
