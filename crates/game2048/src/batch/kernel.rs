//! A move in every lane, on a board of any size: a draw, the slide, the spawn and the legal moves.

use fearless_simd::prelude::*;
use gridworks_grid::Size;

use super::{
    chunk::Chunk,
    numbered::Numbered,
    random::Draws,
    rewards,
    slide::{Merges, slide},
    vector::{LANES, LaneBytes, Part, Words, on_vectors},
    width::VectorWidth,
};
use crate::{Direction, spawn::Word};

/// The moves of a step.
pub(super) struct Moves<'a> {
    pub(super) directions: &'a [Direction],
    pub(super) rewards: &'a mut [[u32; LANES]],
}

/// Makes the `moves`, if there are any; then the spawns that they or earlier ones owe, if those are
/// wanted; then brings the legal moves up to date.
pub(super) fn step(width: VectorWidth, chunks: &mut [Chunk], moves: Option<Moves>, spawns: bool) {
    let Some(first) = chunks.first() else { return };
    on_vectors!(width, first.boards.size, |simd, size| step_on(simd, size, chunks, moves, spawns));
}

pub(super) fn find_legal_moves(width: VectorWidth, chunk: &mut Chunk) {
    step(width, std::slice::from_mut(chunk), None, false);
}

#[inline(always)]
fn step_on<S: Simd>(
    simd: S,
    size: Size,
    chunks: &mut [Chunk],
    mut moves: Option<Moves>,
    spawns: bool,
) {
    let mut merges = Merges::new();
    for (index, chunk) in chunks.iter_mut().enumerate() {
        let (cells, mut finished) = (&mut chunk.boards.cells[..size.area()], 0);
        let directions = match &moves {
            Some(moves) => first_chunk(&moves.directions[index * LANES..]),
            None => LaneBytes::ZERO,
        };
        for part in Part::all(simd) {
            let (mut owed, numbers) = (chunk.owed.load(part), chunk.next_draws.load(part));
            let keys = [chunk.keys[0].load(part), chunk.keys[1].load(part)];
            let draws = if spawns { Draws::new(part, keys, numbers) } else { Draws::unused(part) };
            let mut merged = &[][..];
            if moves.is_some() {
                let directions = directions.load(part);
                owed = is_legal(part, chunk.legal.load(part), directions);
                merged = slide(part, size, cells, directions, &mut merges);
            }
            // With no branch from here to the legal moves, the cells can stay in registers.
            let made = if spawns { owed } else { part.splat(0) };
            let mut cells = Numbered::new(part, cells);
            draws.spawn(&mut cells, made);
            let legal = cells.legal_moves(size.width(), size.height());
            chunk.next_draws.store(part, numbers.plus(Words::from_bytes(simd, made)));
            chunk.owed.store(part, owed - made);
            chunk.legal.store(part, legal);
            finished |= legal.simd_eq(0).to_bitmask() << part.first;
            if let Some(Moves { rewards, .. }) = &mut moves {
                rewards::write(part, merged, &mut rewards[index][part.lanes()]);
            }
        }
        chunk.finished = finished;
    }
}

/// The numbers of the first chunk of `directions`, padded.
#[inline(always)]
fn first_chunk(directions: &[Direction]) -> LaneBytes {
    let number = |lane: usize| directions.get(lane).map_or(0, |&direction| direction as u8);
    // A whole chunk is one copy, where lane by lane would stall the load that follows.
    LaneBytes(match directions.first_chunk() {
        Some(chunk) => chunk.map(|direction: Direction| direction as u8),
        None => std::array::from_fn(number),
    })
}

/// Makes up to 255 random moves in each game that has them.
pub(super) fn play_randomly(width: VectorWidth, chunk: &mut Chunk, moves: u32) {
    on_vectors!(width, chunk.boards.size, |simd, size| play_randomly_on(simd, size, chunk, moves));
}

#[inline(always)]
fn play_randomly_on<S: Simd>(simd: S, size: Size, chunk: &mut Chunk, moves: u32) {
    let (cells, mut finished) = (&mut chunk.boards.cells[..size.area()], 0);
    let mut merges = Merges::new();
    for part in Part::all(simd) {
        let (numbers, mut legal) = (chunk.next_draws.load(part), chunk.legal.load(part));
        let keys = [chunk.keys[0].load(part), chunk.keys[1].load(part)];
        let mut moves_made = part.splat(0);
        let mut next = Draws::new(part, keys, numbers);
        for turn in 1..moves + 1 {
            let draws = next;
            // The next draws wait for nothing, so they fill the gaps in this move's long chain.
            if turn < moves {
                next = Draws::new(part, keys, numbers.plus(numbers.constant(turn)));
            }
            moves_made += legal.min(1);
            slide(part, size, cells, draws.directions(legal), &mut merges);
            let mut cells = Numbered::new(part, cells);
            draws.spawn(&mut cells, legal);
            legal = cells.legal_moves(size.width(), size.height());
        }
        chunk.next_draws.store(part, numbers.plus(Words::from_bytes(simd, moves_made)));
        chunk.legal.store(part, legal);
        finished |= legal.simd_eq(0).to_bitmask() << part.first;
    }
    chunk.finished = finished;
}

/// 1 where the lane's direction is among its legal ones, and 0 elsewhere.
#[inline(always)]
fn is_legal<S: Simd>(part: Part<S>, legal: S::u8s, directions: S::u8s) -> S::u8s {
    const BITS: [u8; 16] = [1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    (part.look_up(BITS, directions) & legal).min(1)
}
