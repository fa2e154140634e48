//! The best moves of the positions that the formations meet most.

use std::sync::OnceLock;

use gridworks_game2048::{Board4, Direction, Directions};

use super::{
    formation::{Cells, Endgame, FORMATIONS},
    page::Page,
};
use crate::{
    parts::{Part, part},
    search::Position,
};

/// The book covers a move if it knows this share of the spawns after it.
const COVERED: f64 = 0.7;

/// A packed [`Page`] for each formation.
pub(super) static PARTS: [Part; FORMATIONS.len()] = [
    part!("book-512.bin", gridworks_book::MAKE_512),
    part!("book-1024.bin"),
    part!("book-2048.bin"),
];

pub(super) static BOOK: Book = Book { pages: [const { OnceLock::new() }; FORMATIONS.len()] };

pub(super) struct Book {
    /// A page is not unpacked until a player first looks a position up in it.
    pages: [OnceLock<Page>; FORMATIONS.len()],
}

impl Book {
    /// A book that is being made: it has its first pages, and the rest are empty.
    #[cfg(feature = "make-book")]
    pub(super) fn starting_with(pages: &[Page]) -> Self {
        let page = |index: usize| pages.get(index).cloned().unwrap_or_default().into();
        Self { pages: std::array::from_fn(page) }
    }

    /// The book's move on a board, from whichever corner it is played.
    pub(super) fn consult(&self, board: Board4) -> Option<Direction> {
        let Endgame { index, orientation, cells } = Endgame::of(board)?;
        Some(orientation.original_direction(self.get(index, &cells)?))
    }

    /// The moves after which the book mostly knows what to do.
    ///
    /// The book holds what follows the solver's own moves, so such a move rejoins the solver's play.
    pub(super) fn ways_back(&self, board: Board4) -> Directions {
        let ways = |Endgame { index, orientation, cells }| {
            let view = Board4::from_exponents(cells).unwrap_or_default();
            let leads_back = move |seen: &Direction| {
                view.moved(*seen).is_some_and(|slid| self.covers(index, slid))
            };
            let seen = Direction::ALL.into_iter().filter(leads_back);
            seen.map(move |seen| orientation.original_direction(seen))
        };
        Endgame::of(board).into_iter().flat_map(ways).collect()
    }

    fn covers(&self, index: usize, slid: Board4) -> bool {
        let mut share = 0.0;
        slid.for_each_spawn(|spawned, chance| {
            let cells = spawned.exponents();
            if FORMATIONS[index].applies(&cells) && self.get(index, &cells).is_some() {
                share += chance;
            }
        });
        share >= COVERED
    }

    fn get(&self, index: usize, cells: &Cells) -> Option<Direction> {
        self.page(index).get(FORMATIONS[index].number(cells))
    }

    fn page(&self, index: usize) -> &Page {
        self.pages[index].get_or_init(|| Page::from_bytes(&PARTS[index].unpack()))
    }
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::Orientation;

    use super::*;
    use crate::view::oriented_board;

    #[test]
    fn the_books_moves_are_legal_from_every_side_and_leave_the_frozen_tiles_still() {
        for (index, formation) in FORMATIONS.iter().enumerate() {
            let mut tried = 0;
            for number in BOOK.page(index).numbers().step_by(499) {
                let mut cells = formation.cells(number);
                for (cell, tile) in [(0, 16), (1, 15), (2, 14), (4, 13), (5, 12)] {
                    cells[cell] = tile;
                }
                // A twin of the target may come about on the way, and that is left to the search.
                if !formation.applies(&cells) {
                    continue;
                }
                let board = Board4::from_exponents(cells).unwrap();
                for view in Orientation::ALL.map(|orientation| oriented_board(board, orientation)) {
                    let direction = BOOK.consult(view).unwrap();
                    let slid = view.slid(direction);
                    let frozen = |board: Board4| board.exponents().map(|cell| cell.max(11));
                    assert!(
                        slid != view && frozen(slid) == frozen(view),
                        "{direction} on {view:?}"
                    );
                }
                tried += 1;
            }
            assert!(tried > 100, "{tried}");
        }
    }
}
