//! Games that are stepped together, in the directions that the caller gives.

use std::{array, marker::PhantomData, ops::Range};

use gridworks_grid::Size;

use super::{
    afterstates::Scratch,
    boards::{Boards, filled},
    chunk::Chunk,
    ending::Ending,
    error::{BatchError, MAX_GAMES},
    export,
    kernel::{self, Moves},
    limits::{check_length, check_size, check_tiles, exponents_of, sum},
    starts::Starts,
    vector::LANES,
    width::VectorWidth,
};
use crate::{Board, Board4, Direction, Directions, Seed, bits::set_bits};

/// The limits of a resumed game.
const MAX_RESUMED_MOVES: u64 = 1 << 31;
const MAX_RESUMED_SCORE: u64 = 1 << 62;
/// A game on a large board may never end. Every so many steps, each game's moves and the sum of its
/// tiles are held to [`MAX_GROWTH`], so that its count of draws and its rewards always fit 32 bits.
const STEPS_BETWEEN_CHECKS: u32 = 1 << 16;
const MAX_GROWTH: u64 = 3 << 30;

/// Games that are stepped together. Each has a slot, which indexes every slice here.
///
/// An illegal move changes nothing and spawns nothing, so a finished game stays as it is until
/// its slot is reset.
///
/// `B` is what it takes and gives as a board: [`Board4`] after [`new`](Self::new), and [`Board`]
/// after [`with_size`](Self::with_size). The engine is the same.
#[derive(Clone, Debug)]
pub struct Batch<B = Board4> {
    chunks: Vec<Chunk>,
    /// These two are padded to whole chunks.
    rewards: Vec<[u32; LANES]>,
    legal: Vec<[Directions; LANES]>,
    starts: Box<Starts>,
    games: usize,
    next_game: u64,
    spawn_owed: bool,
    unchecked_steps: u32,
    width: VectorWidth,
    board: PhantomData<B>,
}

impl Batch<Board4> {
    /// The most games in a batch, which then takes about 1 GB for 4x4 and 2 GB for 8x8.
    pub const MAX_GAMES: usize = MAX_GAMES;

    /// Starts the 4x4 games of `seed` that have these numbers.
    ///
    /// # Errors
    /// If there are more than [`Batch::MAX_GAMES`], or there is not the memory for them.
    pub fn new(seed: u64, games: Range<u64>) -> Result<Self, BatchError> {
        Self::start(Size::of::<4, 4>(), seed, games)
    }

    /// The board in `slot`, if there is such a slot.
    pub fn board(&self, slot: usize) -> Option<Board4> {
        (slot < self.games).then(|| self.packed(slot))
    }

    /// Every game's board.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board4> {
        (0..self.games).map(|slot| self.packed(slot))
    }

    #[inline]
    fn packed(&self, slot: usize) -> Board4 {
        let cells = &self.chunks[slot / LANES].boards.cells[..16];
        Board4::pack(array::from_fn(|cell| cells[cell].0[slot % LANES]))
    }

    /// Writes each board's exponents, row by row, with 0 for an empty cell.
    ///
    /// # Errors
    /// [`BatchError::WrongLength`] if `boards` has not one item for each game.
    pub fn write_exponents(&self, boards: &mut [[u8; 16]]) -> Result<(), BatchError> {
        check_length(boards.len(), self.games, 1)?;
        self.export(boards.as_flattened_mut())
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
        check_length(boards.len(), self.games, 1)?;
        check_length(rewards.len(), self.games, 1)?;
        self.expand(boards.as_flattened_mut().as_flattened_mut(), rewards.as_flattened_mut())
    }
}

impl Batch<Board> {
    /// Starts the games of `seed` that have these numbers, on boards of `size`.
    ///
    /// # Errors
    /// Those of [`Batch::new`], and [`BatchError::TooLarge`] if a side is past
    /// [`MAX_SIDE`](super::MAX_SIDE).
    pub fn with_size(size: Size, seed: u64, games: Range<u64>) -> Result<Self, BatchError> {
        Self::start(check_size(size)?, seed, games)
    }

    /// The board in `slot`, if there is such a slot.
    pub fn board(&self, slot: usize) -> Option<Board> {
        (slot < self.games).then(|| self.unpacked(slot))
    }

    /// Every game's board. [`write_exponents`](Self::write_exponents) is much faster.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = Board> {
        (0..self.games).map(|slot| self.unpacked(slot))
    }

    fn unpacked(&self, slot: usize) -> Board {
        let exponents: Vec<u8> = self.chunks[slot / LANES].boards.get(slot % LANES).collect();
        Board::from_exponents(self.size(), &exponents).expect("a lane holds a board")
    }

    /// Writes the exponents of board after board, row by row, with 0 for an empty cell.
    ///
    /// # Errors
    /// [`BatchError::WrongLength`] if `boards` has not one item for each cell of each game.
    pub fn write_exponents(&self, boards: &mut [u8]) -> Result<(), BatchError> {
        self.export(boards)
    }

    /// Writes what each of the four moves would give in each game, as
    /// [`afterstates`](fn@super::afterstates) does, and makes none of them.
    ///
    /// # Errors
    /// [`BatchError::WrongLength`] if there is not just room for four boards and rewards a game.
    pub fn write_afterstates(
        &self,
        boards: &mut [u8],
        rewards: &mut [u32],
    ) -> Result<(), BatchError> {
        self.expand(boards, rewards)
    }
}

