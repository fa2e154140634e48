//! 64 games, laid out for vectors.

use super::{
    boards::Boards,
    ending::Ending,
    vector::{LANES, LaneBytes, LaneWords},
};
use crate::{
    Seed, Tile,
    spawn::{Key, STARTING_DRAWS},
};

#[derive(Clone, Debug)]
pub(super) struct Chunk {
    pub(super) boards: Boards,
    /// The bits of each game's [`Directions`](crate::Directions).
    pub(super) legal: LaneBytes,
    /// A bit for each lane that has no legal move.
    pub(super) finished: u64,
    /// 1 where a slide waits for its spawn.
    pub(super) owed: LaneBytes,
    pub(super) keys: [LaneWords; 2],
    pub(super) next_draws: LaneWords,
    /// What each score is above its [`implied_score`].
    pub(super) score_offsets: [i64; LANES],
    games: [u64; LANES],
}

/// The score of a game that has spawned this many tiles on an empty board, and now has these.
///
/// Give the tile 2^e the weight (e - 3) * 2^e. Then a merge raises a board's weight by just its
/// points, and a spawn lowers it by 4, be it a 2 or a 4. So no lane has to keep a score.
#[inline]
fn implied_score(exponents: impl Iterator<Item = u8>, spawns: u32) -> i64 {
    const WEIGHTS: [i64; 256] = {
        let (mut weights, mut exponent) = ([0; 256], 1);
        while exponent <= Tile::MAX.exponent() as usize {
            weights[exponent] = (exponent as i64 - 3) << exponent;
            exponent += 1;
        }
        weights
    };
    exponents.map(|exponent| WEIGHTS[usize::from(exponent)]).sum::<i64>() + 4 * i64::from(spawns)
}

impl Chunk {
    /// `boards` are empty, so no lane has a legal move.
    pub(super) fn new(boards: Boards) -> Self {
        Self {
            boards,
            legal: LaneBytes::ZERO,
            finished: u64::MAX,
            owed: LaneBytes::ZERO,
            keys: [LaneWords::ZERO; 2],
            next_draws: LaneWords::splat(STARTING_DRAWS),
            score_offsets: [0; LANES],
            games: [0; LANES],
        }
    }

    /// Says which game `lane` holds.
    pub(super) fn set_seed(&mut self, lane: usize, seed: Seed) {
        self.set_key(lane, seed.game, seed.key());
    }

    #[inline]
    fn set_key(&mut self, lane: usize, game: u64, key: Key) {
        self.keys.iter_mut().zip(key.0).for_each(|(keys, word)| keys.set(lane, word));
        self.games[lane] = game;
    }

    /// Sets where the game in `lane` stands. Its legal moves are yet to be found.
    pub(super) fn set_position(&mut self, lane: usize, exponents: &[u8], moves: u32, score: i64) {
        let (exponents, spawns) = (exponents.iter().copied(), STARTING_DRAWS + moves);
        self.boards.set(lane, exponents.clone());
        self.owed.0[lane] = 0;
        self.next_draws.set(lane, spawns);
        self.score_offsets[lane] = score - implied_score(exponents, spawns);
    }

    #[inline]
    pub(super) fn set_legal_moves(&mut self, lane: usize, legal: u8) {
        self.legal.0[lane] = legal;
        self.finished = self.finished & !(1 << lane) | u64::from(legal == 0) << lane;
    }

    /// Starts the game that lane `from` of `source` has just started, as game number `game`.
    #[inline]
    pub(super) fn start_as(&mut self, lane: usize, game: u64, source: &Self, from: usize) {
        // This spares a check of the bounds at each use.
        let (lane, from) = (lane % LANES, from % LANES);
        self.set_key(lane, game, Key([source.keys[0].get(from), source.keys[1].get(from)]));
        self.boards.set(lane, source.boards.get(from));
        self.set_legal_moves(lane, source.legal.0[from]);
        self.owed.0[lane] = 0;
        self.next_draws.set(lane, STARTING_DRAWS);
        self.score_offsets[lane] = source.score_offsets[from];
    }

    #[inline]
    pub(super) fn moves(&self, lane: usize) -> u64 {
        u64::from(self.next_draws.get(lane) - STARTING_DRAWS) + u64::from(self.owed.0[lane])
    }

    #[inline]
    pub(super) fn ending(&self, lane: usize) -> Ending {
        let (lane, mut largest) = (lane % LANES, 0);
        let exponents = self.boards.get(lane).inspect(|&exponent| largest = exponent.max(largest));
        let score = self.score_offsets[lane] + implied_score(exponents, self.next_draws.get(lane));
        Ending {
            game: self.games[lane],
            score: score.cast_unsigned().into(),
            moves: self.moves(lane),
            largest_tile: Tile::unpack(largest),
            over: self.legal.0[lane] == 0,
        }
    }
}
