//! Small tools for vectors in which each byte lane is another game.
//!
//! Everything on vectors, here and in the files that use this one, is inlined and has no closures.
//! Only so is it compiled for the instructions that were chosen at run time.

use fearless_simd::{prelude::*, u8x16};

use super::chunk::{LANES, LaneWords};
use crate::spawn::Word;

/// The array of `$body` for each index below 4, 8 or 16, with no loop.
///
/// The compiler unrolls a loop too late to keep the vectors that it indexes in registers, and
/// copies them about in memory. Writing the loops out makes a step about 1.5 times as fast.
macro_rules! unrolled {
    (4, $($rest:tt)*) => { unrolled!([0, 1, 2, 3], $($rest)*) };
    (8, $($rest:tt)*) => { unrolled!([0, 1, 2, 3, 4, 5, 6, 7], $($rest)*) };
    (16, $($rest:tt)*) => {
        unrolled!([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], $($rest)*)
    };
    ([$($value:expr),*], |$index:ident| $body:expr) => {
        [$({
            let $index: usize = $value;
            $body
        }),*]
    };
}
pub(super) use unrolled;

/// The bytes of the lanes from `first` on.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, bytes: &[u8; LANES], first: usize) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[first..][..S::u8s::LEN])
}

#[inline(always)]
pub(super) fn store<S: Simd>(vector: S::u8s, bytes: &mut [u8; LANES], first: usize) {
    vector.store_slice(&mut bytes[first..][..S::u8s::LEN]);
}

/// `table[index]` in each lane. An index of 16 or more gives any value.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// A 32-bit number for each byte lane. That takes four vectors, in the order of [`LaneWords`].
///
/// Each operation is done on all four before the next begins, so that the processor always has
/// independent work.
#[derive(Clone, Copy)]
pub(super) struct Words<S: Simd>(S, [S::u32s; 4]);

/// Where in a 32-bit word its `byte`th byte in memory lies.
const fn shift(byte: usize) -> u32 {
    8 * if cfg!(target_endian = "little") { byte } else { 3 - byte } as u32
}

impl<S: Simd> Words<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, word: u32) -> Self {
        Self(simd, [S::u32s::splat(simd, word); 4])
    }

    /// The words of the lanes from `first` on.
    #[inline(always)]
    pub(super) fn load(simd: S, words: &LaneWords, first: usize) -> Self {
        Self(
            simd,
            unrolled!(4, |i| S::u32s::from_slice(simd, &words.0[i][first / 4..][..S::u32s::LEN])),
        )
    }

    #[inline(always)]
    pub(super) fn store(self, words: &mut LaneWords, first: usize) {
        unrolled!(4, |i| self.1[i].store_slice(&mut words.0[i][first / 4..][..S::u32s::LEN]));
    }

    #[inline(always)]
    pub(super) fn from_bytes(simd: S, bytes: S::u8s) -> Self {
        Self(simd, unrolled!(4, |i| bytes.bitcast::<S::u32s>() >> shift(i) & 0xff))
    }

    /// Each word must be below 256.
    #[inline(always)]
    pub(super) fn to_bytes(self) -> S::u8s {
        let [a, b, c, d] = self.1;
        (a << shift(0) | b << shift(1) | c << shift(2) | d << shift(3)).bitcast()
    }

    #[inline(always)]
    pub(super) fn times(self, other: Self) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] * other.1[i]))
    }

    #[inline(always)]
    pub(super) fn shifted_right(self, by: u32) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] >> by))
    }

    #[inline(always)]
    pub(super) fn masked(self, mask: u32) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] & mask))
    }

    /// 1 where the word is below `limit`, and 0 elsewhere.
    #[inline(always)]
    pub(super) fn is_below(self, limit: u32) -> Self {
        let (zero, one) = (S::u32s::splat(self.0, 0), S::u32s::splat(self.0, 1));
        Self(self.0, unrolled!(4, |i| self.1[i].simd_lt(limit).select(one, zero)))
    }
}

impl<S: Simd> Word for Words<S> {
    #[inline(always)]
    fn constant(self, value: u32) -> Self {
        Self::splat(self.0, value)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] + other.1[i]))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] ^ other.1[i]))
    }

    #[inline(always)]
    fn rotated(self, left: u32) -> Self {
        Self(self.0, unrolled!(4, |i| self.1[i] << left | self.1[i] >> (32 - left)))
    }

    /// Below AVX-512 there are too few registers for the order in which the compiler would mix the
    /// rounds with the work around them. Keeping it from that gains about a quarter on AVX2 steps.
    #[inline(always)]
    fn checkpoint(self) -> Self {
        if S::u8s::LEN < LANES { std::hint::black_box(self) } else { self }
    }
}
