//! `|`, `&`, `^` and `!` on bit-packed grids, a word at a time.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::words;
use crate::{BitGrid, Corner, Size};

impl BitGrid {
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        let size = Size::new(self.width().max(other.width()), self.height().max(other.height()))
            .expect("the sides of grids that fit in memory multiply without overflow");
        if self.size != size {
            self.resize(size, Corner::TopLeft, false);
        }
        let grown = (other.size != size).then(|| other.resized(size, Corner::TopLeft, false));
        for (word, &other) in self.words.iter_mut().zip(&grown.as_ref().unwrap_or(other).words) {
            *word = operation(*word, other);
        }
    }
}

/// Implements an operator and its assignment for every mix of owned and borrowed grids.
macro_rules! operator {
    ($Op:ident, $op:ident, $OpAssign:ident, $op_assign:ident) => {
        operator!($Op, $op, $OpAssign, $op_assign, BitGrid);
        operator!($Op, $op, $OpAssign, $op_assign, &BitGrid);
    };
    ($Op:ident, $op:ident, $OpAssign:ident, $op_assign:ident, $Other:ty) => {
        impl $OpAssign<$Other> for BitGrid {
            fn $op_assign(&mut self, other: $Other) {
                self.combine(&other, u64::$op);
            }
        }

        impl $Op<$Other> for BitGrid {
            type Output = BitGrid;

            fn $op(mut self, other: $Other) -> BitGrid {
                self.$op_assign(other);
                self
            }
        }

        impl $Op<$Other> for &BitGrid {
            type Output = BitGrid;

            fn $op(self, other: $Other) -> BitGrid {
                self.clone().$op(other)
            }
        }
    };
}

operator!(BitOr, bitor, BitOrAssign, bitor_assign);
operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for BitGrid {
    type Output = BitGrid;

    fn not(mut self) -> BitGrid {
        let width = self.width();
        self.word_rows_mut().for_each(|row| words::toggle(row, 0..width));
        self
    }
}

impl Not for &BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        !self.clone()
    }
}
