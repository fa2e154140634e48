//! Two endgames that are small enough to solve exactly. In each, large tiles stand frozen in the
//! top left corner, and the task is to make the next tile in the cells that are left.
//!
//! ```text
//!  cells        six frozen    five frozen
//!  0  1  2  3   # # # .       # # # .
//!  4  5  6  7   # # # .       # # . .
//!  8  9 10 11   . . . .       . . . .
//! 12 13 14 15   . . . .       . . . .
//! ```
//!
//! Numbers are exponents throughout. The formations are an idea of macroxue/2048-ai.

use gridworks_game2048::{Board4, Direction, Orientation};

use crate::view::oriented_cells;

/// The exponents of a 4x4 board, row by row.
pub(super) type Cells = [u8; 16];

#[derive(Debug)]
pub(super) struct Formation {
    /// The largest tile that each free cell may hold, and 0 for a frozen cell.
    pub(super) caps: Cells,
    /// Each is a set of cells and their tiles that wins, because it folds into the wanted tile.
    pub(super) wins: &'static [&'static [(usize, u8)]],
    /// Below this chance of winning, a search finds better things to do.
    #[allow(dead_code, reason = "only the solver reads it, and the book has it built in")]
    pub(super) least_chance: f32,
    /// Whether a real board, whose frozen tiles may be smaller, is in this endgame.
    pub(super) applies: fn(&Cells) -> bool,
}

/// In the order in which they are consulted.
pub(super) const FORMATIONS: [&Formation; 2] = [&FIVE_FROZEN, &SIX_FROZEN];

/// Makes a 256 in cell 6.
const FIVE_FROZEN: Formation = Formation {
    caps: [0, 0, 0, 6, 0, 0, 7, 6, 6, 6, 6, 6, 5, 5, 5, 5],
    wins: &[
        &[(6, 7), (3, 6), (7, 6)],
        &[(6, 7), (7, 6), (11, 6)],
        &[(6, 7), (9, 6), (10, 6)],
        &[(6, 7), (10, 6), (11, 6)],
        &[(6, 7), (10, 6), (14, 6)],
        &[(6, 7), (3, 6), (7, 5), (11, 5)],
    ],
    least_chance: 0.5,
    applies: |cells| {
        let smallest = cells[2].min(cells[5]);
        let mut caps = FIVE_FROZEN.caps_lowered_by(7u8.saturating_sub(smallest));
        caps[6] = FIVE_FROZEN.caps[6];
        is_block(cells)
            && cells[4] > cells[5]
            && cells[5] > cells[6]
            && cells[5] != cells[2]
            && smallest >= 4
            && FIVE_FROZEN.is_within(cells, &caps)
            && !FIVE_FROZEN.is_won(cells, 8u8.saturating_sub(smallest))
    },
};

/// Makes a 512 beside the block.
const SIX_FROZEN: Formation = Formation {
    caps: [0, 0, 0, 8, 0, 0, 0, 7, 8, 7, 6, 6, 6, 6, 6, 6],
    wins: &[
        &[(8, 8), (9, 7), (10, 6), (11, 6)],
        &[(8, 8), (9, 7), (10, 6), (14, 6)],
        &[(8, 8), (9, 7), (12, 6), (13, 6)],
        &[(8, 8), (9, 7), (13, 6), (14, 6)],
        &[(3, 8), (7, 7), (11, 6), (10, 6)],
        &[(3, 8), (7, 7), (11, 6), (15, 6)],
    ],
    least_chance: 0.0,
    applies: |cells| {
        let smallest = cells[4].min(cells[5]).min(cells[6]);
        is_block(cells)
            && cells[5] != cells[6]
            && (4..=9).contains(&smallest)
            && SIX_FROZEN.is_within(cells, &SIX_FROZEN.caps_lowered_by(9 - smallest))
            && !SIX_FROZEN.is_won(cells, 9 - smallest)
    },
};

/// Each formation that applies to some view of the board, with that view and its cells.
pub(super) fn matching_formations(
    board: Board4,
) -> impl Iterator<Item = (usize, Orientation, Cells)> {
    let cells = board.exponents();
    let views =
        move |formation| Orientation::ALL.map(|it| (formation, it, oriented_cells(cells, it)));
    (0..FORMATIONS.len())
        .flat_map(views)
        .filter(|(formation, _, view)| (FORMATIONS[*formation].applies)(view))
}

/// The first move that `look_up` has for a formation that matches the board.
pub(super) fn first_move(
    board: Board4,
    mut look_up: impl FnMut(usize, &Cells) -> Option<Direction>,
) -> Option<Direction> {
    matching_formations(board).find_map(|(formation, orientation, cells)| {
        Some(orientation.original_direction(look_up(formation, &cells)?))
    })
}

/// Whether the five cells that both formations freeze would neither merge nor be better left loose.
fn is_block(cells: &Cells) -> bool {
    let neighbours = [(0, 1), (1, 2), (4, 5), (0, 4), (1, 5)];
    cells[0] > 0
        && cells[1] > 0
        && cells[2] > cells[6]
        && neighbours.iter().all(|&(a, b)| cells[a] != cells[b])
}

/// The free cells that change least come first, so that positions met together have close numbers.
const NUMBERING_ORDER: [usize; 11] = [6, 8, 3, 9, 7, 10, 11, 12, 13, 14, 15];

impl Formation {
    pub(super) fn is_frozen(&self, cell: usize) -> bool {
        self.caps[cell] == 0
    }

    fn caps_lowered_by(&self, lack: u8) -> Cells {
        self.caps.map(|cap| cap.saturating_sub(lack))
    }

    #[inline]
    pub(super) fn is_within(&self, cells: &Cells, caps: &Cells) -> bool {
        (0..16).fold(true, |within, cell| {
            within & (self.is_frozen(cell) | (cells[cell] <= caps[cell]))
        })
    }

    /// Whether a winning pattern stands, with each of its tiles smaller by `lack`.
    #[inline]
    pub(super) fn is_won(&self, cells: &Cells, lack: u8) -> bool {
        self.wins.iter().any(|win| win.iter().all(|&(cell, tile)| cells[cell] + lack == tile))
    }

    /// The position's number, given that it is within the caps.
    #[inline]
    pub(super) fn number(&self, cells: &Cells) -> u32 {
        NUMBERING_ORDER.iter().fold(0, |number, &cell| {
            number * u32::from(self.caps[cell] + 1) + u32::from(cells[cell].min(self.caps[cell]))
        })
    }

    /// Whether a move with this risk of losing is worth playing.
    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn accepts(&self, risk: f32) -> bool {
        1.0 - risk > self.least_chance
    }

    /// How many numbers there are.
    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn count(&self) -> usize {
        self.number(&self.caps) as usize + 1
    }

    /// The free cells of the position that has this number.
    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn cells(&self, mut number: u32) -> Cells {
        let mut cells = [0; 16];
        for &cell in NUMBERING_ORDER.iter().rev() {
            let radix = u32::from(self.caps[cell] + 1);
            (cells[cell], number) = ((number % radix) as u8, number / radix);
        }
        cells
    }
}
