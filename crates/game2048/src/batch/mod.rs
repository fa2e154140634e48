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

mod chunk;
mod ending;
mod export;
mod lanes;
mod random;
mod rewards;
mod rollouts;
mod starts;
mod step;
mod vector;
mod width;

use std::ops::Range;

use fearless_simd::dispatch;

use crate::{Board4, Direction, Directions, Seed};
use chunk::{Chunk, LANES, set_bits};
pub use ending::Ending;
pub use rollouts::Rollouts;
use starts::Starts;
pub use width::VectorWidth;

/// The limits of a resumed game. From there it cannot outgrow the counters in the lanes.
const MAX_RESUMED_MOVES: u64 = 1 << 31;
const MAX_RESUMED_SCORE: u64 = 1 << 62;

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
    #[error("a resumed game can have at most 2^31 moves and 2^62 points")]
    ProgressTooLarge,
}

/// 4x4 games that are stepped together. Each has a slot, which indexes every slice here.
///
/// An illegal move changes nothing and spawns nothing, so a finished game stays as it is until
/// its slot is reset.
#[derive(Clone, Debug)]
pub struct Batch {
    chunks: Vec<Chunk>,
    /// These two are padded to whole chunks.
    rewards: Vec<[u32; LANES]>,
    legal: Vec<[Directions; LANES]>,
    starts: Box<Starts>,
    games: usize,
    run: u64,
    next_game: u64,
    spawn_pending: bool,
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
        let chunks = count.div_ceil(LANES);
        let mut batch = Self {
            chunks: vec![Chunk::EMPTY; chunks],
            rewards: vec![[0; LANES]; chunks],
            legal: vec![[Directions::default(); LANES]; chunks],
            starts: Box::new(Starts::new(seed, None)),
            games: count,
            run: seed,
            next_game: games.end,
            spawn_pending: false,
            width: VectorWidth::widest(),
        };
        games.enumerate().for_each(|(slot, game)| batch.start_prepared(slot, game));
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
        self.advance::<true, true>(directions);
        Ok(())
    }

    /// Makes each game's move, and leaves the boards as they are before their spawns.
    ///
    /// # Errors
    /// If there is not one direction for each game, or the last slide still owes its spawn.
    pub fn slide(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_slide(directions)?;
        self.advance::<true, false>(directions);
        self.spawn_pending = true;
        Ok(())
    }

    /// Spawns a tile on each board that the last [`slide`](Self::slide) changed, if it has not had it.
    pub fn spawn(&mut self) {
        self.advance::<false, true>(&[]);
        self.spawn_pending = false;
    }

    fn check_slide(&self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_length(directions.len())?;
        if self.spawn_pending { Err(BatchError::SpawnOwed) } else { Ok(()) }
    }

    fn check_length(&self, found: usize) -> Result<(), BatchError> {
        let games = self.games;
        if found == games { Ok(()) } else { Err(BatchError::WrongLength { games, found }) }
    }

    fn check_slot(&self, slot: usize) -> Result<(), BatchError> {
        let games = self.games;
        if slot < games { Ok(()) } else { Err(BatchError::NoSuchSlot { slot, games }) }
    }

    fn advance<const SLIDE: bool, const SPAWN: bool>(&mut self, directions: &[Direction]) {
        let Self { chunks, rewards, legal, .. } = self;
        dispatch!(self.width.0, simd => {
            step::advance::<_, SLIDE, SPAWN>(simd, chunks, directions, rewards, legal);
        });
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
        dispatch!(self.width.0, simd => export::exponents(simd, &self.chunks, boards));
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
        dispatch!(self.width.0, simd => export::afterstates(simd, &self.chunks, boards, rewards));
        Ok(())
    }

    #[inline]
    fn place(&self, slot: usize) -> Option<(&Chunk, usize)> {
        (slot < self.games).then(|| (&self.chunks[slot / LANES], slot % LANES))
    }

    /// The board in `slot`, if there is such a slot.
    pub fn board(&self, slot: usize) -> Option<Board4> {
        self.place(slot).map(|(chunk, lane)| Board4::pack(chunk.exponents(lane)))
    }

    /// Every game's board.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board4> {
        (0..self.games).map(|slot| Board4::pack(self.chunks[slot / LANES].exponents(slot % LANES)))
    }

    /// The number, score, length and largest tile so far of the game in `slot`.
    #[inline(always)]
    pub fn standing(&self, slot: usize) -> Option<Ending> {
        self.place(slot).map(|(chunk, lane)| chunk.ending(lane))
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
        self.check_slot(slot)?;
        self.chunks[slot / LANES].start(slot % LANES, Seed { run: self.run, game }, board);
        self.note_start(slot, game);
        Ok(())
    }

    /// Starts a new game in each of `slots` in turn, numbered past all so far. It is faster than
    /// [`reset`](Self::reset).
    ///
    /// # Errors
    /// [`BatchError::NoSuchSlot`] if a slot is past the last.
    pub fn reset_slots(&mut self, slots: &[usize]) -> Result<(), BatchError> {
        slots.iter().try_for_each(|&slot| self.check_slot(slot))?;
        slots.iter().for_each(|&slot| self.start_prepared(slot, self.next_game));
        Ok(())
    }

    /// Puts a game that is under way in `slot`, as [`board`](Self::board) and
    /// [`standing`](Self::standing) gave it. It goes on with the spawns that it would have had.
    ///
    /// # Errors
    /// If `slot` is past the last, or there are more than 2^31 moves or 2^62 points.
    pub fn resume(
        &mut self,
        slot: usize,
        game: u64,
        board: Board4,
        moves: u64,
        score: u64,
    ) -> Result<(), BatchError> {
        if moves > MAX_RESUMED_MOVES || score > MAX_RESUMED_SCORE {
            return Err(BatchError::ProgressTooLarge);
        }
        self.reset(slot, game, Some(board))?;
        self.chunks[slot / LANES].set_progress(slot % LANES, moves as u32, score.cast_signed());
        Ok(())
    }

    /// Reports each finished game, and starts a new one in its slot, numbered past all so far.
    pub fn reset_finished(&mut self, mut report: impl FnMut(usize, Ending)) {
        for index in 0..self.chunks.len() {
            for lane in set_bits(self.chunks[index].finished) {
                let slot = index * LANES + lane;
                let Some(ending) = self.standing(slot) else { break };
                report(slot, ending);
                self.start_prepared(slot, self.next_game);
            }
        }
    }

    /// The fast way to start a game from two spawned tiles, when numbers come in order.
    fn start_prepared(&mut self, slot: usize, game: u64) {
        self.starts.start(&mut self.chunks[slot / LANES], slot % LANES, game, self.width);
        self.note_start(slot, game);
    }

    #[inline]
    fn note_start(&mut self, slot: usize, game: u64) {
        let (index, lane) = (slot / LANES, slot % LANES);
        self.legal[index][lane] = Directions(self.chunks[index].legal[lane]);
        self.rewards[index][lane] = 0;
        self.next_game = self.next_game.max(game.wrapping_add(1));
    }
}
