//! Plays games with a solved table, to see which of its positions come up.

use std::{ops::ControlFlow, sync::Mutex};

use gridworks_game2048::{Board4, Direction, Game};
use indicatif::ProgressBar;

use crate::{
    Advice, Best, Depth, Player, Run, RunError,
    best::{book::Book, formation::Endgame, solver::Table},
};

/// The games only lead to the endgames, so a shallow search will do.
const DEPTH: Depth = Depth(3);
/// Every other game leaves this many moves in each period to the search, as a book with gaps does.
const WANDERING_MOVES: u64 = 16;
const WANDERING_PERIOD: u64 = 64;

struct Explorer<'a> {
    table: &'a Table,
    /// The pages that are done, which lead to the table's endgame.
    book: &'a Book,
    player: Best,
    seen: &'a Mutex<Vec<Board4>>,
}

impl Explorer<'_> {
    /// The table's move. The position is noted as seen.
    fn solved(&self, board: Board4) -> Option<Direction> {
        let (table, formation) = (self.table, self.table.rules.formation);
        let endgame = Endgame::of(board).filter(|endgame| formation.applies(&endgame.cells))?;
        let position = table.rules.board(formation.number(&endgame.cells));
        let [best, ..] = table.ranked(table.risks(&position))?;
        self.seen.lock().ok()?.push(position);
        Some(endgame.orientation.original_direction(best))
    }
}

impl Player for Explorer<'_> {
    fn advise(&mut self, game: &Game) -> Advice {
        let board = Board4::try_from(game.board()).expect("the games are 4x4");
        let is_wandering =
            game.seed().game.is_multiple_of(2) && game.moves() % WANDERING_PERIOD < WANDERING_MOVES;
        match self.solved(board) {
            Some(solved) if !is_wandering => Advice::choosing(Some(solved), game),
            _ => self.player.advise_from(self.book, game),
        }
    }
}

/// The table's positions, each as often as the games of `run` met it.
pub(super) fn explore(
    table: &Table,
    book: &Book,
    run: &Run,
    progress: &ProgressBar,
) -> Result<Vec<Board4>, RunError> {
    let seen = Mutex::default();
    let explorer = || Explorer { table, book, player: Best::new(DEPTH), seen: &seen };
    run.play(explorer, |_, _| {
        progress.inc(1);
        ControlFlow::Continue(())
    })?;
    Ok(seen.into_inner().expect("no explorer panicked"))
}
