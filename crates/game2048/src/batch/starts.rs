//! New games. Most are started in the order of their numbers, so 64 are prepared at once on
//! vectors, and then only copied into the lanes that need them.

use fearless_simd::{dispatch, prelude::*};

use super::{
    chunk::{Chunk, LANES, LaneWords},
    lanes::Boards,
    random::Draws,
    vector::Words,
    width::VectorWidth,
};
use crate::{
    Board4, Seed,
    spawn::{STARTING_DRAWS, halves, threefry},
};

/// The starts of the games of one seed.
#[derive(Clone, Debug)]
pub(super) struct Starts {
    /// Games `first` to `first + 63`, as they start.
    prepared: Chunk,
    first: Option<u64>,
    run: u64,
    from_board: bool,
}

impl Starts {
    /// Games that start from `board`, or else from two spawned tiles.
    pub(super) fn new(run: u64, board: Option<Board4>) -> Self {
        let mut prepared = Chunk::EMPTY;
        if board.is_some() {
            prepared.start(0, Seed::from(run), board);
            let started = prepared.clone();
            (1..LANES).for_each(|lane| prepared.start_as(lane, 0, &started, 0));
        }
        Self { prepared, first: None, run, from_board: board.is_some() }
    }

    /// Starts game number `game` in `lane` of `chunk`.
    #[inline]
    pub(super) fn start(&mut self, chunk: &mut Chunk, lane: usize, game: u64, width: VectorWidth) {
        let from = (game % LANES as u64) as usize;
        let first = game - from as u64;
        if self.first != Some(first) {
            self.prepare(first, width);
        }
        chunk.start_as(lane, game, &self.prepared, from);
    }

    #[inline(never)]
    fn prepare(&mut self, first: u64, width: VectorWidth) {
        self.first = Some(first);
        dispatch!(width.0, simd => self.prepare_on(simd, first));
    }

    #[inline(always)]
    fn prepare_on<S: Simd>(&mut self, simd: S, first_game: u64) {
        let ([run_low, run_high], [game_low, game_high]) = (halves(self.run), halves(first_game));
        let mut numbers = LaneWords::ZERO;
        for lane in 0..LANES {
            numbers.set(lane, game_low + lane as u32);
        }
        for first in (0..LANES).step_by(S::u8s::LEN) {
            let run = [Words::splat(simd, run_low), Words::splat(simd, run_high)];
            let games = [Words::load(simd, &numbers, first), Words::splat(simd, game_high)];
            for (word, keys) in threefry(run, games).into_iter().zip(&mut self.prepared.keys) {
                word.store(keys, first);
            }
            if !self.from_board {
                let mut boards = Boards::empty(simd);
                for number in 0..STARTING_DRAWS {
                    let draws = Draws::new(simd, &self.prepared, first, Words::splat(simd, number));
                    boards.spawn(&draws, S::u8s::splat(simd, 1));
                }
                boards.store(&mut self.prepared, first);
            }
        }
    }
}
