//! Playing one game to its end, and many on all cores.

mod summary;

use std::{
    io,
    num::NonZeroUsize,
    ops::{ControlFlow, Range},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use gridworks_game2048::{
    Board, BoardError, Direction, Game, MoveError, Seed, Size, Spawn,
    batch::{Ending, Rollouts},
};

use crate::{Player, Random, parallel::in_order};
pub use summary::Summary;

/// How many random games make one job: enough that few lanes idle at its end, and fewer on larger
/// boards, where games are far longer.
fn rollouts_in_a_job(size: Size) -> u64 {
    match size.area() {
        ..=16 => 1 << 15,
        17..=30 => 1 << 12,
        31..=42 => 1 << 9,
        _ => 1 << 6,
    }
}

/// Why games could not be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// There is no such board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The player's move was illegal, or made too large a tile.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The system would not start a thread.
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
}

fn break_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Many games of one seed. They come out the same, and in the same order, on any number of threads.
#[derive(Clone, Debug)]
pub struct Run {
    seed: u64,
    games: Range<u64>,
    size: Size,
    board: Option<Board>,
    max_moves: Option<u64>,
    threads: NonZeroUsize,
    keep_endings: bool,
    stop: Arc<AtomicBool>,
}

/// What one job found.
#[derive(Default)]
struct Part {
    summary: Summary,
    endings: Vec<Ending>,
}

impl Run {
    /// Games on boards of more cells than this may never end.
    const MOST_CELLS_WITHOUT_LIMIT: usize = 36;
    /// Where games on boards of more than 36 cells are cut short, unless a limit is given.
    pub const DEFAULT_MAX_MOVES: u64 = 100_000;
    /// More threads than this are not started.
    const MAX_THREADS: usize = 1024;

    /// The 4x4 games of `seed` that have these numbers, on all cores.
    pub fn new(seed: u64, games: Range<u64>) -> Self {
        Self {
            seed,
            games,
            size: Size::of::<4, 4>(),
            board: None,
            max_moves: None,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            keep_endings: false,
            stop: Arc::default(),
        }
    }

