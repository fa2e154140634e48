mod book;
mod formation;
#[cfg(feature = "make-book")]
mod maker;
#[cfg(any(test, feature = "make-book"))]
mod solver;

use gridworks_game2048::{Board4, Game};

use crate::{Advice, Depth, Expectimax, Player, Reason, advice::Motive};
use book::{BOOK, Book};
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
        let Ok(board) = Board4::try_from(game.board()) else { return self.search.advise(game) };
        by_the_book(&BOOK, board, game, &mut self.search)
    }
}

/// Takes the book's move. Failing that it searches, and prefers a move that leads back to the book.
fn by_the_book(book: &Book, board: Board4, game: &Game, search: &mut Expectimax) -> Advice {
    if let Some(direction) = book.consult(board) {
        return Advice::choosing(Some(direction), game).because(Reason::Book);
    }
    let (searched, ways_back) = (search.advise(game), book.ways_back(board));
    let ways = searched.values().filter(|&(direction, _)| ways_back.contains(direction));
    match Advice::from_values(ways).best() {
        Some(way) if Some(way) != searched.best() => {
            Advice::choosing(Some(way), game).because(Reason::Book).with_motive(Motive::BackToBook)
        }
        _ => searched,
    }
}
