mod book;
mod formation;
#[cfg(feature = "make-book")]
mod maker;
#[cfg(any(test, feature = "make-book"))]
mod solver;

use gridworks_game2048::{Board4, Direction, Game};

use crate::{Advice, Depth, Expectimax, Player, Reason, symmetry::Symmetry};
use book::BOOK;
use formation::{Cells, FORMATIONS};
#[cfg(feature = "make-book")]
pub use maker::make_book;

/// The strongest player: [`Expectimax`], with a book of solved 4x4 endgames.
#[derive(Clone, Debug)]
pub struct Best {
    search: Expectimax,
}

impl Best {
    /// A player that looks `depth` of its own moves ahead when the book has no move. The default is 6.
    pub fn new(depth: Depth) -> Self {
        Self { search: Expectimax::new(depth) }
    }
}

impl Default for Best {
    fn default() -> Self {
        Self::new(Depth(6))
    }
}

impl Player for Best {
    fn advise(&mut self, game: &Game) -> Advice {
        match Board4::try_from(game.board()).ok().and_then(|board| BOOK.consult(board)) {
            Some(direction) => Advice::choosing(Some(direction), game).because(Reason::Book),
            None => self.search.advise(game),
        }
    }
}

/// Asks `look_up` for a move in each formation that applies to some view of the board.
fn consult(
    board: Board4,
    mut look_up: impl FnMut(usize, &Cells) -> Option<Direction>,
) -> Option<Direction> {
    let cells = board.exponents();
    FORMATIONS.iter().enumerate().find_map(|(index, formation)| {
        Symmetry::all().find_map(|symmetry| {
            let view = symmetry.cells(cells);
            let seen = (formation.applies)(&view).then(|| look_up(index, &view))??;
            Some(symmetry.direction(seen))
        })
    })
}
