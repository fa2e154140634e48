//! Many 4x4 games at once, one in each lane of the processor's vectors.
//!
//! [`Batch`] steps them in the directions that you give, and [`Rollouts`] plays whole random
//! games. Game `k` of a seed goes the same way in both as in [`Game`](crate::Game), at any
//! [`VectorWidth`].
//! ```
//! use gridworks_game2048::{Direction, batch::Batch};
//! let mut batch = Batch::new(7, 0..1000)?;
//! batch.step(&[Direction::Left; 1000])?;
//! assert!(batch.rewards().contains(&4));
//! # Ok::<(), gridworks_game2048::batch::BatchError>(())
//! ```

mod block;
mod export;
mod lanes;
mod luck;
mod rollouts;
mod width;

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use crate::{Board4, Direction, Directions, Seed};
use block::{Block, LANES};
use lanes::Boards;
use luck::Luck;
pub use rollouts::{Ending, Rollouts};
pub use width::VectorWidth;

/// Why a [`Batch`] refused a call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message names its fields")]
pub enum BatchError {
    #[error("expected one item for each of the {games} games, but got {found}")]
    WrongLength { games: usize, found: usize },
    #[error("there is no slot {slot} in a batch of {games} games")]
    NoSuchSlot { slot: usize, games: usize },
    #[error("the last slide has not had its spawn")]
    SpawnOwed,
    #[error("a batch holds at most {} games", Batch::MAX_GAMES)]
    TooManyGames,
}

/// 4x4 games that are stepped together. Each has a slot, which indexes every slice here.
///
/// An illegal move changes nothing and spawns nothing, so a finished game stays as it is until
/// its slot is reset.
#[derive(Clone, Debug)]
pub struct Batch {
    blocks: Vec<Block>,
    /// These two are padded to whole blocks.
    rewards: Vec<[u32; LANES]>,
    legal: Vec<[Directions; LANES]>,
    games: usize,
    run: u64,
    next_game: u64,
    spawn_owed: bool,
    width: VectorWidth,
}

impl Batch {
    /// The most games in a batch, which then takes about 1 GB.
    pub const MAX_GAMES: usize = 1 << 24;

    /// Starts the games of `seed` that have these numbers, on the widest vectors that there are.
    ///
    /// # Errors
    /// [`BatchError::TooManyGames`] if there are more than [`Batch::MAX_GAMES`].
    pub fn new(seed: u64, games: Range<u64>) -> Result<Self, BatchError> {
        let count = usize::try_from(games.end.saturating_sub(games.start)).ok();
        let count =
            count.filter(|&count| count <= Self::MAX_GAMES).ok_or(BatchError::TooManyGames)?;
        let next_game = games.end;
        let blocks = count.div_ceil(LANES);
        let mut batch = Self {
            blocks: vec![Block::EMPTY; blocks],
            rewards: vec![[0; LANES]; blocks],
            legal: vec![[Directions::default(); LANES]; blocks],
            games: count,
            run: seed,
            next_game,
            spawn_owed: false,
            width: VectorWidth::widest(),
        };
        games.enumerate().for_each(|(slot, game)| batch.start(slot, game, None));
        Ok(batch)
    }

    /// The same batch on other vectors. Only its speed changes.
    #[must_use]
    pub fn with_width(self, width: VectorWidth) -> Self {
        Self { width, ..self }
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.games
    }

    /// Whether there is no game.
    pub fn is_empty(&self) -> bool {
        self.games == 0
    }

    /// Makes each game's move and spawns its tile.
    ///
    /// # Errors
    /// Those of [`slide`](Self::slide).
    pub fn step(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_slide(directions)?;
        dispatch!(self.width.0, simd => self.advance(simd, Some(directions), true));
        Ok(())
    }

    /// Makes each game's move, and leaves the boards as they are before their spawns.
    ///
    /// # Errors
    /// If there is not one direction for each game, or the last slide still owes its spawn.
    pub fn slide(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_slide(directions)?;
        dispatch!(self.width.0, simd => self.advance(simd, Some(directions), false));
        self.spawn_owed = true;
        Ok(())
    }

    /// Spawns a tile on each board that the last [`slide`](Self::slide) changed, if it has not had it.
    pub fn spawn(&mut self) {
        dispatch!(self.width.0, simd => self.advance(simd, None, true));
        self.spawn_owed = false;
    }

    fn check_slide(&self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_length(directions.len())?;
        if self.spawn_owed { Err(BatchError::SpawnOwed) } else { Ok(()) }
    }

    fn check_length(&self, found: usize) -> Result<(), BatchError> {
        let games = self.games;
        if found == games { Ok(()) } else { Err(BatchError::WrongLength { games, found }) }
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, directions: Option<&[Direction]>, spawn: bool) {
        for (index, block) in self.blocks.iter_mut().enumerate() {
            let numbers = numbers(directions.map_or(&[], |all| &all[index * LANES..]));
            for first in (0..LANES).step_by(S::u8s::LEN) {
                let lanes = first..first + S::u8s::LEN;
                let mut boards = Boards::load(simd, block, first);
                let mut owed = S::u8s::from_slice(simd, &block.owed[lanes.clone()]);
                if directions.is_some() {
                    let directions = S::u8s::from_slice(simd, &numbers[lanes.clone()]);
                    let legal = S::u8s::from_slice(simd, &block.legal[lanes.clone()]);
                    owed = lanes::is_among(simd, directions, legal);
                    let merges = boards.slide(directions);
                    lanes::add_up(simd, merges, &mut self.rewards[index][lanes.clone()]);
                }
                if spawn {
                    Luck::draw(simd, block, first).spawn(&mut boards, owed, block);
                    owed = S::u8s::splat(simd, 0);
                }
                owed.store_slice(&mut block.owed[lanes]);
                boards.store(block, first);
            }
            self.legal[index] = block.legal.map(Directions);
        }
    }

