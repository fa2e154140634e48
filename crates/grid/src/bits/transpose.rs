//! Transposing in blocks of 64x64 bits.
//!
//! To transpose a block, swap its quarters `B` and `C`, and then transpose all four:
//!
//! ```text
//! A B      A C
//! C D  →   B D
//! ```
//!
//! A round does the swaps of one size for the whole block, so six rounds finish it. Two things make
//! that three times as fast: four blocks go side by side, which the compiler turns into vector
//! instructions, and eight rows stay in registers for three rounds.

use std::array;

use super::words::WORD;
use crate::BitGrid;

/// How many blocks are turned side by side.
const LANES: usize = 4;

impl BitGrid {
    /// Mirrors the grid in its main diagonal, so rows become columns.
    /// ```
    /// let mut grid: gridworks_grid::BitGrid = ["###",
    ///                                          "..#"].join("\n").parse()?;
    /// grid.transpose();
    /// assert_eq!(grid.to_string(), ["#.",
    ///                               "#.",
    ///                               "##"].join("\n"));
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    pub fn transpose(&mut self) {
        *self = self.transposed();
    }

    /// A transposed copy.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut turned = Self::new(self.size.transposed(), false);
        let (stride, turned_stride) = (self.words_per_row, turned.words_per_row);
        let mut blocks = [[0; LANES]; WORD];
        // The blocks are taken from one above another, so that they land next to each other.
        for (band, words) in self.words.chunks(LANES * WORD * stride).enumerate() {
            for (x, turned_words) in turned.words.chunks_mut(WORD * turned_stride).enumerate() {
                for (y, row) in blocks.iter_mut().enumerate() {
                    let word = |lane| words.get((lane * WORD + y) * stride + x).map_or(0, |&it| it);
                    *row = array::from_fn(word);
                }
                transpose_blocks(&mut blocks);
                for (row, target) in blocks.iter().zip(turned_words.chunks_exact_mut(turned_stride))
                {
                    match target[band * LANES..].as_chunks_mut() {
                        ([whole, ..], _) => *whole = *row,
                        ([], rest) => rest.copy_from_slice(&row[..rest.len()]),
                    }
                }
            }
        }
        turned
    }
}

#[inline(never)]
fn transpose_blocks(blocks: &mut [[u64; LANES]; WORD]) {
    three_rounds::<{ 8 * LANES }>(blocks.as_flattened_mut(), 8);
    for rows in blocks.as_chunks_mut::<8>().0 {
        three_rounds::<LANES>(rows.as_flattened_mut(), 1);
    }
}

/// Swaps the squares whose sides are 4, 2 and 1 times `unit`, among eight runs of `RUN` words.
#[inline(always)]
fn three_rounds<const RUN: usize>(words: &mut [u64], unit: usize) {
    for at in 0..RUN {
        let mut rows: [u64; 8] = array::from_fn(|y| words[y * RUN + at]);
        swap_quarters(&mut rows, [0, 1, 2, 3], 4, unit);
        swap_quarters(&mut rows, [0, 1, 4, 5], 2, unit);
        swap_quarters(&mut rows, [0, 2, 4, 6], 1, unit);
        for (y, row) in rows.into_iter().enumerate() {
            words[y * RUN + at] = row;
        }
    }
}

/// Swaps the right quarters of each of the `upper` rows with the left ones of the row `distance` below.
#[inline(always)]
fn swap_quarters(rows: &mut [u64; 8], upper: [usize; 4], distance: usize, unit: usize) {
    let side = distance * unit;
    // `side` bits set, `side` bits clear, and so on.
    let left = u64::MAX / ((1 << side) + 1);
    for y in upper {
        let difference = (rows[y] >> side ^ rows[y + distance]) & left;
        rows[y] ^= difference << side;
        rows[y + distance] ^= difference;
    }
}
