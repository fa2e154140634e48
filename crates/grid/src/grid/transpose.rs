//! Transposing in small tiles.
//!
//! Cell by cell, either the reads or the writes touch a new cache line every time. A tile is read
//! as short rows, turned where it is cheap, and written as short rows.
//!
//! It is turned by perfect shuffles: zip each row of the top half with its partner in the bottom
//! half. A shuffle rotates the bits of a cell's index `yyyyxxxx` by one, so four of them swap `x`
//! and `y`. With two-bit indices, one shuffle does it:
//!
//! ```text
//! a b      a c
//! c d  →   b d
//! ```
//!
//! The compiler makes a zip of plain numbers into two vector instructions.

use std::array;

use crate::Grid;

const SIDE: usize = 16;
/// Tiles are visited in blocks of this many cells a side, to use up each cache line that is loaded.
const BLOCK: usize = 64;

type Tile<T> = [[T; SIDE]; SIDE];

impl<T: Clone> Grid<T> {
    /// Mirrors the grid in its main diagonal, so rows become columns. A square needs no new memory.
    /// ```
    /// let mut grid = gridworks_grid::Grid::from([[1, 2, 3],
    ///                                            [4, 5, 6]]);
    /// grid.transpose();
    /// assert_eq!(grid, [[1, 4],
    ///                   [2, 5],
    ///                   [3, 6]].into());
    /// ```
    pub fn transpose(&mut self) {
        if self.width() == self.height() {
            self.transpose_square();
        } else {
            *self = self.transposed();
        }
    }

    /// A transposed copy.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let (width, height) = (self.width(), self.height());
        let mut turned = Self::new(self.size.transposed(), self.cells[0].clone());
        for_each_tile(width, height, |x, y| turned.put_tile(y, x, self.turned_tile(x, y)));
        for_each_edge_cell(width, height, |x, y| {
            turned.cells[x * height + y] = self.cells[y * width + x].clone();
        });
        turned
    }

    fn transpose_square(&mut self) {
        let side = self.width();
        for_each_tile(side, side, |x, y| {
            if x >= y {
                let (upper, lower) = (self.turned_tile(x, y), self.turned_tile(y, x));
                self.put_tile(y, x, upper);
                self.put_tile(x, y, lower);
            }
        });
        for_each_edge_cell(side, side, |x, y| {
            if x > y {
                self.cells.swap(y * side + x, x * side + y);
            }
        });
    }

    #[inline]
    fn turned_tile(&self, x: usize, y: usize) -> Tile<T> {
        let mut tile: Tile<T> = array::from_fn(|row| {
            let cells = &self.cells[(y + row) * self.width() + x..][..SIDE];
            array::from_fn(|column| cells[column].clone())
        });
        let mut spare = tile.clone();
        for _ in 0..SIDE.ilog2() / 2 {
            shuffle(tile.as_flattened(), spare.as_flattened_mut());
            shuffle(spare.as_flattened(), tile.as_flattened_mut());
        }
        tile
    }

    #[inline]
    fn put_tile(&mut self, x: usize, y: usize, tile: Tile<T>) {
        let width = self.width();
        for (row, cells) in tile.iter().enumerate() {
            self.cells[(y + row) * width + x..][..SIDE].clone_from_slice(cells);
        }
    }
}

#[inline]
fn shuffle<T: Clone>(from: &[T], to: &mut [T]) {
    let (top, bottom) = from.split_at(from.len() / 2);
    for ((pair, first), second) in to.as_chunks_mut::<2>().0.iter_mut().zip(top).zip(bottom) {
        *pair = [first.clone(), second.clone()];
    }
}

/// Visits the top left cell of each whole tile.
#[inline]
fn for_each_tile(width: usize, height: usize, mut visit: impl FnMut(usize, usize)) {
    let (width, height) = (width - width % SIDE, height - height % SIDE);
    for top in (0..height).step_by(BLOCK) {
        for left in (0..width).step_by(BLOCK) {
            for y in (top..height.min(top + BLOCK)).step_by(SIDE) {
                for x in (left..width.min(left + BLOCK)).step_by(SIDE) {
                    visit(x, y);
                }
            }
        }
    }
}

/// Visits the cells at the right and the bottom that no whole tile covers.
#[inline]
fn for_each_edge_cell(width: usize, height: usize, mut visit: impl FnMut(usize, usize)) {
    for y in 0..height {
        let first = if y < height - height % SIDE { width - width % SIDE } else { 0 };
        (first..width).for_each(|x| visit(x, y));
    }
}
