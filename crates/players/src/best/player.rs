use gridworks_game2048::{Board4, Direction, Game};

use super::{
    book::{BOOK, Book},
    small,
};
use crate::{Advice, Depth, Expectimax, Player, Reason, advice::Motive, risk};

/// The exponent from which a tile takes up its cell for longer than any search looks ahead.
const SETTLED: u8 = 6;
/// The search looks one move further from each of these numbers of settled tiles on. That loses a
/// third fewer stages in 1.45 times the time, where one move more everywhere takes four times.
const DEEPER_FROM: [usize; 2] = [6, 8];

/// The exponent of a large tile, and the most of them beside which the learned risk has a say.
/// Beside three it saved a third of the lost stages, and beside four none.
const LARGE: (u8, usize) = (9, 3);
/// The search's move is overruled if its risk passes this many times the least, plus this much.
const RISK_TO_OVERRULE: (f32, f32) = (1.25, 0.01);

/// The strongest player: [`Expectimax`], with a book of solved 4x4 endgames, and a learned risk
/// that keeps it from gambling.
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

    /// Whether the learned risk has a say on this board.
    pub(crate) fn is_guarded(board: Board4) -> bool {
        board.exponents().into_iter().filter(|&tile| tile >= LARGE.0).count() <= LARGE.1
    }

    /// Its advice without the learned risk, which was learned from these very moves.
    pub(crate) fn advise_unguarded(&mut self, game: &Game) -> Advice {
        self.advise_from(&BOOK, game)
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
        let advice = self.advise_unguarded(game);
        let safer = || safer_than(advice.best()?, Board4::try_from(game.board()).ok()?);
        if *advice.reason() == Reason::Book { advice } else { safer().unwrap_or(advice) }
    }
}

/// The safest move, if the chosen one is a gamble. The search puts order first, and sees danger late.
fn safer_than(chosen: Direction, board: Board4) -> Option<Advice> {
    let (factor, margin) = RISK_TO_OVERRULE;
    if !Best::is_guarded(board) || risk::risk(board.slid(chosen)) <= margin {
        return None;
    }
    let risks = risk::risks(board);
    let least = risks.into_iter().flatten().fold(1.0, f32::min);
    let chance = |it: Direction| Some((it, f64::from(1.0 - risks[it as usize]?)));
    let chances = Direction::ALL.into_iter().filter_map(chance);
    (risks[chosen as usize]? > factor * least + margin)
        .then(|| Advice::from_values(chances).because(Reason::Safety))
}
