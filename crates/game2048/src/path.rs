use std::{fmt, ops::Deref};

use crate::{Direction, MAX_PATH_WORK, MoveError, Score, Size};

/// About a millisecond of work, in moves times cells.
const WORK_IN_A_PIECE: usize = 1 << 19;

/// Moves in order. It prints as `LRUD` letters, parses from every usual spelling, and is a slice
/// of [`Direction`] wherever one is wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Path(pub(crate) Vec<Direction>);

/// What some moves came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// How many of them changed the board.
    pub moves: u64,
    /// What their merges scored.
    pub score: Score,
}

impl Deref for Path {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl From<Vec<Direction>> for Path {
    fn from(directions: Vec<Direction>) -> Self {
        Self(directions)
    }
}

impl IntoIterator for Path {
    type Item = Direction;
    type IntoIter = std::vec::IntoIter<Direction>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Path {
    type Item = &'a Direction;
    type IntoIter = std::slice::Iter<'a, Direction>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Extend<Direction> for Path {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, directions: I) {
        self.0.extend(directions);
    }
}

impl AsRef<[Direction]> for Path {
    fn as_ref(&self) -> &[Direction] {
        self
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|direction| direction.letter()).collect::<String>())
    }
}

/// Holds a path to the limit on work, and hands it to `make` in pieces, each with the number of its
/// first move. Between two pieces it asks `stop`.
pub(crate) fn in_pieces(
    path: &[Direction],
    size: Size,
    stop: &mut dyn FnMut() -> bool,
    mut make: impl FnMut(u64, &[Direction]) -> Result<(), MoveError>,
) -> Result<(), MoveError> {
    let (moves, cells) = (path.len(), size.area());
    if (moves as u64).saturating_mul(cells as u64) > MAX_PATH_WORK {
        return Err(MoveError::PathTooLong { moves, cells });
    }
    let length = WORK_IN_A_PIECE.div_ceil(cells);
    for (first, piece) in (1..).step_by(length).zip(path.chunks(length)) {
        if first > 1 && stop() {
            return Err(MoveError::Stopped);
        }
        make(first, piece)?;
    }
    Ok(())
}
