//! The eight ways to look at a board. Players think in one corner, and turn the board to suit.

use gridworks_game2048::{Board, Board4, Direction, Grid, Point, Size};

use crate::{Advice, search::Values};

/// A view of a board whose top left is any corner, and whose rows run along either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub(crate) from_right: bool,
    pub(crate) from_bottom: bool,
    pub(crate) transposed: bool,
}

impl Symmetry {
    /// The four that are not transposed come first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            from_right: bits & 1 != 0,
            from_bottom: bits & 2 != 0,
            transposed: bits & 4 != 0,
        })
    }

    /// The size of the view of a board of `size`.
    pub(crate) fn size(self, size: Size) -> Size {
        if self.transposed { size.transposed() } else { size }
    }

    /// The cell of a board of `size` that the view has at `seen`.
    #[inline]
    pub(crate) fn point(self, size: Size, seen: Point) -> Point {
        let (x, y) = if self.transposed { (seen.y, seen.x) } else { (seen.x, seen.y) };
        Point {
            x: if self.from_right { size.width() - 1 - x } else { x },
            y: if self.from_bottom { size.height() - 1 - y } else { y },
        }
    }

    /// The move on the board that looks like `seen` in the view.
    pub(crate) fn direction(self, seen: Direction) -> Direction {
        let turned = Direction::ALL[seen as usize ^ usize::from(self.transposed)];
        let mirrored = if turned.is_vertical() { self.from_bottom } else { self.from_right };
        if mirrored { turned.opposite() } else { turned }
    }

    /// Turns the values of the moves in the view into advice for the board.
    pub(crate) fn advice(self, values: Values) -> Advice {
        let pairs = Direction::ALL.into_iter().zip(values);
        Advice::from_values(pairs.filter_map(|(seen, value)| Some((self.direction(seen), value?))))
    }

    pub(crate) fn board(self, board: &Board) -> Board {
        let size = board.size();
        let view = Grid::from_fn(self.size(size), |seen| board.grid()[self.point(size, seen)]);
        Board::try_from(view).expect("a view has the sides of its board")
    }

    pub(crate) fn packed(self, board: Board4) -> Board4 {
        Board4::from_exponents(self.cells(board.exponents())).expect("a view has its board's tiles")
    }

    #[inline]
    pub(crate) fn cells(self, cells: [u8; 16]) -> [u8; 16] {
        std::array::from_fn(|seen| {
            let at = self.point(Size::of::<4, 4>(), Point { x: seen % 4, y: seen / 4 });
            cells[4 * at.y + at.x]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_in_a_view_is_the_view_of_the_move() {
        let board = Board::from_rows(&[[2, 0, 2], [0, 4, 8], [16, 4, 0], [0, 0, 32]]).unwrap();
        for (symmetry, seen) in Symmetry::all().flat_map(|it| Direction::ALL.map(|seen| (it, seen)))
        {
            let (mut view, mut moved) = (symmetry.board(&board), board.clone());
            view.slide(seen).unwrap();
            moved.slide(symmetry.direction(seen)).unwrap();
            assert_eq!(view, symmetry.board(&moved));
        }
    }
}
