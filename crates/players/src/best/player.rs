use gridworks_game2048::{Board4, Game};

use super::{
    book::{BOOK, Book},
    small,
};
use crate::{Advice, Depth, Expectimax, Player, Reason, advice::Motive};

/// The exponent from which a tile takes up its cell for longer than any search looks ahead.
const SETTLED: u8 = 6;
/// The search looks one move further from each of these numbers of settled tiles on. That loses a
/// third fewer stages in 1.45 times the time, where one move more everywhere takes four times.
const DEEPER_FROM: [usize; 2] = [6, 8];

/// The strongest player: [`Expectimax`], with a book of solved 4x4 endgames.
#[derive(Clone, Debug)]
pub struct Best {
    depth: Depth,
    search: Expectimax,
}

impl Best {
    /// A player that looks `depth` of its own moves ahead when the book has no move, and further
    /// when large tiles crowd a 4x4 board. The default is 6.
    pub fn new(depth: Depth) -> Self {
        Self { depth, search: Expectimax::new(depth) }
    }

    /// Takes the book's move. Failing that it searches, and prefers a move that leads back to the book.
    pub(super) fn advise_from(&mut self, book: &Book, game: &Game) -> Advice {
        let Ok(board) = Board4::try_from(game.board()) else {
            if let Some(direction) = small::consult(game.board()) {
                return Advice::choosing(Some(direction), game).because(Reason::Book);
            }
            self.search.set_depth(self.depth);
            return self.search.advise(game);
        };
        let by_the_book = |direction| Advice::choosing(Some(direction), game).because(Reason::Book);
        if let Some(direction) = book.consult(board) {
            return by_the_book(direction);
        }
        self.search.set_depth(self.depth_for(board));
        let (searched, ways_back) = (self.search.advise(game), book.ways_back(board));
        let ways = searched.values().filter(|&(direction, _)| ways_back.contains(direction));
        match Advice::from_values(ways).best() {
            Some(way) if Some(way) != searched.best() => {
                by_the_book(way).with_motive(Motive::BackToBook)
            }
            _ => searched,
        }
    }

    fn depth_for(&self, board: Board4) -> Depth {
        let settled = board.exponents().into_iter().filter(|&tile| tile >= SETTLED).count();
        let extra = DEEPER_FROM.into_iter().filter(|&least| settled >= least).count();
        Depth(self.depth.0 + extra as u8).min(Depth::MAX)
    }
}

impl Default for Best {
    fn default() -> Self {
        Self::new(Depth(6))
    }
}

impl Player for Best {
    fn advise(&mut self, game: &Game) -> Advice {
        self.advise_from(&BOOK, game)
    }
}
