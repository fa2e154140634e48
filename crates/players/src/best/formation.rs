//! Endgames that are small enough to solve exactly. In each, five large tiles (`#`) stand frozen
//! in the top left corner, and the task is to make the next large tile in the cell beside them.
//!
//! ```text
//!  0  1  2  3      # # # .
//!  4  5  6  7      # # * .
//!  8  9 10 11      . . . .
//! 12 13 14 15      . . . .
//! ```
//!
//! Numbers are exponents throughout. Freezing tiles is an idea of macroxue/2048-ai.

use gridworks_game2048::{Board4, Orientation};

use crate::view::oriented_cells;

/// The exponents of a 4x4 board, row by row.
pub(super) type Cells = [u8; 16];

/// Where the next large tile is made.
pub(super) const TARGET_CELL: usize = 6;
pub(super) const FROZEN: [usize; 5] = [0, 1, 2, 4, 5];
/// A frozen cell, in a table of caps.
pub(super) const X: u8 = 0;
/// Beside frozen tiles below 16, the search does as well as the book.
const SMALLEST_FROZEN: u8 = 4;
/// The pairs of frozen cells that could merge.
const FROZEN_NEIGHBOURS: [(usize, usize); 5] = [(0, 1), (1, 2), (4, 5), (0, 4), (1, 5)];
/// The free cells that change least come first, so that positions met together have close numbers.
pub(super) const NUMBERING_ORDER: [usize; 11] = [6, 8, 3, 9, 7, 10, 11, 12, 13, 14, 15];

#[cfg_attr(not(any(test, feature = "make-book")), expect(dead_code, reason = "for the solver"))]
pub(super) struct Formation {
    /// The largest tile that each free cell may hold. The cap of the target cell is the tile to make.
    pub(super) caps: Cells,
    /// The tile that the target cell holds at the start.
    pub(super) first: u8,
    /// The solver gives up on positions with more disorder than this.
    pub(super) max_disorder: u8,
    /// From this risk of losing on, in percent, the search finds better things to do.
    pub(super) max_risk: u8,
}

pub(super) static FORMATIONS: [Formation; 3] = [MAKE_512, MAKE_1024, MAKE_2048];

/// Perfect play loses 0.8% of these.
///
/// ```text
/// # # # .        # #  #  .
/// # # . .   ->   # # 512 .
/// ```
#[rustfmt::skip]
const MAKE_512: Formation = Formation {
    caps: [X, X, X, 8,
           X, X, 9, 7,
           8, 8, 8, 7,
           7, 6, 6, 5],
    first: 0,
    max_disorder: 5,
    max_risk: 50,
};

/// A second 512 must be made in ten cells. Perfect play loses 16.6% of these, and needs the whole
/// board for that: with caps or a limit on disorder like those of the others, it loses 20.7%.
///
/// ```text
/// # #  #  .        # #   #  .
/// # # 512 .   ->   # # 1024 .
/// ```
#[rustfmt::skip]
const MAKE_1024: Formation = Formation {
    caps: [X, X,  X, 9,
           X, X, 10, 9,
           9, 9,  9, 9,
           9, 9,  9, 9],
    first: 9,
    max_disorder: u8::MAX,
    max_risk: 100,
};

/// The last step to 65536.
///
/// ```text
/// # #   #  .        # #   #  .
/// # # 1024 .   ->   # # 2048 .
/// ```
#[rustfmt::skip]
const MAKE_2048: Formation = Formation {
    caps: [ X,  X,  X, 9,
            X,  X, 11, 9,
           10, 10, 10, 8,
            8,  7,  7, 7],
    first: 10,
    max_disorder: 7,
    max_risk: 100,
};

/// A real board that is in one of the endgames.
pub(super) struct Endgame {
    /// Which of the [`FORMATIONS`] it is in.
    pub(super) index: usize,
    pub(super) orientation: Orientation,
    /// The board's view, with the frozen tiles in the top left corner.
    pub(super) cells: Cells,
}

impl Endgame {
    /// There is one at most: the five largest tiles fix the view, and the target cell the formation.
    pub(super) fn of(board: Board4) -> Option<Self> {
        let exponents = board.exponents();
        Orientation::ALL.into_iter().find_map(|orientation| {
            let cells = oriented_cells(exponents, orientation);
            let index = FORMATIONS.iter().position(|formation| formation.applies(&cells))?;
            Some(Self { index, orientation, cells })
        })
    }
}

impl Formation {
    pub(super) fn target(&self) -> u8 {
        self.caps[TARGET_CELL]
    }

    /// Whether a real board is in this endgame. Its frozen tiles may be smaller than the target: the
    /// same play makes smaller tiles on the way, and the endgame is over once one can merge with them.
    pub(super) fn applies(&self, cells: &Cells) -> bool {
        let smallest = FROZEN.into_iter().fold(self.target(), |least, cell| least.min(cells[cell]));
        let fits = |&cell: &usize| cells[cell] < smallest && cells[cell] <= self.caps[cell];
        smallest >= SMALLEST_FROZEN
            && cells[TARGET_CELL] >= self.first
            && NUMBERING_ORDER.iter().all(fits)
            && FROZEN_NEIGHBOURS.iter().all(|&(a, b)| cells[a] != cells[b])
            // The new tile must be able to carry on into the block. Letting twins on either side
            // of it stay frozen lost half as many stages again.
            && cells[4] > cells[5]
            && cells[2] != cells[5]
    }

    /// The position's number, given that it is within the caps.
    #[inline]
    pub(super) fn number(&self, cells: &Cells) -> u64 {
        NUMBERING_ORDER.iter().fold(0, |number, &cell| {
            number * u64::from(self.caps[cell] + 1) + u64::from(cells[cell].min(self.caps[cell]))
        })
    }

    /// The free cells of the position that has this number.
    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn cells(&self, mut number: u64) -> Cells {
        let mut cells = [0; 16];
        for &cell in NUMBERING_ORDER.iter().rev() {
            let radix = u64::from(self.caps[cell] + 1);
            (cells[cell], number) = ((number % radix) as u8, number / radix);
        }
        cells
    }
}
