//! Players think in the top left corner. A *view* is the board, oriented to suit them.

use std::{array, sync::LazyLock};

use gridworks_game2048::{Board4, Grid, Orientation, Size};

/// For each orientation of a 4x4 board, the cell that each cell of the view shows.
static SOURCE_CELLS: LazyLock<[[usize; 16]; 8]> = LazyLock::new(|| {
    let numbers = Grid::from_fn(Size::of::<4, 4>(), |at| 4 * at.y + at.x);
    Orientation::ALL.map(|orientation| {
        let view = numbers.oriented(orientation).into_vec();
        array::from_fn(|cell| view[cell])
    })
});

/// The view of a 4x4 board's exponents.
#[inline]
pub(crate) fn oriented_cells(cells: [u8; 16], orientation: Orientation) -> [u8; 16] {
    SOURCE_CELLS[orientation as usize].map(|source| cells[source])
}

/// The view of a packed board.
pub(crate) fn oriented_board(board: Board4, orientation: Orientation) -> Board4 {
    Board4::from_exponents(oriented_cells(board.exponents(), orientation))
        .expect("a view has its board's tiles")
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::{Board, Direction};

    use super::*;

    #[test]
    fn a_move_in_a_view_is_the_view_of_the_move() {
        let packed = Board4::from_nibbles(0x0102_3310_4025_0006);
        let board = Board::from(packed);
        for orientation in Orientation::ALL {
            let view = oriented_board(packed, orientation);
            assert_eq!(Board::from(view), board.oriented(orientation));
            for direction in Direction::ALL {
                let moved = board.slid(orientation.original_direction(direction)).unwrap();
                assert_eq!(Board::from(view.slid(direction)), moved.oriented(orientation));
            }
        }
    }
}
