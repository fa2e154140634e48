//! The measure of a move: the share of games that a quick player survives after it.

use gridworks_game2048::{Board, Direction, Game, Seed};

use super::effort::Effort;
use crate::Expectimax;

/// A board with more empty cells than this is in no danger, so a playout that reaches one has survived.
pub(super) const MOST_EMPTY_CELLS_IN_DANGER: usize = 24;

/// Which games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sample {
    /// The measure itself.
    Full,
    /// A fifth as many games, on other seeds, so that a lucky trial does not flatter the measure.
    Trial,
}

pub(super) fn empty_cells(board: &Board) -> usize {
    board.grid().count(Option::is_none)
}

/// The share of the sample's games that survive after `direction`, if that move can be made.
pub(super) fn chance(board: &Board, direction: Direction, sample: Sample) -> Option<f64> {
    let effort = Effort::of(board);
    let playouts = if sample == Sample::Full { effort.playouts } else { effort.playouts / 5 };
    let (mut player, mut survivors) = (Expectimax::new(effort.playout_depth), 0);
    for number in 0..playouts {
        let mut game = Game::from_board(board.clone(), Seed { run: sample as u64, game: number });
        game.play(direction).ok()??;
        survivors += u32::from(survives(game, &mut player, effort.horizon));
    }
    Some(f64::from(survivors) / playouts as f64)
}

fn survives(mut game: Game, player: &mut Expectimax, horizon: u64) -> bool {
    for _ in 0..horizon {
        if empty_cells(game.board()) > MOST_EMPTY_CELLS_IN_DANGER {
            break;
        }
        let best = player.advise_board(game.board()).best();
        if best.is_none_or(|best| game.play(best).is_err()) {
            return false;
        }
    }
    true
}
