//! Writes boards out of the lanes. A chunk holds a vector for each cell, and a caller wants sixteen
//! bytes for each game, so this is a transposition.

use fearless_simd::prelude::*;

use super::{
    chunk::{Chunk, LANES},
    lanes::Boards,
    rewards,
    vector::unrolled,
};

/// Writes the boards of as many games as `out` has room for.
#[inline(always)]
pub(super) fn exponents<S: Simd>(simd: S, chunks: &[Chunk], out: &mut [[u8; 16]]) {
    for (index, out) in out.chunks_mut(S::u8s::LEN).enumerate() {
        let slot = index * S::u8s::LEN;
        write(Boards::load(simd, &chunks[slot / LANES], slot % LANES), out);
    }
}

/// Writes four boards and four rewards for each game, one for each direction.
///
/// Each game is copied into four neighbouring lanes, which slide left, up, right and down. So the
/// results are already in the order that the caller wants.
#[inline(always)]
pub(super) fn afterstates<S: Simd>(
    simd: S,
    chunks: &[Chunk],
    out: &mut [[u8; 16]],
    rewards: &mut [u32],
) {
    let lanes = S::u8s::LEN;
    let directions = S::u8s::from_fn(simd, |lane| lane as u8 % 4);
    let games = S::u8s::from_fn(simd, |lane| lane as u8 / 4);
    for (index, (out, rewards)) in out.chunks_mut(lanes).zip(rewards.chunks_mut(lanes)).enumerate()
    {
        let (slot, quarter) = (index / 4 * lanes, index % 4);
        let mut boards = Boards::load(simd, &chunks[slot / LANES], slot % LANES);
        let games = games + (quarter * lanes / 4) as u8;
        boards.cells = unrolled!(16, |cell| boards.cells[cell].swizzle_dyn(games));
        let merged = boards.slide(directions);
        let mut padded = [0; LANES];
        rewards::write(simd, merged, &mut padded[..lanes]);
        rewards.copy_from_slice(&padded[..rewards.len()]);
        write(boards, out);
    }
}

/// Writes the boards of the first `out.len()` lanes.
#[inline(always)]
fn write<S: Simd>(boards: Boards<S>, out: &mut [[u8; 16]]) {
    let vectors = shuffle::<S>(shuffle::<S>(shuffle::<S>(shuffle::<S>(boards.cells))));
    let out = out.as_flattened_mut();
    if out.len() == 16 * S::u8s::LEN {
        unrolled!(16, |i| vectors[i].store_slice(&mut out[i * S::u8s::LEN..][..S::u8s::LEN]));
    } else {
        let vectors = unrolled!(16, |i| vectors[i]);
        for (vector, out) in vectors.iter().zip(out.chunks_mut(S::u8s::LEN)) {
            out.copy_from_slice(&vector.as_slice()[..out.len()]);
        }
    }
}

/// Interleaves the first half of all the bytes with the second, as a deck of cards is riffled.
/// That rotates the bits of each byte's index by one, so four shuffles turn (cell, game) into
/// (game, cell).
#[inline(always)]
fn shuffle<S: Simd>(vectors: [S::u8s; 16]) -> [S::u8s; 16] {
    let pairs = unrolled!(8, |i| vectors[i].interleave(vectors[i + 8]));
    unrolled!(16, |i| if i.is_multiple_of(2) { pairs[i / 2].0 } else { pairs[i / 2].1 })
}
