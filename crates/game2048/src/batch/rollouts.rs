//! Whole random games. A lane whose game ends takes the next game, so that none stands idle.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use super::{
    VectorWidth,
    block::{Block, LANES, set_bits},
    lanes::Boards,
    luck::Luck,
};
use crate::{Board4, Game, Seed, Tile};

/// Finished games are collected after this many moves: more often would cost more than idle lanes do.
const MOVES_BETWEEN_COLLECTIONS: usize = 6;

/// Where a game ended, or has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The game's number in its run.
    pub game: u64,
    /// Its points.
    pub score: u128,
    /// How many moves it made.
    pub moves: u64,
    /// Its largest tile, if it has any.
    pub largest_tile: Option<Tile>,
    /// Whether it has no legal move left.
    pub over: bool,
}

impl From<&Game> for Ending {
    fn from(game: &Game) -> Self {
        Self {
            game: game.seed().game,
            score: game.score().points(),
            moves: game.moves(),
            largest_tile: game.board().largest_tile(),
            over: game.board().is_over(),
        }
    }
}

/// Plays whole 4x4 games on one thread, making each move that [`Game::random_move`] would.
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
        dispatch!(self.width.0, simd => self.play_on(simd, games, &mut report));
    }

    #[inline(always)]
    fn play_on<S: Simd>(&self, simd: S, mut games: Range<u64>, report: &mut impl FnMut(Ending)) {
        let mut block = Block::EMPTY;
        // A bit for each lane whose game has not been reported yet.
        let mut busy = 0u64;
        loop {
            for (lane, game) in set_bits(!busy).zip(&mut games) {
                block.start(lane, Seed { run: self.run, game }, self.board);
                busy |= 1 << lane;
            }
            if busy == 0 {
                return;
            }
            let (mut steps, mut cut_short) = (MOVES_BETWEEN_COLLECTIONS as u64, 0);
            if let Some(limit) = self.max_moves {
                steps = set_bits(busy).map(|lane| limit - block.moves(lane)).fold(steps, u64::min);
                let at_limit = set_bits(busy).filter(|&lane| block.moves(lane) + steps == limit);
                cut_short = at_limit.fold(0, |bits, lane| bits | 1 << lane);
            }
            for _ in 0..steps {
                step(simd, &mut block);
            }
            let ended = busy & (block.finished() | cut_short);
            set_bits(ended).for_each(|lane| report(block.ending(lane)));
            busy &= !ended;
        }
    }
}

#[inline(always)]
fn step<S: Simd>(simd: S, block: &mut Block) {
    for first in (0..LANES).step_by(S::u8s::LEN) {
        let luck = Luck::draw(simd, block, first);
        let legal = S::u8s::from_slice(simd, &block.legal[first..][..S::u8s::LEN]);
        let mut boards = Boards::load(simd, block, first);
        boards.slide(luck.directions(legal));
        luck.spawn(&mut boards, legal.min(S::u8s::splat(simd, 1)), block);
        boards.store(block, first);
    }
}
