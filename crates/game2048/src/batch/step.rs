//! One step of every game in a batch.

use fearless_simd::prelude::*;

use super::{
    chunk::{Chunk, LANES},
    lanes::{self, Boards},
    random::Draws,
    rewards,
    vector::{self, Words},
};
use crate::{Direction, Directions, spawn::Word};

/// Slides every game, or spawns where a slide waits for that, or both.
#[inline(always)]
pub(super) fn advance<S: Simd, const SLIDE: bool, const SPAWN: bool>(
    simd: S,
    chunks: &mut [Chunk],
    directions: &[Direction],
    rewards: &mut [[u32; LANES]],
    legal: &mut [[Directions; LANES]],
) {
    for (index, ((chunk, rewards), legal)) in chunks.iter_mut().zip(rewards).zip(legal).enumerate()
    {
        let directions = if SLIDE { numbers(&directions[index * LANES..]) } else { [0; LANES] };
        for first in (0..LANES).step_by(S::u8s::LEN) {
            let directions = vector::load(simd, &directions, first);
            let moved = if SLIDE {
                lanes::is_legal(simd, directions, vector::load(simd, &chunk.legal, first))
            } else {
                vector::load(simd, &chunk.pending, first)
            };
            let numbers = Words::load(simd, &chunk.next_draws, first);
            let draws = Draws::new(simd, chunk, first, numbers);
            let mut boards = Boards::load(simd, chunk, first);
            if SLIDE {
                let merged = boards.slide(directions);
                rewards::write(simd, merged, &mut rewards[first..][..S::u8s::LEN]);
            }
            if SPAWN {
                boards.spawn(&draws, moved);
                numbers.plus(Words::from_bytes(simd, moved)).store(&mut chunk.next_draws, first);
            }
            if SLIDE != SPAWN {
                let pending = if SLIDE { moved } else { S::u8s::splat(simd, 0) };
                vector::store::<S>(pending, &mut chunk.pending, first);
            }
            boards.store(chunk, first);
        }
        *legal = chunk.legal.map(Directions);
    }
}

/// The numbers of the first chunk of `directions`, padded.
#[inline(always)]
fn numbers(directions: &[Direction]) -> [u8; LANES] {
    let number = |lane: usize| directions.get(lane).map_or(0, |&direction| direction as u8);
    // A whole chunk is one copy, where lane by lane would stall the load that follows.
    match directions.first_chunk() {
        Some(chunk) => chunk.map(|direction: Direction| direction as u8),
        None => std::array::from_fn(number),
    }
}
