//! Small tools for vectors in which each byte lane is another game.
//!
//! Everything on vectors, here and in the files that use this one, is inlined and has no closures.
//! Only so is it compiled for the instructions that were chosen at run time.

use std::{mem::MaybeUninit, ops::Range};

use fearless_simd::{prelude::*, u8x16};

use crate::spawn::Word;

/// The games that are worked on together: as many as the widest vector has bytes.
pub(super) const LANES: usize = 64;

/// A byte for each game.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct LaneBytes(pub(super) [u8; LANES]);

impl LaneBytes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, part: Part<S>) -> S::u8s {
        S::u8s::from_slice(part.simd, &self.0[part.lanes()])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, part: Part<S>, vector: S::u8s) {
        vector.store_slice(&mut self.0[part.lanes()]);
    }
}

/// A 32-bit number for each game. Game `lane` is at `[lane % 4][lane / 4]`, so that four vectors
/// of these line up with the four bytes of each word in a vector of bytes, with no shuffling.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct LaneWords([[u32; LANES / 4]; 4]);

impl LaneWords {
    pub(super) const ZERO: Self = Self::splat(0);

    pub(super) const fn splat(word: u32) -> Self {
        Self([[word; LANES / 4]; 4])
    }

    #[inline]
    pub(super) fn get(&self, lane: usize) -> u32 {
        self.0[lane % 4][lane / 4]
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, word: u32) {
        self.0[lane % 4][lane / 4] = word;
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, Part { simd, first }: Part<S>) -> Words<S> {
        let range = first / 4..first / 4 + S::u32s::LEN;
        Words(simd, unrolled!(4, |i| S::u32s::from_slice(simd, &self.0[i][range.clone()])))
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, part: Part<S>, words: Words<S>) {
        unrolled!(4, |i| words.1[i].store_slice(&mut self.0[i][part.first / 4..][..S::u32s::LEN]));
    }
}

/// The lanes that one vector holds: those from `first` on.
#[derive(Clone, Copy)]
pub(super) struct Part<S> {
    pub(super) simd: S,
    pub(super) first: usize,
}

impl<S: Simd> Part<S> {
    #[inline(always)]
    pub(super) fn all(simd: S) -> impl Iterator<Item = Self> {
        align_stack();
        (0..LANES / S::u8s::LEN).map(move |index| Self { simd, first: index * S::u8s::LEN })
    }

    #[inline(always)]
    pub(super) fn lanes(self) -> Range<usize> {
        self.first..self.first + S::u8s::LEN
    }

    #[inline(always)]
    pub(super) fn splat(self, byte: u8) -> S::u8s {
        S::u8s::splat(self.simd, byte)
    }

    /// `table[index]` in each lane. An index of 16 or more gives any value.
    #[inline(always)]
    pub(super) fn look_up(self, table: [u8; 16], indices: S::u8s) -> S::u8s {
        S::u8s::block_splat(u8x16::load_array(self.simd, table)).swizzle_dyn_within_blocks(indices)
    }
}

/// The compiler aligns the stack for a variable, but not for the vectors that it spills there, and
/// a vector that is out of line takes twice as long to store.
#[inline(always)]
pub(super) fn align_stack() {
    std::hint::black_box(MaybeUninit::<LaneBytes>::uninit());
}

/// Compiles `$body` for each set of vectors, and twice over: for any size, and for 4x4 as a
/// constant, where the compiler writes out the loops over the cells.
macro_rules! on_vectors {
    ($width:expr, $size:expr, |$simd:ident, $known:ident| $body:expr) => {
        if $size == gridworks_grid::Size::of::<4, 4>() {
            fearless_simd::dispatch!($width.0, $simd => {
                let $known = gridworks_grid::Size::of::<4, 4>();
                $body
            })
        } else {
            let $known = $size;
            fearless_simd::dispatch!($width.0, $simd => $body)
        }
    };
}
pub(super) use on_vectors;

/// The array of `$body` for each index below 4, 8 or 16. `array::from_fn` would need a closure.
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
}
