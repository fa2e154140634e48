//! 64 boards of one size, with a vector for each cell.

use gridworks_grid::Size;

use super::{error::BatchError, vector::LaneBytes};

#[derive(Clone, Debug)]
pub(super) struct Boards {
    pub(super) size: Size,
    /// For each cell, row by row, its exponent in every game. An empty cell is 0.
    pub(super) cells: Vec<LaneBytes>,
}

impl Boards {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, cells: vec![LaneBytes::ZERO; size.area()] }
    }

    /// The same, for where there may be too many for the memory.
    pub(super) fn try_empty(size: Size) -> Result<Self, BatchError> {
        Ok(Self { size, cells: filled(LaneBytes::ZERO, size.area())? })
    }

    #[inline]
    pub(super) fn get(&self, lane: usize) -> impl Iterator<Item = u8> + Clone {
        self.cells.iter().map(move |cell| cell.0[lane])
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, exponents: impl IntoIterator<Item = u8>) {
        self.cells.iter_mut().zip(exponents).for_each(|(cell, exponent)| cell.0[lane] = exponent);
    }
}

/// `vec![item; count]`, which gives an error where that would abort.
pub(super) fn filled<T: Clone>(item: T, count: usize) -> Result<Vec<T>, BatchError> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    items.resize(count, item);
    Ok(items)
}
