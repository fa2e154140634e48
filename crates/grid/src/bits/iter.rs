//! `for` over a bit-packed grid.

use std::{borrow::Borrow, iter::FusedIterator, ops::Range};

use crate::{BitGrid, Point};

/// The cells of an owned or a borrowed [`BitGrid`], row by row.
#[derive(Clone, Debug)]
pub struct Bits<G> {
    grid: G,
    indices: Range<usize>,
}

impl<G: Borrow<BitGrid>> Iterator for Bits<G> {
    type Item = bool;

    fn next(&mut self) -> Option<bool> {
        let (grid, index) = (self.grid.borrow(), self.indices.next()?);
        Some(grid.bit(Point::new(index % grid.width(), index / grid.width())))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<G: Borrow<BitGrid>> ExactSizeIterator for Bits<G> {}

impl<G: Borrow<BitGrid>> FusedIterator for Bits<G> {}

impl IntoIterator for BitGrid {
    type Item = bool;
    type IntoIter = Bits<Self>;

    fn into_iter(self) -> Bits<Self> {
        Bits { indices: 0..self.size.area(), grid: self }
    }
}

impl IntoIterator for &BitGrid {
    type Item = bool;
    type IntoIter = Bits<Self>;

    fn into_iter(self) -> Bits<Self> {
        Bits { indices: 0..self.size.area(), grid: self }
    }
}