impl<B: Into<Board>> Batch<B> {
    fn start(size: Size, seed: u64, games: Range<u64>) -> Result<Self, BatchError> {
        let count = usize::try_from(games.end.saturating_sub(games.start)).ok();
        let count = count.filter(|&count| count <= MAX_GAMES).ok_or(BatchError::TooManyGames)?;
        let chunks = count.div_ceil(LANES);
        let mut batch = Self {
            starts: Box::new(Starts::new(size, seed)),
            width: VectorWidth::widest(),
            chunks: Vec::new(),
            rewards: filled([0; LANES], chunks)?,
            legal: filled([Directions::default(); LANES], chunks)?,
            games: count,
            next_game: games.end,
            spawn_owed: false,
            unchecked_steps: 0,
            board: PhantomData,
        };
        batch.chunks.try_reserve_exact(chunks)?;
        for _ in 0..chunks {
            batch.chunks.push(Chunk::new(Boards::try_empty(size)?));
        }
        games.enumerate().for_each(|(slot, game)| batch.start_game(slot, game));
        Ok(batch)
    }

    /// The same batch on other vectors than the widest. Only its speed changes.
    #[must_use]
    pub fn with_width(self, width: VectorWidth) -> Self {
        Self { width, ..self }
    }

    /// The size of each board.
    pub fn size(&self) -> Size {
        self.starts.size()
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
        self.advance(Some(directions), true);
        Ok(())
    }

    /// Makes each game's move, and leaves the boards as they are before their spawns.
    ///
    /// # Errors
    /// If there is not one direction for each game, the last slide still owes its spawn, or a game
    /// has gone on for too long, which takes some 2^28 moves at least.
    pub fn slide(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        self.check_slide(directions)?;
        self.advance(Some(directions), false);
        Ok(())
    }

    /// Spawns a tile on each board that the last [`slide`](Self::slide) changed, if it has not had it.
    pub fn spawn(&mut self) {
        self.advance(None, true);
    }

    fn check_slide(&mut self, directions: &[Direction]) -> Result<(), BatchError> {
        check_length(directions.len(), self.games, 1)?;
        if self.spawn_owed {
            return Err(BatchError::SpawnOwed);
        }
        if self.unchecked_steps == STEPS_BETWEEN_CHECKS {
            for slot in 0..self.games {
                let (chunk, lane) = (&self.chunks[slot / LANES], slot % LANES);
                if chunk.moves(lane).max(sum(chunk.boards.get(lane))) > MAX_GROWTH {
                    return Err(BatchError::GameTooLong { slot });
                }
            }
            self.unchecked_steps = 0;
        }
        self.unchecked_steps += 1;
        Ok(())
    }

