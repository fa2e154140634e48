use std::{fmt, ops::AddAssign};

use crate::Tile;

pub(crate) const EXPONENTS: usize = Tile::MAX.exponent() as usize + 1;

/// Points won by merging. It keeps how many merges made each tile, so that it is exact at any
/// size and can be told in any [`Base`](crate::Base). It prints in base 2.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Score {
    pub(crate) merges: [u64; EXPONENTS],
}

impl Score {
    /// The sum of the tiles that merges made.
    pub fn points(&self) -> u128 {
        let counts = self.merges.iter().rev().skip_while(|&&count| count == 0);
        counts.fold(0, |points, &count| 2 * points + u128::from(count))
    }

    /// Each tile that merges made, smallest first, with how many made it.
    pub fn merges(&self) -> impl Iterator<Item = (Tile, u64)> {
        let counts = (0..).zip(self.merges).filter(|&(_, count)| count > 0);
        counts.filter_map(|(exponent, count)| Some((Tile::from_exponent(exponent)?, count)))
    }

    /// Counts one merge that made `tile`.
    #[inline]
    pub(crate) fn add_merge(&mut self, tile: Tile) {
        let count = &mut self.merges[usize::from(tile.exponent())];
        *count = count.saturating_add(1);
    }

    /// The merges that turn one set of tiles into another. A tile that is gone was half of a
    /// merge, so counting from the smallest up finds them all, and the packed board need not keep count.
    pub(crate) fn between(before: &[Option<Tile>], after: &[Option<Tile>]) -> Self {
        // By a cell's byte, how many more there were before.
        let (mut gone, mut largest) = ([0_i32; EXPONENTS + 1], 0);
        for (&old, &new) in before.iter().zip(after) {
            gone[usize::from(Tile::to_byte(old))] += 1;
            gone[usize::from(Tile::to_byte(new))] -= 1;
            largest = largest.max(usize::from(Tile::to_byte(new)));
        }
        let (mut score, mut made) = (Self::default(), 0);
        for (merges, gone) in score.merges[..largest].iter_mut().zip(gone).skip(1) {
            made = (made + gone) / 2;
            *merges = made.unsigned_abs().into();
        }
        score
    }
}

impl Default for Score {
    fn default() -> Self {
        Self { merges: [0; EXPONENTS] }
    }
}

/// The inverse of [`Score::merges`].
impl FromIterator<(Tile, u64)> for Score {
    fn from_iter<I: IntoIterator<Item = (Tile, u64)>>(merges: I) -> Self {
        let mut score = Self::default();
        for (tile, more) in merges {
            let count = &mut score.merges[usize::from(tile.exponent())];
            *count = count.saturating_add(more);
        }
        score
    }
}

impl AddAssign<&Score> for Score {
    fn add_assign(&mut self, gained: &Score) {
        for (count, more) in self.merges.iter_mut().zip(gained.merges) {
            *count = count.saturating_add(more);
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.merges()).finish()
    }
}
