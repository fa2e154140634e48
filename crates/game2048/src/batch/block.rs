//! The state of 64 games, laid out for vectors, and the work that is done on one game alone.

use std::array;

use super::Ending;
use crate::{
    Board4, Seed, Tile,
    spawn::{Key, STARTING_DRAWS},
};

/// The games in a block: as many as the widest vector has bytes.
pub(super) const LANES: usize = 64;

/// A 32-bit number for each game. Game `lane` is at `[lane % 4][lane / 4]`, so that four vectors
/// of these line up with the four bytes of each word in a vector of bytes, with no shuffling.
pub(super) type Words = [[u32; LANES / 4]; 4];

#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(super) struct Block {
    /// For each cell, its exponent in every game.
    pub(super) cells: [[u8; LANES]; 16],
    /// The bits of each game's [`Directions`](crate::Directions).
    pub(super) legal: [u8; LANES],
    /// 1 where a slide waits for its spawn.
    pub(super) owed: [u8; LANES],
    pub(super) keys: [Words; 2],
    pub(super) next_draws: Words,
    pub(super) spawned_fours: Words,
    starting_worth: [u64; LANES],
    games: [u64; LANES],
}

/// What the merges that built these tiles would have scored, had every spawn been a 2. With it, a
/// game's score follows from its board, and no lane has to keep one.
#[inline]
fn worth<const CELLS: usize>(exponents: [u8; CELLS]) -> u64 {
    const WORTHS: [u64; 32] = {
        let (mut worths, mut exponent) = ([0; 32], 1);
        while exponent < 32 {
            worths[exponent] = (exponent as u64 - 1) << exponent;
            exponent += 1;
        }
        worths
    };
    exponents.iter().map(|&exponent| WORTHS[usize::from(exponent % 32)]).sum()
}

impl Block {
    /// Every board is empty, so no lane has a legal move.
    pub(super) const EMPTY: Self = Self {
        cells: [[0; LANES]; 16],
        legal: [0; LANES],
        owed: [0; LANES],
        keys: [[[0; LANES / 4]; 4]; 2],
        next_draws: [[0; LANES / 4]; 4],
        spawned_fours: [[0; LANES / 4]; 4],
        starting_worth: [0; LANES],
        games: [0; LANES],
    };

    /// Starts a game from `board`, or else from two spawned tiles.
    #[inline]
    pub(super) fn start(&mut self, lane: usize, seed: Seed, board: Option<Board4>) {
        let key = seed.key();
        let board = match board {
            Some(board) => {
                let exponents = board.exponents();
                self.cells.iter_mut().zip(exponents).for_each(|(cell, tile)| cell[lane] = tile);
                self.starting_worth[lane] = worth(exponents);
                board
            }
            None => self.spawn_two(lane, key),
        };
        self.legal[lane] = board.legal_moves().bits();
        self.owed[lane] = 0;
        let (byte, word) = (lane % 4, lane / 4);
        [self.keys[0][byte][word], self.keys[1][byte][word]] = key.0;
        self.next_draws[byte][word] = STARTING_DRAWS;
        self.spawned_fours[byte][word] = 0;
        self.games[lane] = seed.game;
    }

    #[inline]
    fn spawn_two(&mut self, lane: usize, key: Key) -> Board4 {
        let (first, second) = (key.draw(0), key.draw(1));
        let (taken, rank) = (first.rank(16), second.rank(15));
        let spawns = [(taken, first.tile()), (rank + usize::from(rank >= taken), second.tile())];
        self.cells.iter_mut().for_each(|cell| cell[lane] = 0);
        self.starting_worth[lane] = worth(spawns.map(|(_, tile)| tile.exponent()));
        let mut nibbles = 0;
        for (cell, tile) in spawns {
            self.cells[cell][lane] = tile.exponent();
            nibbles |= u64::from(tile.exponent()) << (4 * cell);
        }
        Board4::from_nibbles(nibbles)
    }

    #[inline]
    pub(super) fn exponents(&self, lane: usize) -> [u8; 16] {
        array::from_fn(|cell| self.cells[cell][lane])
    }

    #[inline]
    pub(super) fn moves(&self, lane: usize) -> u64 {
        let spawns = self.next_draws[lane % 4][lane / 4] - STARTING_DRAWS;
        u64::from(spawns) + u64::from(self.owed[lane])
    }

    #[inline]
    pub(super) fn ending(&self, lane: usize) -> Ending {
        let exponents = self.exponents(lane);
        let unearned = 4 * u64::from(self.spawned_fours[lane % 4][lane / 4]);
        Ending {
            game: self.games[lane],
            score: (worth(exponents) - self.starting_worth[lane] - unearned).into(),
            moves: self.moves(lane),
            largest_tile: exponents.into_iter().max().and_then(Tile::unpack),
            over: self.legal[lane] == 0,
        }
    }

    /// A bit for each lane that has no legal move.
    #[inline]
    pub(super) fn finished(&self) -> u64 {
        const EACH_BYTE: u64 = u64::MAX / 0xff;
        self.legal.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
            // A byte is below 16, so adding 15 carries into bit 4 unless it is zero. The product
            // then gathers one bit from each byte.
            let zeros = !(u64::from_le_bytes(eight) + 15 * EACH_BYTE) >> 4 & EACH_BYTE;
            bits << 8 | zeros.wrapping_mul(0x0102_0408_1020_4080) >> 56
        })
    }

    #[inline]
    pub(super) fn finished_lanes(&self) -> impl Iterator<Item = usize> + use<> {
        set_bits(self.finished())
    }
}

#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
