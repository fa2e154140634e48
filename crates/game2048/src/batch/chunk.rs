//! The state of 64 games, laid out for vectors, and the work that is done on one game alone.

use std::array;

use super::ending::Ending;
use crate::{
    Board4, Seed, Tile,
    spawn::{Key, STARTING_DRAWS},
};

/// The games in a chunk: as many as the widest vector has bytes.
pub(super) const LANES: usize = 64;

/// A 32-bit number for each game. Game `lane` is at `[lane % 4][lane / 4]`, so that four vectors
/// of these line up with the four bytes of each word in a vector of bytes, with no shuffling.
#[derive(Clone, Copy, Debug)]
pub(super) struct LaneWords(pub(super) [[u32; LANES / 4]; 4]);

impl LaneWords {
    pub(super) const ZERO: Self = Self([[0; LANES / 4]; 4]);

    #[inline]
    fn get(&self, lane: usize) -> u32 {
        self.0[lane % 4][lane / 4]
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, word: u32) {
        self.0[lane % 4][lane / 4] = word;
    }
}

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Chunk {
    /// For each cell, its exponent in every game.
    pub(super) cells: [[u8; LANES]; 16],
    /// The bits of each game's [`Directions`](crate::Directions).
    pub(super) legal: [u8; LANES],
    /// 1 where a slide waits for its spawn.
    pub(super) pending: [u8; LANES],
    pub(super) keys: [LaneWords; 2],
    pub(super) next_draws: LaneWords,
    /// What each score is above its [`implied_score`]. It is 0 for a game from two spawned tiles.
    score_offsets: [i64; LANES],
    games: [u64; LANES],
    /// A bit for each lane that has no legal move.
    pub(super) finished: u64,
}

/// The score of a game that has spawned this many tiles on an empty board, and now has these.
///
/// Give the tile 2^e the weight (e - 3) * 2^e. Then a merge raises a board's weight by just its
/// points, and a spawn lowers it by 4, be it a 2 or a 4. So no lane has to keep a score.
#[inline]
fn implied_score(exponents: [u8; 16], spawns: u32) -> i64 {
    const WEIGHTS: [i64; 256] = {
        let (mut weights, mut exponent) = ([0; 256], 1);
        while exponent < 32 {
            weights[exponent] = (exponent as i64 - 3) << exponent;
            exponent += 1;
        }
        weights
    };
    let weight: i64 = exponents.iter().map(|&exponent| WEIGHTS[usize::from(exponent)]).sum();
    weight + 4 * i64::from(spawns)
}

/// The two spawned tiles that a game starts from.
#[inline]
fn starting_board(key: Key) -> Board4 {
    let (first, second) = (key.draw(0), key.draw(1));
    let (taken, rank) = (first.rank(16), second.rank(15));
    let nibble = |cell: usize, tile: Tile| u64::from(tile.exponent()) << (4 * cell);
    let other = rank + usize::from(rank >= taken);
    Board4::from_nibbles(nibble(taken, first.tile()) | nibble(other, second.tile()))
}

impl Chunk {
    /// Every board is empty, so no lane has a legal move.
    pub(super) const EMPTY: Self = Self {
        cells: [[0; LANES]; 16],
        legal: [0; LANES],
        pending: [0; LANES],
        keys: [LaneWords::ZERO; 2],
        next_draws: LaneWords::ZERO,
        score_offsets: [0; LANES],
        games: [0; LANES],
        finished: u64::MAX,
    };

    /// Starts a game from `board`, or else from two spawned tiles.
    pub(super) fn start(&mut self, lane: usize, seed: Seed, board: Option<Board4>) {
        let key = seed.key();
        let board = board.unwrap_or_else(|| starting_board(key));
        let exponents = board.exponents();
        self.place(lane, seed.game, key, exponents, board.legal_moves().bits());
        self.score_offsets[lane] = -implied_score(exponents, STARTING_DRAWS);
    }

    /// Starts the game that lane `from` of `source` has just started, as game number `game`.
    #[inline]
    pub(super) fn start_as(&mut self, lane: usize, game: u64, source: &Self, from: usize) {
        let key = Key([source.keys[0].get(from), source.keys[1].get(from)]);
        self.place(lane, game, key, source.exponents(from), source.legal[from]);
        self.score_offsets[lane] = source.score_offsets[from];
    }

    #[inline(always)]
    fn place(&mut self, lane: usize, game: u64, key: Key, exponents: [u8; 16], legal: u8) {
        self.cells.iter_mut().zip(exponents).for_each(|(cell, exponent)| cell[lane] = exponent);
        self.legal[lane] = legal;
        self.finished = self.finished & !(1 << lane) | u64::from(legal == 0) << lane;
        self.pending[lane] = 0;
        self.keys.iter_mut().zip(key.0).for_each(|(keys, word)| keys.set(lane, word));
        self.next_draws.set(lane, STARTING_DRAWS);
        self.games[lane] = game;
    }

    /// Sets the count of moves and the score of the game in `lane`.
    pub(super) fn set_progress(&mut self, lane: usize, moves: u32, score: i64) {
        self.next_draws.set(lane, STARTING_DRAWS + moves);
        self.score_offsets[lane] =
            score - implied_score(self.exponents(lane), STARTING_DRAWS + moves);
    }

    #[inline]
    pub(super) fn exponents(&self, lane: usize) -> [u8; 16] {
        array::from_fn(|cell| self.cells[cell][lane])
    }

    #[inline]
    pub(super) fn moves(&self, lane: usize) -> u64 {
        u64::from(self.next_draws.get(lane) - STARTING_DRAWS) + u64::from(self.pending[lane])
    }

    #[inline(always)]
    pub(super) fn ending(&self, lane: usize) -> Ending {
        let exponents = self.exponents(lane);
        let score = self.score_offsets[lane] + implied_score(exponents, self.next_draws.get(lane));
        Ending {
            game: self.games[lane],
            score: score.cast_unsigned().into(),
            moves: self.moves(lane),
            largest_tile: exponents.into_iter().max().and_then(Tile::unpack),
            over: self.legal[lane] == 0,
        }
    }
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