    /// Starts each game on a board of `size`, from two spawned tiles.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, board: None, ..self }
    }

    /// Starts each game from `board`. One with no tile gets its two.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { size: board.size(), board: board.largest_tile().map(|_| board), ..self }
    }

    /// Cuts each game short after this many moves.
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self { max_moves: Some(max_moves), ..self }
    }

    /// Plays on this many threads, or 1,024 if that is fewer.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Hands each game's ending to the progress callback, which otherwise gets none.
    #[must_use]
    pub fn with_endings(self) -> Self {
        Self { keep_endings: true, ..self }
    }

    /// Ends the run soon after `stop` is set. The summary then covers the first games, with none
    /// left out, so it does not favour short games.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// The most moves that a game makes, if there is a limit.
    pub fn max_moves(&self) -> Option<u64> {
        let is_large = self.size.area() > Self::MOST_CELLS_WITHOUT_LIMIT;
        self.max_moves.or(is_large.then_some(Self::DEFAULT_MAX_MOVES))
    }

    /// The game that has this number, before its first move.
    ///
    /// # Errors
    /// If the size is too large for a board.
    pub fn start(&self, game: u64) -> Result<Game, BoardError> {
        let seed = Seed { run: self.seed, game };
        match &self.board {
            Some(board) => Ok(Game::from_board(board.clone(), seed)),
            None => Game::new(self.size, seed),
        }
    }

    /// Lets `player` move in `game` until it has no move, the run's limit or its stop is reached,
    /// or `moved` breaks.
    ///
    /// # Errors
    /// If the player's move changes nothing, or makes too large a tile.
    pub fn play_one(
        &self,
        game: &mut Game,
        player: &mut impl Player,
        mut moved: impl FnMut(Direction, Spawn) -> ControlFlow<()>,
    ) -> Result<(), MoveError> {
        while self.max_moves().is_none_or(|limit| game.moves() < limit)
            && !self.stop.load(Relaxed)
            && let Some(direction) = player.advise(game).best()
        {
            let spawn = game.play(direction)?.ok_or(MoveError::NothingMoves { direction })?;
            if moved(direction, spawn).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Plays each game with a new player. Now and then, `progress` gets the summary so far and the
    /// endings that it has not seen; it ends the run by breaking.
    ///
    /// # Errors
    /// If a game cannot be started, or a player's move cannot be made.
    pub fn play<P: Player>(
        &self,
        new_player: impl Fn() -> P + Sync,
        progress: impl FnMut(&Summary, &[Ending]) -> ControlFlow<()>,
    ) -> Result<Summary, RunError> {
        let job = |games: Range<u64>, unwanted: &AtomicBool| {
            let stopped = || self.stop.load(Relaxed) || unwanted.load(Relaxed);
            let mut game = self.start(games.start)?;
            self.play_one(&mut game, &mut new_player(), |_, _| break_if(stopped()))?;
            let mut part = Part::default();
            self.count(&mut part, Ending::from(&game));
            Ok((!stopped()).then_some(part))
        };
        self.run_jobs(1, job, progress)
    }

    /// The same as [`play`](Self::play) with [`Random`], on the batch engine where the board
    /// fits it. There, no game goes past 2^32 - 3 moves.
    ///
    /// # Errors
    /// Those of [`play`](Self::play).
    pub fn play_random(
        &self,
        progress: impl FnMut(&Summary, &[Ending]) -> ControlFlow<()>,
    ) -> Result<Summary, RunError> {
        let rollouts = match &self.board {
            Some(board) => Rollouts::new(self.seed).with_board(board),
            None => Rollouts::new(self.seed).with_size(self.size),
        };
        let Ok(rollouts) = rollouts else { return self.play(|| Random, progress) };
        let rollouts = rollouts.with_max_moves(self.max_moves().unwrap_or(u64::MAX));
        let job = |games: Range<u64>, unwanted: &AtomicBool| {
            let stopped = || self.stop.load(Relaxed) || unwanted.load(Relaxed);
            let mut part = Part::default();
            rollouts.play_until(games, |ending| self.count(&mut part, ending), stopped);
            part.endings.sort_unstable_by_key(|ending| ending.game);
            Ok((!stopped()).then_some(part))
        };
        self.run_jobs(rollouts_in_a_job(self.size), job, progress)
    }

    #[inline]
    fn count(&self, part: &mut Part, ending: Ending) {
        part.summary.add(&ending);
        if self.keep_endings {
            part.endings.push(ending);
        }
    }

    /// Cuts the games into jobs. A job that was stopped returns `None`.
    fn run_jobs(
        &self,
        games_in_a_job: u64,
        job: impl Fn(Range<u64>, &AtomicBool) -> Result<Option<Part>, RunError> + Sync,
        mut progress: impl FnMut(&Summary, &[Ending]) -> ControlFlow<()>,
    ) -> Result<Summary, RunError> {
        let Range { start, end } = self.games;
        let numbered_job = |number: u64, unwanted: &AtomicBool| {
            let first = start + number * games_in_a_job;
            job(first..end.min(first.saturating_add(games_in_a_job)), unwanted)
        };
        let (mut summary, mut failure) = (Summary::default(), None);
        let jobs = end.saturating_sub(start).div_ceil(games_in_a_job);
        in_order(
            jobs,
            self.threads.get().min(Self::MAX_THREADS),
            numbered_job,
            |part| match part {
                Ok(Some(part)) => {
                    summary.merge(&part.summary);
                    progress(&summary, &part.endings)?;
                    // Many finished jobs may be waiting for a slow `progress`.
                    break_if(self.stop.load(Relaxed))
                }
                stopped => {
                    failure = stopped.err();
                    ControlFlow::Break(())
                }
            },
        )?;
        failure.map_or(Ok(summary), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_games_are_the_same_whether_or_not_they_fit_the_lanes() {
        let run = Run::new(5, 3..80).with_max_moves(300).with_endings();
        let sizes =
            ["3x3", "7x2", "8x8", "9x2"].map(|it| run.clone().with_size(it.parse().unwrap()));
        let boards = [[[2, 0, 4], [0, 0, 4]], [[1, 1, 0], [0; 3]], [[1 << 40, 1 << 40, 0], [0; 3]]];
        let boards = boards.map(|rows| run.clone().with_board(Board::from_rows(&rows).unwrap()));
        for run in sizes.iter().chain(&boards) {
            let (mut fast, mut plain) = (Vec::new(), Vec::new());
            let keep = |all: &mut Vec<Ending>, endings: &[Ending]| {
                all.extend(endings);
                ControlFlow::Continue(())
            };
            run.play_random(|_, endings| keep(&mut fast, endings)).unwrap();
            run.play(|| Random, |_, endings| keep(&mut plain, endings)).unwrap();
            assert_eq!((fast.len(), fast), (77, plain));
        }
    }
}
