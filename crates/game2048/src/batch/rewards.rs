//! The points of a move, on vectors.
//!
//! Small numbers add up in a byte. So the merges are summed in two bands of five exponents, each
//! in units of its least tile, and only the two sums are widened to 32 bits.

use fearless_simd::prelude::*;

use super::vector::{LaneBytes, Part, unrolled};

/// By the exponent of a pair: the tile that it makes, in fours if that is from 4 to 64.
const IN_FOURS: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// Likewise in units of 128, if it is from 128 to 2048.
const IN_128S: [u8; 16] = [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0];
/// The exponent of the least pair that is in neither band.
const PAST_THE_BANDS: u8 = 11;

/// Writes each lane's points, given the exponents of the pairs that merged.
#[inline(always)]
pub(super) fn write<S: Simd>(part: Part<S>, merges: &[LaneBytes], rewards: &mut [u32]) {
    let [mut small, mut large, mut highest] = [part.splat(0); 3];
    for merged in merges {
        let merged = merged.load(part);
        small = small.saturating_add(part.look_up(IN_FOURS, merged));
        large = large.saturating_add(part.look_up(IN_128S, merged));
        highest = highest.max(merged);
    }
    if (highest.simd_ge(PAST_THE_BANDS) | small.max(large).simd_eq(u8::MAX)).any_true() {
        return write_any_size(merges, part.first, rewards);
    }
    let (small, large) = (small.widen(), large.widen());
    let (first, second) = (small.0 * 4 + large.0 * 128).widen();
    let (third, fourth) = (small.1 * 4 + large.1 * 128).widen();
    let sums = [first, second, third, fourth];
    unrolled!(4, |i| sums[i].store_slice(&mut rewards[i * S::u32s::LEN..][..S::u32s::LEN]));
}

/// The plain way. A game merges past 2048 once in some two thousand moves at most.
#[cold]
fn write_any_size(merges: &[LaneBytes], first: usize, rewards: &mut [u32]) {
    rewards.fill(0);
    for merged in merges {
        for (reward, &exponent) in rewards.iter_mut().zip(&merged.0[first..]) {
            *reward += u32::from(exponent != 0) << (exponent + 1);
        }
    }
}
