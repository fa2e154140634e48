//! The empty cells, numbered in place, which gives both the spawn and the legal moves.
//!
//! Row by row, they become -65, -66 and so on. A spawn takes the cell that has its number. A tile
//! can move onto a neighbour that is empty or equal, and their difference now tells all of that:
//!
//! | left | right | right - left | legal |
//! | --- | --- | --- | --- |
//! | a tile | an equal one | 0 | left and right |
//! | empty | a tile | far above 0 | left |
//! | a tile | empty | far below 0 | right |

use fearless_simd::prelude::*;

use super::{
    error::MAX_SIDE,
    vector::{LaneBytes, Part},
};

/// No two exponents are this far apart, nor are two neighbours' numbers. The numbers are below `-FAR`.
const FAR: i8 = 64;

/// The cells stay numbered until [`legal_moves`](Self::legal_moves) is called.
#[must_use]
pub(super) struct Numbered<'a, S: Simd> {
    part: Part<S>,
    cells: &'a mut [LaneBytes],
    last: S::u8s,
}

impl<'a, S: Simd> Numbered<'a, S> {
    #[inline(always)]
    pub(super) fn new(part: Part<S>, cells: &'a mut [LaneBytes]) -> Self {
        let mut last = part.splat((-FAR).cast_unsigned());
        for cell in &mut *cells {
            let is_empty = cell.load(part).simd_eq(0);
            last = is_empty.select(last - 1, last);
            cell.store(part, is_empty.select(last, cell.load(part)));
        }
        Self { part, cells, last }
    }

    /// How many there are.
    #[inline(always)]
    pub(super) fn empty_cells(&self) -> S::u8s {
        self.part.splat((-FAR).cast_unsigned()) - self.last
    }

    /// Puts a tile on the empty cell that has so many before it, where there is such a cell.
    #[inline(always)]
    pub(super) fn fill(&mut self, ranks: S::u8s, tiles: S::u8s) {
        let (part, chosen) = (self.part, self.part.splat((-FAR - 1).cast_unsigned()) - ranks);
        for cell in &mut *self.cells {
            cell.store(part, cell.load(part).simd_eq(chosen).select(tiles, cell.load(part)));
        }
    }

    /// The bits of each lane's [`Directions`](crate::Directions). The empty cells become 0 again.
    #[inline(always)]
    pub(super) fn legal_moves(self, width: usize, height: usize) -> S::u8s {
        let (part, zero) = (self.part, S::i8s::splat(self.part.simd, 0));
        let (mut across, mut down) = (Differences::new(part), Differences::new(part));
        let (mut left, mut above) = (zero, [zero; MAX_SIDE]);
        for y in 0..height {
            for (x, above) in above[..width].iter_mut().enumerate() {
                let place = &mut self.cells[y * width + x];
                let cell = place.load(part).bitcast::<S::i8s>();
                place.store(part, cell.max(zero).bitcast());
                if x > 0 {
                    across.add(left, cell);
                }
                if y > 0 {
                    down.add(*above, cell);
                }
                (left, *above) = (cell, cell);
            }
        }
        across.moves(part, 1, 4) | down.moves(part, 2, 8)
    }
}

/// The extremes of the differences between neighbours along one axis.
struct Differences<S: Simd> {
    highest: S::i8s,
    lowest: S::i8s,
    /// It is 0 if any difference is.
    least_unsigned: S::u8s,
}

impl<S: Simd> Differences<S> {
    #[inline(always)]
    fn new(part: Part<S>) -> Self {
        let (min, max) = (S::i8s::splat(part.simd, i8::MIN), S::i8s::splat(part.simd, i8::MAX));
        Self { highest: min, lowest: max, least_unsigned: part.splat(u8::MAX) }
    }

    #[inline(always)]
    fn add(&mut self, first: S::i8s, second: S::i8s) {
        let difference = second.saturating_sub(first);
        self.highest = self.highest.max(difference);
        self.lowest = self.lowest.min(difference);
        self.least_unsigned = self.least_unsigned.min(difference.bitcast::<S::u8s>());
    }

    /// The bits of the two moves along the axis, where they are legal.
    #[inline(always)]
    fn moves(&self, part: Part<S>, to_start: u8, to_end: u8) -> S::u8s {
        let (merges, none) = (self.least_unsigned.simd_eq(0), part.splat(0));
        (merges | self.highest.simd_gt(FAR)).select(part.splat(to_start), none)
            | (merges | self.lowest.simd_lt(-FAR)).select(part.splat(to_end), none)
    }
}
