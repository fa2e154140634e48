use std::{array, fmt, iter};

use gridworks_grid::Direction;

/// A set of moves, such as the legal ones. It prints as `left, down`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// The set as a mask, in which bit 0 is left, 1 up, 2 right and 3 down.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// How many moves there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no move.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The same as `iter().nth(n)` for an `n` below 4, with no branch.
    #[inline]
    pub(crate) fn nth(self, n: usize) -> Option<Direction> {
        let without_first = |bits: u8, k| bits & bits.wrapping_sub(u8::from(k < n));
        Direction::ALL.get((0..3).fold(self.0, without_first).trailing_zeros() as usize).copied()
    }

    /// The moves, in the order `LURD`.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = iter::Flatten<array::IntoIter<Option<Direction>, 4>>;

    fn into_iter(self) -> Self::IntoIter {
        Direction::ALL.map(|it| self.contains(it).then_some(it)).into_iter().flatten()
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Direction::name).collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
