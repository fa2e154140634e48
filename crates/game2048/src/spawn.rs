//! Where new tiles come from. What a seed gives must never change: saved games depend on it.
//!
//! The generator is Threefry-2x32-13 (Salmon, Moraes, Dror and Shaw, 2011). It has no state, and
//! needs only adds, rotations and XORs, so it runs as well in vector lanes as alone. The seed
//! encrypts the game's number to give that game's key, and the key encrypts each draw's number.
//! Draws 0 and 1 place the starting tiles, and draw `n + 2` belongs to move `n`.

use std::hash::{BuildHasher, RandomState};

use gridworks_grid::Point;

use crate::{Board, Direction, Directions, Tile, square};

/// The number of the first move's draw.
pub(crate) const STARTING_DRAWS: u32 = 2;
/// A tenth of the second words of draws are below this, and give a 4.
pub(crate) const FOUR_BELOW: u32 = u32::MAX / 10 + 1;
/// Threefry's constant, which makes a third key word from the two that are given.
const KEY_PARITY: u32 = 0x1bd1_1bda;

/// A new tile and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// The cell, which was empty.
    pub point: Point,
    /// A 2 or a 4.
    pub tile: Tile,
}

impl Spawn {
    /// How often a new tile is a 4 and not a 2.
    pub const CHANCE_OF_FOUR: f64 = 0.1;
}

/// Fixes one game's spawns and random moves. A bare number stands for game 0 of that seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed {
    /// The seed of a whole run of games.
    pub run: u64,
    /// The game's number in that run.
    pub game: u64,
}

impl Seed {
    /// Game 0 of an unpredictable seed, which is short enough for any JSON reader to hold exactly.
    pub fn fresh() -> Self {
        Self::from(RandomState::new().hash_one(0) >> 24)
    }

    #[inline]
    pub(crate) fn key(self) -> Key {
        Key(threefry(halves(self.run), halves(self.game)))
    }
}

impl From<u64> for Seed {
    fn from(run: u64) -> Self {
        Self { run, game: 0 }
    }
}

#[inline]
pub(crate) fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub(crate) [u32; 2]);

impl Key {
    #[inline]
    pub(crate) fn draw(self, number: u64) -> Draw {
        Draw(threefry(self.0, halves(number)))
    }
}

/// The random bits of one move. The batch engine does the same arithmetic in its lanes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw([u32; 2]);

impl Draw {
    /// Which of the empty cells gets the tile, counting row by row.
    #[inline]
    pub(crate) fn rank(self, empty_cells: usize) -> usize {
        ((u64::from(self.0[0]) * empty_cells as u64) >> 32) as usize
    }

    #[inline]
    pub(crate) fn tile(self) -> Tile {
        std::hint::select_unpredictable(self.0[1] < FOUR_BELOW, Tile::FOUR, Tile::TWO)
    }

    /// Multiplying by ten drops the decimal place that chose the tile, so the two are independent.
    pub(crate) fn direction(self, legal: Directions) -> Option<Direction> {
        let rank = ((self.0[1].wrapping_mul(10) >> 8) as usize * legal.len()) >> 24;
        legal.nth(rank)
    }

    /// Puts the tile on the board, if there is room.
    pub(crate) fn spawn(self, board: &mut Board) -> Option<Spawn> {
        let (size, tile, cells) = (board.size(), self.tile(), board.grid.as_mut_slice());
        let point =
            square::spawn(cells, size, tile, |empty| self.rank(empty)).unwrap_or_else(|| {
                let rank = self.rank(cells.iter().filter(|cell| cell.is_none()).count());
                let (index, cell) =
                    (0..).zip(cells).filter(|(_, cell)| cell.is_none()).nth(rank)?;
                *cell = Some(tile);
                Some(Point { x: index % size.width(), y: index / size.width() })
            })?;
        Some(Spawn { point, tile })
    }
}

impl Board {
    /// Every tile that could spawn next, with its probability.
    pub fn spawns(&self) -> impl Iterator<Item = (Spawn, f64)> {
        let cells = self.empty_cells().count() as f64;
        let odds = [(Tile::TWO, 1.0 - Spawn::CHANCE_OF_FOUR), (Tile::FOUR, Spawn::CHANCE_OF_FOUR)];
        self.empty_cells().flat_map(move |point| {
            odds.map(|(tile, chance)| (Spawn { point, tile }, chance / cells))
        })
    }
}

/// 32 bits, or a vector of them. Sums wrap.
pub(crate) trait Word: Copy {
    fn constant(self, value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn rotated(self, left: u32) -> Self;
}

impl Word for u32 {
    #[inline(always)]
    fn constant(self, value: u32) -> Self {
        value
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn rotated(self, left: u32) -> Self {
        self.rotate_left(left)
    }
}

/// The rounds are written out, since in a loop the compiler leaves the rotations variable.
#[inline(always)]
pub(crate) fn threefry<W: Word>([k0, k1]: [W; 2], counter: [W; 2]) -> [W; 2] {
    let k2 = k0.xor(k1).xor(k0.constant(KEY_PARITY));
    let state = add_keys(counter, k0, k1, 0);
    let state = add_keys(four_rounds(state, [13, 15, 26, 6]), k1, k2, 1);
    let state = add_keys(four_rounds(state, [17, 29, 16, 24]), k2, k0, 2);
    let state = add_keys(four_rounds(state, [13, 15, 26, 6]), k0, k1, 3);
    round(state, 17)
}

#[inline(always)]
fn four_rounds<W: Word>(state: [W; 2], [first, second, third, fourth]: [u32; 4]) -> [W; 2] {
    round(round(round(round(state, first), second), third), fourth)
}

#[inline(always)]
fn round<W: Word>([a, b]: [W; 2], rotation: u32) -> [W; 2] {
    let sum = a.plus(b);
    [sum, b.rotated(rotation).xor(sum)]
}

#[inline(always)]
fn add_keys<W: Word>([a, b]: [W; 2], first: W, second: W, stage: u32) -> [W; 2] {
    [a.plus(first), b.plus(second.plus(b.constant(stage)))]
}

#[cfg(test)]
mod tests {
    use super::threefry;

    #[test]
    fn the_generator_gives_its_published_answers() {
        assert_eq!(threefry([0, 0], [0, 0]), [0x9d1c_5ec6, 0x8bd5_0731]);
        assert_eq!(threefry([u32::MAX; 2], [u32::MAX; 2]), [0xfd36_d048, 0x2d17_272c]);
        let digits_of_pi = threefry([0x1319_8a2e, 0x0370_7344], [0x243f_6a88, 0x85a3_08d3]);
        assert_eq!(digits_of_pi, [0xba3e_4725, 0xf27d_669e]);
    }
}
