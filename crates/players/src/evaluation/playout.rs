//! Estimates a move's chance on other boards than 4x4, by playing games after it.

use std::ops::Range;

use gridworks_game2048::{Board, Direction, Game, Seed};

use super::effort::{Effort, is_safe};
use crate::{Depth, Expectimax, best::small};

/// The seed of the games. It is none that a person would choose to check them with.
pub(super) const SEED: u64 = 0x2048_c4a2_ce50_f11f;

/// The share of the `games` that the default player survives after each move that can be made.
/// To be quick enough, it looks less far ahead than it usually does.
pub(super) fn chances(board: &Board, games: &Range<u64>) -> [Option<f64>; 4] {
    Direction::ALL.map(|direction| chance(board, direction, games))
}

fn chance(board: &Board, direction: Direction, games: &Range<u64>) -> Option<f64> {
    let slid = board.slid(direction).ok().filter(|slid| slid != board)?;
    if is_safe(&slid) {
        return Some(1.0);
    }
    let effort = Effort::of(board);
    let mut search = Expectimax::new(Depth(1));
    let survives = |&number: &u64| {
        let mut game = Game::from_board(board.clone(), Seed { run: SEED, game: number });
        game.play(direction).is_ok() && survives(game, &mut search, effort.horizon)
    };
    Some(games.clone().filter(survives).count() as f64 / (games.end - games.start) as f64)
}

fn survives(mut game: Game, search: &mut Expectimax, horizon: u64) -> bool {
    for _ in 0..horizon {
        let board = game.board();
        if is_safe(board) {
            break;
        }
        let best = small::consult(board).or_else(|| search.advise_board(board).best());
        if best.is_none_or(|best| game.play(best).is_err()) {
            return false;
        }
    }
    true
}