    /// The points that each game's last move scored.
    pub fn rewards(&self) -> &[u32] {
        &self.rewards.as_flattened()[..self.games]
    }

    /// The legal moves of each board as it stands: after a step, that is after the spawn.
    pub fn legal_moves(&self) -> &[Directions] {
        &self.legal.as_flattened()[..self.games]
    }

    /// Whether each game is over.
    pub fn over(&self) -> impl ExactSizeIterator<Item = bool> {
        self.legal_moves().iter().map(|legal| legal.is_empty())
    }

    /// Writes each board's exponents, row by row, with 0 for an empty cell.
    ///
    /// # Errors
    /// [`BatchError::WrongLength`] if `boards` has not one item for each game.
    pub fn write_exponents(&self, boards: &mut [[u8; 16]]) -> Result<(), BatchError> {
        self.check_length(boards.len())?;
        dispatch!(self.width.0, simd => export::exponents(simd, &self.blocks, boards));
        Ok(())
    }

    /// Writes what each of the four moves would give in each game, and makes none of them: the
    /// board before its spawn (the afterstate), and the points. `boards[slot][n]` is for
    /// `Direction::ALL[n]`. An illegal move gives the board as it is, and no points.
    /// ```
    /// use gridworks_game2048::{Board4, Direction, batch::Batch};
    /// let mut batch = Batch::new(7, 0..1)?;
    /// batch.reset(0, 0, Some(Board4::from_nibbles(0x11)))?;
    /// let (mut boards, mut rewards) = ([[[0; 16]; 4]], [[0; 4]]);
    /// batch.write_afterstates(&mut boards, &mut rewards)?;
    /// assert_eq!(boards[0][Direction::Right as usize][..4], [0, 0, 0, 2]);
    /// assert_eq!(rewards[0], [4, 0, 4, 0]);
    /// # Ok::<(), gridworks_game2048::batch::BatchError>(())
    /// ```
    /// # Errors
    /// [`BatchError::WrongLength`] if either slice has not one item for each game.
    pub fn write_afterstates(
        &self,
        boards: &mut [[[u8; 16]; 4]],
        rewards: &mut [[u32; 4]],
    ) -> Result<(), BatchError> {
        self.check_length(boards.len())?;
        self.check_length(rewards.len())?;
        let (boards, rewards) = (boards.as_flattened_mut(), rewards.as_flattened_mut());
        dispatch!(self.width.0, simd => export::afterstates(simd, &self.blocks, boards, rewards));
        Ok(())
    }

    fn place(&self, slot: usize) -> Option<(&Block, usize)> {
        (slot < self.games).then(|| (&self.blocks[slot / LANES], slot % LANES))
    }

    /// The board in `slot`, if there is such a slot.
    pub fn board(&self, slot: usize) -> Option<Board4> {
        self.place(slot).map(|(block, lane)| Board4::pack(block.exponents(lane)))
    }

    /// Every game's board.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board4> {
        (0..self.games).map(|slot| Board4::pack(self.blocks[slot / LANES].exponents(slot % LANES)))
    }

    /// The number, score, length and largest tile so far of the game in `slot`.
    pub fn standing(&self, slot: usize) -> Option<Ending> {
        self.place(slot).map(|(block, lane)| block.ending(lane))
    }

    /// Starts game number `game` in `slot`, from `board` or else from two spawned tiles.
    ///
    /// # Errors
    /// [`BatchError::NoSuchSlot`] if `slot` is past the last.
    pub fn reset(
        &mut self,
        slot: usize,
        game: u64,
        board: Option<Board4>,
    ) -> Result<(), BatchError> {
        self.place(slot).ok_or(BatchError::NoSuchSlot { slot, games: self.games })?;
        self.start(slot, game, board);
        Ok(())
    }

    /// Reports each finished game, and starts a new one in its slot, numbered past all so far.
    pub fn reset_finished(&mut self, mut report: impl FnMut(usize, Ending)) {
        for index in 0..self.blocks.len() {
            let slots = self.blocks[index].finished_lanes().map(|lane| index * LANES + lane);
            for slot in slots {
                if let Some(ending) = self.standing(slot) {
                    report(slot, ending);
                    self.start(slot, self.next_game, None);
                }
            }
        }
    }

    fn start(&mut self, slot: usize, game: u64, board: Option<Board4>) {
        let (index, lane) = (slot / LANES, slot % LANES);
        self.blocks[index].start(lane, Seed { run: self.run, game }, board);
        self.legal[index][lane] = Directions(self.blocks[index].legal[lane]);
        self.rewards[index][lane] = 0;
        self.next_game = self.next_game.max(game.wrapping_add(1));
    }
}

/// The numbers of the first block of `directions`, padded.
#[inline(always)]
fn numbers(directions: &[Direction]) -> [u8; LANES] {
    let number = |lane: usize| directions.get(lane).map_or(0, |&direction| direction as u8);
    // A whole block is one copy, where lane by lane would stall the load that follows.
    match directions.first_chunk() {
        Some(block) => block.map(|direction: Direction| direction as u8),
        None => std::array::from_fn(number),
    }
}
