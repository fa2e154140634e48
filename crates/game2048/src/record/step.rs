//! A move or a resize in a few bytes, since a history may hold millions.

use super::{Event, RecordErrorKind};
use crate::{Board, Direction, Game, MAX_SIDE, Seed, Size, Spawn, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Move { direction: Direction, x: u8, y: u8, tile: Tile },
    Resize(Box<(Size, Option<Spawn>)>),
}

const _: () = assert!(MAX_SIDE - 1 <= u8::MAX as usize);

impl Step {
    /// Makes the move in `game`, if the rules allow it.
    pub(super) fn moved(
        game: &mut Game,
        direction: Direction,
        spawn: Spawn,
    ) -> Result<Self, RecordErrorKind> {
        let number = game.moves() + 1;
        game.replay(direction, spawn)
            .map_err(|reason| RecordErrorKind::ImpossibleMove { number, reason })?;
        let Spawn { point, tile } = spawn;
        Ok(Self::Move { direction, x: point.x as u8, y: point.y as u8, tile })
    }

    /// Resizes `game`, which gets `spawn` if and only if it is left empty.
    pub(super) fn resized(
        game: &mut Game,
        size: Size,
        spawn: Option<Spawn>,
    ) -> Result<Self, RecordErrorKind> {
        let mut board = game.board().clone();
        board.resize(size)?;
        match (board.largest_tile(), spawn) {
            (Some(_), None) => {}
            (None, Some(spawn)) if board.spawns().any(|(possible, _)| possible == spawn) => {
                board.grid[spawn.point] = Some(spawn.tile);
            }
            _ => return Err(RecordErrorKind::ImpossibleResize),
        }
        *game = continued(game, board, game.seed());
        Ok(Self::Resize(Box::new((size, spawn))))
    }

    /// The game after this step, which has been taken from `game` before.
    pub(super) fn repeat(&self, game: &Game) -> Game {
        let mut game = game.clone();
        match *self {
            Self::Move { direction, x, y, tile } => {
                Self::moved(&mut game, direction, spawn(x, y, tile))
            }
            Self::Resize(ref resize) => Self::resized(&mut game, resize.0, resize.1),
        }
        .expect("the step was checked when it was first taken");
        game
    }

    pub(super) fn event(&self) -> Event {
        match *self {
            Self::Move { direction, x, y, tile } => {
                Event::Move { direction, spawn: spawn(x, y, tile) }
            }
            Self::Resize(ref resize) => Event::Resize { size: resize.0, spawn: resize.1 },
        }
    }
}

/// A game with the score and the count of moves that `game` has.
pub(super) fn continued(game: &Game, board: Board, seed: Seed) -> Game {
    Game::from_board(board, seed).with_score(game.score().clone()).with_moves(game.moves())
}

fn spawn(x: u8, y: u8, tile: Tile) -> Spawn {
    Spawn { point: (x.into(), y.into()).into(), tile }
}
