//! Estimates a move's chance on other boards than 4x4, by playing games after it.

use std::ops::Range;

use gridworks_game2048::{Board, Direction, Game, Seed};

use super::{
    effort::{Effort, is_safe},
    tally::Tally,
};
use crate::{Depth, Expectimax, best::small};

/// The seed of the games. It is none that a person would choose to check them with.
pub(super) const SEED: u64 = 0x2048_c4a2_ce50_f11f;
/// The default player's odds of losing are this share of the shallow search's. It was fitted on 5x5.
const ODDS: f64 = 0.15;
/// A loss that comes sooner than this is none of the search's fault, and counts in full.
const MOVES_IN_SIGHT: u64 = 2;
/// Under 16 cells, so many first moves get a deeper search, or one trap may lose every game.
const CAREFUL_MOVES: u64 = 3;

/// The chance after each move that can be made, from these `games` of the book or a shallow search.
pub(super) fn chances(board: &Board, games: &Range<u64>) -> [Option<f64>; 4] {
    Direction::ALL.map(|direction| chance(board, direction, games))
}

fn chance(board: &Board, direction: Direction, games: &Range<u64>) -> Option<f64> {
    let slid = board.slid(direction).ok().filter(|slid| slid != board)?;
    if is_safe(&slid) {
        return Some(1.0);
    }
    let (horizon, mut tally) = (Effort::of(board).horizon, Tally::default());
    let mut search = Expectimax::new(Depth(1));
    for number in games.clone() {
        let mut game = Game::from_board(board.clone(), Seed { run: SEED, game: number });
        game.play(direction).ok()?;
        play(game, &mut search, horizon, &mut tally);
    }
    Some(tally.chance(ODDS))
}

fn play(mut game: Game, search: &mut Expectimax, horizon: u64, tally: &mut Tally) {
    tally.games += 1;
    for made in 0..horizon {
        let board = game.board();
        if is_safe(board) {
            break;
        }
        search.set_depth(Depth(1 + u8::from(made < CAREFUL_MOVES && board.size().area() < 16)));
        let by_the_book = small::consult(board);
        let best = by_the_book.or_else(|| search.advise_board(board).best());
        if best.is_none_or(|best| game.play(best).is_err()) {
            tally.lost += 1;
            tally.lost_in_sight += u64::from(made < MOVES_IN_SIGHT);
            break;
        }
        *if by_the_book.is_some() { &mut tally.in_book } else { &mut tally.searched } += 1;
    }
}
