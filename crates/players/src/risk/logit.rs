//! From the logarithm of a risk's odds to the risk.
//!
//! `exp` differs from one platform to the next, so a table is made by multiplying.

use std::{iter, sync::LazyLock};

/// A logit is counted in this many steps to one.
pub(super) const STEPS: i32 = 128;
/// e to the power of one step.
const ODDS_PER_STEP: f64 = 1.007_843_097_206_448;
/// A risk of 15 in a billion.
const LEAST: i32 = -18 * STEPS;
const LEAST_ODDS: f64 = 1.522_997_974_471_263e-8;
/// A risk of 99.75%.
const MOST: i32 = 6 * STEPS;

static RISKS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let odds = iter::successors(Some(LEAST_ODDS), |odds| Some(odds * ODDS_PER_STEP));
    (LEAST..=MOST).zip(odds).map(|(_, odds)| (odds / (1.0 + odds)) as f32).collect()
});

#[inline]
pub(super) fn risk(logit: i32) -> f32 {
    RISKS[(logit.clamp(LEAST, MOST) - LEAST) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_the_logistic_function() {
        for logit in LEAST..=MOST {
            let exact = 1.0 / (1.0 + (-f64::from(logit) / f64::from(STEPS)).exp());
            assert!((f64::from(risk(logit)) / exact - 1.0).abs() < 1e-6, "{logit}");
        }
    }
}
