//! The best moves of the positions that the formations meet most.
//!
//! The file is one zlib stream. For each formation it holds the entries in order, each as the gap
//! from the previous position's number, times four, plus the move, in LEB128. A zero ends the list.

use std::sync::LazyLock;

use gridworks_game2048::{Board4, Direction, Directions};

use super::formation::{FORMATIONS, first_move, matching_formations};
use crate::search::Position;

/// The book covers a move if it knows this share of the spawns after it.
const COVERED: f64 = 0.7;

/// Nothing is unpacked until a player first looks a position up.
pub(super) static BOOK: LazyLock<Book> = LazyLock::new(|| {
    Book::decode(include_bytes!("../../data/book.bin")).expect("the book that we ship is whole")
});

/// A page for each formation.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Book(pub(super) [Page; 2]);

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Page {
    /// In rising order.
    pub(super) numbers: Vec<u32>,
    pub(super) moves: Vec<Direction>,
}

impl Book {
    /// The book's move on a board, from whichever corner it is played.
    pub(super) fn consult(&self, board: Board4) -> Option<Direction> {
        first_move(board, |formation, cells| {
            self.get(formation, FORMATIONS[formation].number(cells))
        })
    }

    /// The moves after which the book mostly knows what to do.
    ///
    /// The book holds what follows the solver's own moves, so such a move rejoins the solver's play.
    pub(super) fn ways_back(&self, board: Board4) -> Directions {
        let is_covered = |formation: usize, slid: Board4| {
            let mut share = 0.0;
            slid.for_each_spawn(|spawned, chance| {
                let cells = spawned.exponents();
                let is_known = (FORMATIONS[formation].applies)(&cells)
                    && self.get(formation, FORMATIONS[formation].number(&cells)).is_some();
                share += if is_known { chance } else { 0.0 };
            });
            share >= COVERED
        };
        let ways = matching_formations(board).flat_map(|(formation, orientation, cells)| {
            let view = Board4::from_exponents(cells).unwrap_or_default();
            let leads_back = move |seen: &Direction| {
                view.moved(*seen).is_some_and(|it| is_covered(formation, it))
            };
            Direction::ALL
                .into_iter()
                .filter(leads_back)
                .map(move |seen| orientation.original_direction(seen))
        });
        ways.collect()
    }

    fn get(&self, formation: usize, number: u32) -> Option<Direction> {
        let page = &self.0[formation];
        page.numbers.binary_search(&number).ok().map(|index| page.moves[index])
    }

    pub(super) fn decode(file: &[u8]) -> Option<Self> {
        let mut book = Self::default();
        let mut bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?.into_iter();
        for page in &mut book.0 {
            let mut number = u32::MAX;
            loop {
                let (mut entry, mut shift) = (0, 0);
                for byte in bytes.by_ref() {
                    entry |= u64::from(byte & 0x7f) << shift;
                    shift += 7;
                    if byte < 0x80 {
                        break;
                    }
                }
                if entry == 0 {
                    break;
                }
                number = number.wrapping_add((entry >> 2) as u32);
                page.numbers.push(number);
                page.moves.push(Direction::ALL[entry as usize & 3]);
            }
        }
        Some(book)
    }

    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for page in &self.0 {
            let mut previous = u32::MAX;
            for (&number, &direction) in page.numbers.iter().zip(&page.moves) {
                let mut entry = u64::from(number.wrapping_sub(previous)) << 2 | direction as u64;
                while entry >= 0x80 {
                    bytes.push(entry as u8 | 0x80);
                    entry >>= 7;
                }
                bytes.push(entry as u8);
                previous = number;
            }
            bytes.push(0);
        }
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::Orientation;

    use super::*;
    use crate::view::oriented_board;

    #[test]
    fn a_book_reads_back_as_it_was_written() {
        let page = |numbers: &[u32]| Page { numbers: numbers.into(), moves: Direction::ALL.into() };
        let book = Book([page(&[0, 1, 33, 1 << 30]), page(&[5, 4_000, 4_001, u32::MAX - 1])]);
        assert_eq!(Book::decode(&book.encode()), Some(book));
    }

    #[test]
    fn the_books_moves_are_legal_from_every_side_and_leave_the_frozen_tiles_still() {
        for (formation, page) in FORMATIONS.iter().zip(&BOOK.0) {
            let mut found = 0;
            for &number in page.numbers.iter().step_by(499) {
                let mut cells = formation.cells(number);
                for (cell, tile) in [(0, 16), (1, 14), (2, 13), (4, 11), (5, 10), (6, 9)] {
                    cells[cell] = if formation.is_frozen(cell) { tile } else { cells[cell] };
                }
                let board = Board4::from_exponents(cells).unwrap();
                for view in Orientation::ALL.map(|orientation| oriented_board(board, orientation)) {
                    let Some(direction) = BOOK.consult(view) else { continue };
                    let slid = view.slide(direction).0;
                    let large = |board: Board4| board.exponents().map(|cell| cell.max(9));
                    assert!(slid != view && large(slid) == large(view), "{direction} on {view:?}");
                    found += 1;
                }
            }
            assert!(found > 7 * (page.numbers.len() / 499).max(100), "{found}");
        }
    }
}
