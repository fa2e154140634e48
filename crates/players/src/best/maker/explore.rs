//! Plays games with a solved table, to see which of its positions come up.

use std::{ops::ControlFlow, sync::Mutex};

use gridworks_game2048::{Board4, Direction, Game};
use indicatif::ProgressBar;

use crate::{
    Advice, Depth, Expectimax, Player, Run, RunError,
    best::{book::Book, formation::Endgame, solver::Table},
};

/// The games only lead to the endgames, so a shallow search will do.
const DEPTH: Depth = Depth(3);
/// It looks one move further from each of these numbers of tiles of 64 or more on.
const DEEPER_FROM: [usize; 2] = [6, 8];
/// Every other game leaves this many moves in each period to the search, as a book with gaps does.
const WANDERING_MOVES: u64 = 16;
const WANDERING_PERIOD: u64 = 64;

struct Explorer<'a> {
    table: &'a Table,
    /// The pages that are done, which lead to the table's endgame.
    book: &'a Book,
    search: Expectimax,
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

    /// The search's move, and by preference one that leads back to the book. `Best` is not used
    /// here, so that it can change without changing the book.
    fn searched(&mut self, board: Board4) -> Option<Direction> {
        let large = board.exponents().into_iter().filter(|&tile| 1 << tile >= 64).count();
        let extra = DEEPER_FROM.into_iter().filter(|&least| large >= least).count();
        self.search.set_depth(Depth(DEPTH.0 + extra as u8));
        let (searched, ways_back) = (self.search.advise_packed(board), self.book.ways_back(board));
        let ways = searched.values().filter(|&(direction, _)| ways_back.contains(direction));
        Advice::from_values(ways).best().or(searched.best())
    }
}

impl Player for Explorer<'_> {
    fn advise(&mut self, game: &Game) -> Advice {
        let board = Board4::try_from(game.board()).expect("the games are 4x4");
        let is_wandering =
            game.seed().game.is_multiple_of(2) && game.moves() % WANDERING_PERIOD < WANDERING_MOVES;
        let solved = self.solved(board).filter(|_| !is_wandering);
        let known = solved.or_else(|| self.book.consult(board));
        Advice::choosing(known.or_else(|| self.searched(board)), game)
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
    let explorer = || Explorer { table, book, search: Expectimax::new(DEPTH), seen: &seen };
    run.play(explorer, |_, _| {
        progress.inc(1);
        ControlFlow::Continue(())
    })?;
    Ok(seen.into_inner().expect("no explorer panicked"))
}
