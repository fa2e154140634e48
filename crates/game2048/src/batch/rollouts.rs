//! Whole random games. A lane whose game ends takes the next game, so that none stands idle.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::{
    chunk::{Chunk, LANES, set_bits},
    ending::Ending,
    lanes::Boards,
    random::Draws,
    starts::Starts,
    vector::{self, Words},
    width::VectorWidth,
};
use crate::{Board4, spawn::Word};

/// Finished games are collected after this many moves: more often would cost more than idle lanes do.
const MOVES_BETWEEN_COLLECTIONS: u64 = 6;

/// Plays whole 4x4 games on one thread, making each move that
/// [`Game::random_move`](crate::Game::random_move) would.
/// ```
/// let mut total = 0;
/// gridworks_game2048::batch::Rollouts::new(7).play(0..10_000, |ending| total += ending.score);
/// assert!((1070..1120).contains(&(total / 10_000)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Rollouts {
    run: u64,
    board: Option<Board4>,
    max_moves: Option<u64>,
    width: VectorWidth,
}

impl Rollouts {
    /// Games of `seed` that start from two spawned tiles, and go on until they are over.
    pub fn new(seed: u64) -> Self {
        Self { run: seed, board: None, max_moves: None, width: VectorWidth::widest() }
    }

    /// Starts every game from `board` instead.
    #[must_use]
    pub fn with_board(self, board: Board4) -> Self {
        Self { board: Some(board), ..self }
    }

    /// Cuts each game short after this many moves.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self { max_moves: Some(max_moves), ..self }
    }

    /// Plays on other vectors. Only the speed changes.
    #[must_use]
    pub fn with_width(self, width: VectorWidth) -> Self {
        Self { width, ..self }
    }

    /// Plays the games that have these numbers, and reports each as it ends, which is not in order.
    pub fn play(&self, games: Range<u64>, mut report: impl FnMut(Ending)) {
        self.play_dyn(games, &mut report);
    }

    /// Not generic, so that it is compiled with this crate's optimisation and not the caller's.
    #[inline(never)]
    fn play_dyn(&self, mut games: Range<u64>, report: &mut dyn FnMut(Ending)) {
        let (mut chunk, mut starts) = (Chunk::EMPTY, Starts::new(self.run, self.board));
        // A bit for each lane whose game has not been reported yet.
        let mut busy = 0u64;
        loop {
            for (lane, game) in set_bits(!busy).zip(&mut games) {
                starts.start(&mut chunk, lane, game, self.width);
                busy |= 1 << lane;
            }
            if busy == 0 {
                return;
            }
            let (mut moves, mut cut_short) = (MOVES_BETWEEN_COLLECTIONS, 0);
            if let Some(limit) = self.max_moves {
                moves = set_bits(busy).map(|lane| limit - chunk.moves(lane)).fold(moves, u64::min);
                let at_limit = set_bits(busy).filter(|&lane| chunk.moves(lane) + moves == limit);
                cut_short = at_limit.fold(0, |bits, lane| bits | 1 << lane);
            }
            dispatch!(self.width.0, simd => play_moves(simd, &mut chunk, moves as u32));
            let ended = busy & (chunk.finished | cut_short);
            set_bits(ended).for_each(|lane| report(chunk.ending(lane)));
            busy &= !ended;
        }
    }
}

#[inline(always)]
fn play_moves<S: Simd>(simd: S, chunk: &mut Chunk, moves: u32) {
    for first in (0..LANES).step_by(S::u8s::LEN) {
        let numbers = Words::load(simd, &chunk.next_draws, first);
        let mut next_draws = Draws::new(simd, chunk, first, numbers);
        let mut moves_made = S::u8s::splat(simd, 0);
        for turn in 1..moves + 1 {
            let draws = next_draws;
            // The next draws wait for nothing, so they fill the gaps in this move's long chain.
            if turn < moves {
                next_draws = Draws::new(simd, chunk, first, numbers.plus(Words::splat(simd, turn)));
            }
            let legal = vector::load(simd, &chunk.legal, first);
            let moved = legal.min(1);
            moves_made += moved;
            let mut boards = Boards::load(simd, chunk, first);
            boards.slide(draws.directions(legal));
            boards.spawn(&draws, moved);
            boards.store(chunk, first);
        }
        numbers.plus(Words::from_bytes(simd, moves_made)).store(&mut chunk.next_draws, first);
    }
}
