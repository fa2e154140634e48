//! Writes boards out of the lanes. They hold a vector for each cell, and a caller wants each
//! game's cells together, so this is a transposition. It is done on sixteen cells at a time.

use fearless_simd::prelude::*;
use gridworks_grid::Size;

use super::{
    chunk::Chunk,
    vector::{LANES, LaneBytes, Part, on_vectors, unrolled},
    width::VectorWidth,
};

/// Writes the boards of as many games as `out` has room for.
pub(super) fn write(width: VectorWidth, size: Size, chunks: &[Chunk], out: &mut [u8]) {
    on_vectors!(width, size, |simd, known| write_on(simd, known.area(), chunks, out));
}

#[inline(always)]
fn write_on<S: Simd>(simd: S, area: usize, chunks: &[Chunk], out: &mut [u8]) {
    for (chunk, out) in chunks.iter().zip(out.chunks_mut(LANES * area)) {
        for (part, out) in Part::all(simd).zip(out.chunks_mut(S::u8s::LEN * area)) {
            write_part(part, &chunk.boards.cells[..area], out);
        }
    }
}

/// Likewise for the lanes of one part.
#[inline(always)]
pub(super) fn write_part<S: Simd>(part: Part<S>, cells: &[LaneBytes], out: &mut [u8]) {
    for (block, sixteen) in cells.chunks(16).enumerate() {
        let vectors = unrolled!(16, |i| sixteen.get(i).unwrap_or(&LaneBytes::ZERO).load(part));
        let vectors = shuffle::<S>(shuffle::<S>(shuffle::<S>(shuffle::<S>(vectors))));
        if cells.len() == 16 && out.len() == 16 * S::u8s::LEN {
            return store::<S>(vectors, out);
        }
        let mut games = [[0; 16]; LANES];
        store::<S>(vectors, games.as_flattened_mut());
        for (board, game) in out.chunks_exact_mut(cells.len()).zip(&games) {
            board[16 * block..][..sixteen.len()].copy_from_slice(&game[..sixteen.len()]);
        }
    }
}

#[inline(always)]
fn store<S: Simd>(vectors: [S::u8s; 16], out: &mut [u8]) {
    unrolled!(16, |i| vectors[i].store_slice(&mut out[i * S::u8s::LEN..][..S::u8s::LEN]));
}

/// Interleaves the first half of all the bytes with the second, as a deck of cards is riffled.
/// That rotates the bits of each byte's index by one, so four shuffles turn (cell, game) into
/// (game, cell).
#[inline(always)]
fn shuffle<S: Simd>(vectors: [S::u8s; 16]) -> [S::u8s; 16] {
    let pairs = unrolled!(8, |i| vectors[i].interleave(vectors[i + 8]));
    unrolled!(16, |i| if i.is_multiple_of(2) { pairs[i / 2].0 } else { pairs[i / 2].1 })
}
