//! The book of small boards, whose whole game is solved: the move with the highest mean score.
//!
//! A board's number has the exponents of its cells for digits, the first cell lowest. Of the
//! boards that turning and mirroring make of it, the book holds the one with the highest number.

use std::sync::OnceLock;

use gridworks_game2048::{Board, Direction, Orientation, Size, Tile};

use super::page::Page;
use crate::parts::{Part, part};

pub(super) struct Small {
    pub(super) size: Size,
    pub(super) part: Part,
    page: OnceLock<Page>,
}

pub(super) static SMALL: [Small; 4] = [
    Small::new(Size::of::<2, 2>(), part!("book-2x2.bin", gridworks_book::BOARD_2X2)),
    Small::new(Size::of::<3, 2>(), part!("book-3x2.bin", gridworks_book::BOARD_3X2)),
    Small::new(Size::of::<4, 2>(), part!("book-4x2.bin", gridworks_book::BOARD_4X2)),
    Small::new(Size::of::<3, 3>(), part!("book-3x3.bin", gridworks_book::BOARD_3X3)),
];

/// The best move on a small board, unless the board is too rare for the book.
pub(crate) fn consult(board: &Board) -> Option<Direction> {
    let size = board.size();
    let sides = |size: Size| (size.area(), size.width().max(size.height()));
    let small = SMALL.iter().find(|small| sides(small.size) == sides(size))?;
    // The book spends no room on a forced move.
    let mut legal = board.legal_moves().iter();
    let (first, None) = (legal.next(), legal.next()) else { return small.look_up(board) };
    first
}

impl Small {
    const fn new(size: Size, part: Part) -> Self {
        Self { size, part, page: OnceLock::new() }
    }

    fn look_up(&self, board: &Board) -> Option<Direction> {
        let numbered = |orientation: Orientation| {
            let view = Some(board.oriented(orientation)).filter(|view| view.size() == self.size)?;
            let cells = view.grid().iter().map(|cell| cell.map_or(0, Tile::exponent));
            Some((self.number(cells)?, orientation))
        };
        let views = Orientation::ALL.into_iter().filter_map(numbered);
        let (number, orientation) = views.max_by_key(|&(number, _)| number)?;
        let page = self.page.get_or_init(|| Page::from_bytes(&self.part.unpack()));
        Some(orientation.original_direction(page.get(number)?))
    }

    /// None if a tile is larger than any game on this board can make.
    pub(super) fn number(&self, cells: impl DoubleEndedIterator<Item = u8>) -> Option<u64> {
        let radix = self.size.area() as u64 + 2;
        let mut digits = cells.rev().map(u64::from);
        digits.try_fold(0, |number, digit| (digit < radix).then_some(number * radix + digit))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use gridworks_game2048::Game;

    use super::*;
    use crate::search::Position;

    /// The mean of the points to come after a move, by trying every line of play on the plain board.
    fn plain_value(board: &Board, direction: Direction, known: &mut HashMap<Board, f64>) -> f64 {
        let mut game = Game::from_board(board.clone(), 0);
        game.play(direction).unwrap();
        let slid = board.moved(direction).unwrap();
        if !known.contains_key(&slid) {
            let mut mean = 0.0;
            slid.for_each_spawn(|next, chance| mean += chance * best_value(next, known));
            known.insert(slid.clone(), mean);
        }
        game.score().points() as f64 + known[&slid]
    }

    fn best_value(board: &Board, known: &mut HashMap<Board, f64>) -> f64 {
        board.legal_moves().iter().map(|it| plain_value(board, it, known)).fold(0.0, f64::max)
    }

    #[test]
    fn the_book_agrees_with_a_plain_search_from_every_side() {
        for size in [Size::of::<2, 2>(), Size::of::<3, 2>(), Size::of::<2, 3>()] {
            let mut known = HashMap::new();
            for seed in 0..50 {
                let mut game = Game::new(size, seed).unwrap();
                while let Some(any) = game.random_move() {
                    let (board, best) = (game.board(), consult(game.board()).unwrap());
                    let loss = best_value(board, &mut known) - plain_value(board, best, &mut known);
                    assert!(loss < 1e-3, "{best} loses {loss} on {board:?}");
                    game.play(if game.moves().is_multiple_of(4) { any } else { best }).unwrap();
                }
            }
        }
    }

    #[test]
    fn a_tile_that_no_game_makes_is_not_taken_for_another_board() {
        // As a digit, the 64 would carry into the cell after it.
        assert_eq!(consult(&Board::from_rows(&[[64, 0], [0, 2]]).unwrap()), None);
    }
}
