//! Works out the merges behind a score that another program kept.

use crate::{Board, Score, score::EXPONENTS};

impl Score {
    /// The score of a game from elsewhere, of which only the points and the board are known.
    ///
    /// If ordinary play can give both, they settle how many 4s spawned, and so every merge. If
    /// not, each binary digit of `points` counts as one merge.
    pub fn imported(points: u64, board: &Board) -> Self {
        Self::of_ordinary_play(points, board).unwrap_or_else(|| {
            let mut merges: [u64; EXPONENTS] = std::array::from_fn(|bit| points >> bit & 1);
            merges[EXPONENTS - 1] = points >> (EXPONENTS - 1);
            Self { merges }
        })
    }

    fn of_ordinary_play(points: u64, board: &Board) -> Option<Self> {
        let mut merges = [0_u64; EXPONENTS];
        board.tiles().for_each(|tile| merges[usize::from(tile.exponent())] += 1);
        for exponent in (2..EXPONENTS - 1).rev() {
            let merged_away = merges[exponent + 1].checked_mul(2)?;
            merges[exponent] = merges[exponent].checked_add(merged_away)?;
        }
        merges[..2].fill(0);
        let mut score = Self { merges };
        let spawned_fours = u64::try_from(score.points().checked_sub(points.into())? / 4).ok()?;
        score.merges[2] = score.merges[2].checked_sub(spawned_fours)?;
        (score.points() == points.into()).then_some(score)
    }
}