    fn advance(&mut self, directions: Option<&[Direction]>, spawns: bool) {
        let moves = directions.map(|directions| Moves { directions, rewards: &mut self.rewards });
        kernel::step(self.width, &mut self.chunks, moves, spawns);
        for (legal, chunk) in self.legal.iter_mut().zip(&self.chunks) {
            *legal = chunk.legal.0.map(Directions);
        }
        self.spawn_owed = !spawns;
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

    /// The number, score, length and largest tile so far of the game in `slot`.
    #[inline]
    pub fn standing(&self, slot: usize) -> Option<Ending> {
        (slot < self.games).then(|| self.chunks[slot / LANES].ending(slot % LANES))
    }

    fn export(&self, boards: &mut [u8]) -> Result<(), BatchError> {
        check_length(boards.len(), self.games, self.size().area())?;
        export::write(self.width, self.size(), &self.chunks, boards);
        Ok(())
    }

    fn expand(&self, boards: &mut [u8], rewards: &mut [u32]) -> Result<(), BatchError> {
        let area = self.size().area();
        check_length(boards.len(), self.games, 4 * area)?;
        check_length(rewards.len(), self.games, 4)?;
        let outs = boards.chunks_mut(4 * LANES * area).zip(rewards.chunks_mut(4 * LANES));
        let mut scratch = Scratch::new(self.size());
        for (chunk, (out, rewards)) in self.chunks.iter().zip(outs) {
            scratch.write(self.width, &chunk.boards, out, rewards);
        }
        Ok(())
    }

    /// Starts game number `game` in `slot`, from `board` or else from two spawned tiles.
    ///
    /// # Errors
    /// If `slot` is past the last, or the board does not fit the batch.
    pub fn reset(&mut self, slot: usize, game: u64, board: Option<B>) -> Result<(), BatchError> {
        match board {
            Some(board) => self.resume(slot, game, board, 0, 0),
            None => self.check_slot(slot).map(|()| self.start_game(slot, game)),
        }
    }

    /// Starts a new game in each of `slots` in turn, numbered past all so far.
    ///
    /// # Errors
    /// [`BatchError::NoSuchSlot`] if a slot is past the last.
    pub fn reset_slots(&mut self, slots: &[usize]) -> Result<(), BatchError> {
        slots.iter().try_for_each(|&slot| self.check_slot(slot))?;
        slots.iter().for_each(|&slot| self.start_game(slot, self.next_game));
        Ok(())
    }

    /// Reports each finished game, and starts a new one in its slot, numbered past all so far.
    pub fn reset_finished(&mut self, mut report: impl FnMut(usize, Ending)) {
        for index in 0..self.chunks.len() {
            for lane in set_bits(self.chunks[index].finished) {
                let slot = index * LANES + lane;
                let Some(ending) = self.standing(slot) else { break };
                report(slot, ending);
                self.start_game(slot, self.next_game);
            }
        }
    }

    /// Starts a game in each of `slots` from a board of `boards`, which has their exponents: board
    /// after board, row by row, with 0 for an empty cell.
    ///
    /// A slot whose game has made a move gets a new one, numbered past all so far, so a position that
    /// is set again has other spawns. The others keep their numbers.
    ///
    /// # Errors
    /// If a slot is past the last, there is not one board for each, or a board's tiles are too large.
    pub fn set_exponents(&mut self, slots: &[usize], boards: &[u8]) -> Result<(), BatchError> {
        let size = self.size();
        slots.iter().try_for_each(|&slot| self.check_slot(slot))?;
        check_length(boards.len(), slots.len(), size.area())?;
        check_tiles(size, boards)?;
        for (&slot, exponents) in slots.iter().zip(boards.chunks(size.area())) {
            if self.chunks[slot / LANES].moves(slot % LANES) > 0 {
                self.start_game(slot, self.next_game);
            }
            self.chunks[slot / LANES].set_position(slot % LANES, exponents, 0, 0);
            self.rewards.as_flattened_mut()[slot] = 0;
        }
        for neighbours in slots.chunk_by(|a, b| a / LANES == b / LANES) {
            let index = neighbours[0] / LANES;
            kernel::find_legal_moves(self.width, &mut self.chunks[index]);
            self.legal[index] = self.chunks[index].legal.0.map(Directions);
        }
        Ok(())
    }

    /// Puts a game that is under way in `slot`, as `board` and [`standing`](Self::standing) gave
    /// it. It goes on with the spawns that it would have had.
    ///
    /// # Errors
    /// Those of [`reset`](Self::reset), or if there are more than 2^31 moves or 2^62 points.
    pub fn resume(
        &mut self,
        slot: usize,
        game: u64,
        board: B,
        moves: u64,
        score: u64,
    ) -> Result<(), BatchError> {
        if moves > MAX_RESUMED_MOVES || score > MAX_RESUMED_SCORE {
            return Err(BatchError::ProgressTooLarge);
        }
        self.check_slot(slot)?;
        let board = board.into();
        if board.size() != self.size() {
            return Err(BatchError::WrongSize { expected: self.size(), found: board.size() });
        }
        let (exponents, chunk) = (exponents_of(&board)?, &mut self.chunks[slot / LANES]);
        chunk.set_seed(slot % LANES, Seed { run: self.starts.run(), game });
        chunk.set_position(slot % LANES, &exponents, moves as u32, score.cast_signed());
        chunk.set_legal_moves(slot % LANES, board.legal_moves().0);
        self.note_start(slot, game);
        Ok(())
    }

    fn check_slot(&self, slot: usize) -> Result<(), BatchError> {
        let games = self.games;
        if slot < games { Ok(()) } else { Err(BatchError::NoSuchSlot { slot, games }) }
    }

    /// Starts a game from two spawned tiles. It is fastest when the numbers come in order.
    fn start_game(&mut self, slot: usize, game: u64) {
        self.starts.start(&mut self.chunks[slot / LANES], slot % LANES, game, self.width);
        self.note_start(slot, game);
    }

    #[inline]
    fn note_start(&mut self, slot: usize, game: u64) {
        let (index, lane) = (slot / LANES, slot % LANES);
        self.legal[index][lane] = Directions(self.chunks[index].legal.0[lane]);
        self.rewards[index][lane] = 0;
        self.next_game = self.next_game.max(game.wrapping_add(1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_refused_before_it_outgrows_its_lane() {
        for (exponents, moves) in [([31, 30, 1], 0), ([1, 0, 0], MAX_GROWTH as u32 + 1)] {
            let mut batch = Batch::with_size(Size::of::<3, 1>(), 1, 0..2).unwrap();
            batch.chunks[0].set_position(1, &exponents, moves, 0);
            batch.unchecked_steps = STEPS_BETWEEN_CHECKS;
            assert_eq!(batch.step(&[Direction::Up; 2]), Err(BatchError::GameTooLong { slot: 1 }));
            batch.reset_slots(&[1]).unwrap();
            assert_eq!(batch.step(&[Direction::Up; 2]), Ok(()));
        }
    }
}
