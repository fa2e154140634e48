//! Transposing in blocks.
//!
//! Cell by cell, either the reads or the writes touch a new cache line every time. So a block is
//! copied out row by row, turned while it is in the nearest cache, and copied back row by row.
//!
//! A block is turned in small tiles, by perfect shuffles: zip the first half of the tile with the
//! second. That rotates the bits of a cell's index `yyyyxxxx` by one, so four shuffles swap `x` and
//! `y`. With two-bit indices, one does it:
//!
//! ```text
//! a b      a c
//! c d  →   b d
//! ```
//!
//! The compiler makes a zip of plain numbers into a few vector instructions.

use std::{array, mem};

use crate::Grid;

/// The side of a block.
const BLOCK: usize = 64;

impl<T: Clone> Grid<T> {
    /// Mirrors the grid in its main diagonal, so rows become columns. A square is turned in place.
    /// ```
    /// let mut grid = gridworks_grid::Grid::from([[1, 2, 3],
    ///                                            [4, 5, 6]]);
    /// grid.transpose();
    /// assert_eq!(grid, [[1, 4],
    ///                   [2, 5],
    ///                   [3, 6]].into());
    /// ```
    pub fn transpose(&mut self) {
        let side = self.width();
        if side != self.height() {
            *self = self.transposed();
            return;
        }
        if side >= BLOCK {
            self.swap_blocks();
        }
        // The cells that no whole block covers.
        for x in side - side % BLOCK..side {
            let (above, row) = self.cells.split_at_mut(x * side);
            for (y, cell) in row[..x].iter_mut().enumerate() {
                mem::swap(cell, &mut above[y * side + x]);
            }
        }
    }

    fn swap_blocks(&mut self) {
        let (mut upper, mut lower) = (Block::new(), Block::new());
        for (x, y) in blocks(self.width(), self.height()).filter(|(x, y)| x >= y) {
            upper.take_turned(self, x, y);
            if x != y {
                lower.take_turned(self, y, x);
                lower.put(self, x, y);
            }
            upper.put(self, y, x);
        }
    }

    /// A transposed copy.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let (width, height) = (self.width(), self.height());
        let mut turned = Self::new(self.size.transposed(), self.cells[0].clone());
        let mut block = Block::new();
        for (x, y) in blocks(width, height) {
            block.take_turned(self, x, y);
            block.put(&mut turned, y, x);
        }
        edge_cells(width, height).for_each(|(x, y)| {
            turned.cells[x * height + y] = self.cells[y * width + x].clone();
        });
        turned
    }
}

/// Room for a block as it was read, and as it is turned.
struct Block<T> {
    read: Vec<T>,
    turned: Vec<T>,
}

impl<T: Clone> Block<T> {
    fn new() -> Self {
        Self { read: Vec::new(), turned: Vec::new() }
    }

    fn take_turned(&mut self, grid: &Grid<T>, x: usize, y: usize) {
        if self.read.is_empty() {
            self.read = vec![grid.cells[0].clone(); BLOCK * BLOCK];
            self.turned = self.read.clone();
        }
        let (read, turned) = (self.read.as_chunks_mut().0, self.turned.as_chunks_mut().0);
        for (row, cells) in read.iter_mut().zip(grid.cells[y * grid.width()..].chunks(grid.width()))
        {
            <[T]>::clone_from_slice(row, &cells[x..][..BLOCK]);
        }
        // A tile's row should fill one 16-byte vector.
        match size_of::<T>() {
            1 => turn::<T, 16>(read, turned),
            2 => turn::<T, 8>(read, turned),
            _ => turn::<T, 4>(read, turned),
        }
    }

    fn put(&self, grid: &mut Grid<T>, x: usize, y: usize) {
        let width = grid.width();
        for (row, cells) in
            self.turned.chunks_exact(BLOCK).zip(grid.cells[y * width..].chunks_mut(width))
        {
            cells[x..][..BLOCK].clone_from_slice(row);
        }
    }
}

fn turn<T: Clone, const SIDE: usize>(from: &[[T; BLOCK]], to: &mut [[T; BLOCK]]) {
    let (from, to) = (&from[..BLOCK], &mut to[..BLOCK]);
    for y in (0..BLOCK / SIDE).map(|tile| tile * SIDE) {
        for x in (0..BLOCK / SIDE).map(|tile| tile * SIDE) {
            let mut tile: [[T; SIDE]; SIDE] =
                array::from_fn(|row| array::from_fn(|column| from[y + row][x + column].clone()));
            for _ in 0..SIDE.ilog2() {
                let before = tile.clone();
                shuffle(before.as_flattened(), tile.as_flattened_mut());
            }
            for (row, cells) in tile.iter().enumerate() {
                to[x + row][y..][..SIDE].clone_from_slice(cells);
            }
        }
    }
}

#[inline(always)]
fn shuffle<T: Clone>(from: &[T], to: &mut [T]) {
    let (top, bottom) = from.split_at(from.len() / 2);
    for ((pair, first), second) in to.as_chunks_mut::<2>().0.iter_mut().zip(top).zip(bottom) {
        *pair = [first.clone(), second.clone()];
    }
}

/// The top left cell of each whole block.
fn blocks(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height / BLOCK).flat_map(move |y| (0..width / BLOCK).map(move |x| (x * BLOCK, y * BLOCK)))
}

/// The cells at the right and the bottom that no whole block covers.
fn edge_cells(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |y| {
        let first = if y < height - height % BLOCK { width - width % BLOCK } else { 0 };
        (first..width).map(move |x| (x, y))
    })
}
