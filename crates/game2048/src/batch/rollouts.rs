//! Whole random games. A lane whose game ends takes the next game, so that none stands idle.

use std::ops::Range;

use gridworks_grid::Size;

use super::{
    boards::Boards,
    chunk::Chunk,
    ending::Ending,
    error::BatchError,
    kernel,
    limits::{check_size, exponents_of},
    starts::Starts,
    width::VectorWidth,
};
use crate::{Board, bits::set_bits, spawn::STARTING_DRAWS};

/// Finished games are collected after this many moves: more often would cost more than idle lanes do.
const MOVES_BETWEEN_COLLECTIONS: u64 = 6;
/// A lane counts its draws in 32 bits.
const MAX_MOVES: u64 = (u32::MAX - STARTING_DRAWS) as u64;

/// Plays whole games on one thread, making each move that
/// [`Game::random_move`](crate::Game::random_move) would. A game is cut short at 2^32 - 3 moves.
/// ```
/// let mut total = 0;
/// gridworks_game2048::batch::Rollouts::new(7).play(0..10_000, |ending| total += ending.score);
/// assert!((1070..1120).contains(&(total / 10_000)));
/// ```
#[derive(Clone, Debug)]
pub struct Rollouts {
    starts: Starts,
    max_moves: u64,
    width: VectorWidth,
}

impl Rollouts {
    /// 4x4 games of `seed` that start from two spawned tiles, and go on until they are over.
    pub fn new(seed: u64) -> Self {
        let starts = Starts::new(Size::of::<4, 4>(), seed);
        Self { starts, max_moves: MAX_MOVES, width: VectorWidth::widest() }
    }

    /// Starts every game on a board of `size`, from two spawned tiles.
    ///
    /// # Errors
    /// [`BatchError::TooLarge`] if a side is past [`MAX_SIDE`](super::MAX_SIDE).
    pub fn with_size(self, size: Size) -> Result<Self, BatchError> {
        Ok(Self { starts: Starts::new(check_size(size)?, self.starts.run()), ..self })
    }

    /// Starts every game from `board`, just as it is.
    ///
    /// # Errors
    /// If its size or its tiles do not fit the lanes.
    pub fn with_board(self, board: &Board) -> Result<Self, BatchError> {
        let exponents = exponents_of(board)?;
        let starts = Starts::new(board.size(), self.starts.run()).with_board(&exponents);
        Ok(Self { starts, ..self })
    }

    /// Cuts each game short after this many moves.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self { max_moves: max_moves.min(MAX_MOVES), ..self }
    }

    /// Plays on other vectors. Only the speed changes.
    #[must_use]
    pub fn with_width(self, width: VectorWidth) -> Self {
        Self { width, ..self }
    }

    /// Plays the games that have these numbers, and reports each as it ends, which is not in order.
    pub fn play(&self, games: Range<u64>, report: impl FnMut(Ending)) {
        self.play_until(games, report, || false);
    }

    /// The same, but it asks `stop` every few moves, and gives up the other games once that is true.
    pub fn play_until(
        &self,
        games: Range<u64>,
        mut report: impl FnMut(Ending),
        mut stop: impl FnMut() -> bool,
    ) {
        self.play_dyn(games, &mut report, &mut stop);
    }

    /// Not generic, so that it is compiled with this crate's optimisation and not the caller's.
    #[inline(never)]
    fn play_dyn(
        &self,
        mut games: Range<u64>,
        report: &mut dyn FnMut(Ending),
        stop: &mut dyn FnMut() -> bool,
    ) {
        let mut starts = self.starts.clone();
        let mut chunk = Chunk::new(Boards::empty(starts.size()));
        // A bit for each lane whose game has not been reported yet.
        let mut busy = 0u64;
        // No game can reach the limit in fewer moves than this.
        let mut safe_moves = self.max_moves;
        loop {
            for (lane, game) in set_bits(!busy).zip(&mut games) {
                starts.start(&mut chunk, lane, game, self.width);
                busy |= 1 << lane;
            }
            if busy == 0 || stop() {
                return;
            }
            let moves = safe_moves.min(MOVES_BETWEEN_COLLECTIONS);
            kernel::play_randomly(self.width, &mut chunk, moves as u32);
            safe_moves -= moves;
            let mut ended = busy & chunk.finished;
            if safe_moves == 0 {
                safe_moves = self.max_moves;
                for lane in set_bits(busy & !ended) {
                    match self.max_moves - chunk.moves(lane) {
                        0 => ended |= 1 << lane,
                        left => safe_moves = safe_moves.min(left),
                    }
                }
            }
            set_bits(ended).for_each(|lane| report(chunk.ending(lane)));
            busy &= !ended;
        }
    }
}
