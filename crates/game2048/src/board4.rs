//! The packed 4x4 board.
//!
//! Sixteen exponents of four bits fill one word, and a row of them indexes a table that `build.rs`
//! makes from the plain rule. A second word holds each exponent's upper bits. It is zero until a
//! tile passes 32768, and only then do rows go through the rule itself.
//!
//! Columns slide as the rows of the transposed board.

use std::{array, fmt};

use crate::{
    BoardError, Direction, Directions, Point, Progress, Score, Size, Tile, lines::slide_lines,
};

/// For each row: the row slid left (16 bits), the row slid right (16), and the points (32).
static ROWS: &[u8; 8 << 16] = include_bytes!(concat!(env!("OUT_DIR"), "/rows.bin"));
/// No four rows of the table score this much, unless one is marked as outgrowing four bits.
const MOST_POINTS_IN_TABLE: u32 = 8 << 15;
/// Spawns can add less than 2^23 to a board before it is full, so its tiles stay within 32 bits.
const MAX_SUM: u64 = 1 << 31;

/// A 4x4 board that is `Copy`, and whose moves cannot fail.
///
/// It admits tiles from 2 up that add up to 2^31 at most. Its exponents go row by row, with 0
/// for an empty cell.
/// ```
/// use gridworks_game2048::{Board4, Direction};
/// let mut board = Board4::from_exponents([16, 16, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0,  0, 0, 0, 0])?;
/// let points = board.slide(Direction::Right);
/// assert_eq!((board.exponents()[3], points), (17, 131_072));
/// # Ok::<(), gridworks_game2048::BoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board4 {
    low: u64,
    high: u64,
}

impl Board4 {
    /// Packs the exponents of the cells.
    ///
    /// # Errors
    /// [`BoardError::NotPackable`] if the tiles add up to more than 2^31.
    #[inline]
    pub fn from_exponents(exponents: [u8; 16]) -> Result<Self, BoardError> {
        let sum = || exponents.iter().map(|&exponent| (1 << exponent.min(32)) & !1).sum::<u64>();
        let fits =
            exponents.iter().fold(0, |bits, exponent| bits | exponent) < 16 || sum() <= MAX_SUM;
        if fits { Ok(Self::pack(exponents)) } else { Err(BoardError::NotPackable) }
    }

    #[inline]
    pub(crate) fn pack(exponents: [u8; 16]) -> Self {
        let plane = |shift: u8| {
            exponents.iter().rev().fold(0, |word, cell| word << 4 | u64::from(cell >> shift & 0xf))
        };
        Self { low: plane(0), high: plane(4) }
    }

    /// The exponents of the cells.
    #[inline]
    pub fn exponents(self) -> [u8; 16] {
        let nibble = |word: u64, cell: usize| (word >> (4 * cell)) as u8 & 0xf;
        array::from_fn(|cell| nibble(self.low, cell) | nibble(self.high, cell) << 4)
    }

    #[inline]
    pub(crate) fn cells(self) -> [Option<Tile>; 16] {
        self.exponents().map(Tile::unpack)
    }

    /// Takes the form that most other engines use: cell `n`, row by row, in bits `4n` to `4n + 3`.
    #[inline]
    pub const fn from_nibbles(nibbles: u64) -> Self {
        Self { low: nibbles, high: 0 }
    }

    /// The form that [`from_nibbles`](Self::from_nibbles) takes, unless a tile is past 32768.
    #[inline]
    pub const fn to_nibbles(self) -> Option<u64> {
        if self.high == 0 { Some(self.low) } else { None }
    }

    /// The places with no tile, row by row.
    #[inline]
    pub fn empty_cells(self) -> impl ExactSizeIterator<Item = Point> + Clone {
        let pairs = self.low | self.high | (self.low | self.high) >> 2;
        let mut empty = !(pairs | pairs >> 1) & 0x1111_1111_1111_1111;
        (0..empty.count_ones()).map(move |_| {
            let cell = empty.trailing_zeros() as usize / 4;
            empty &= empty - 1;
            // The last remainder tells the compiler the range, which spares callers a check.
            Point { x: cell % 4, y: cell / 4 % 4 }
        })
    }

    /// The boards with a 2 and with a 4 at `point`, if that is an empty cell.
    #[inline]
    pub fn spawns_at(self, point: Point) -> Option<[Self; 2]> {
        let cell = (point.x < 4 && point.y < 4).then(|| 4 * point.y + point.x)?;
        let is_empty = (self.low | self.high) >> (4 * cell) & 0xf == 0;
        is_empty.then(|| [1, 2].map(|tile| Self { low: self.low | tile << (4 * cell), ..self }))
    }

    /// The board mirrored in its main diagonal.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        let high = if self.high == 0 { 0 } else { transpose_if(true, self.high) };
        Self { low: transpose_if(true, self.low), high }
    }

    /// The moves that change the board.
    #[inline]
    pub fn legal_moves(self) -> Directions {
        let along_rows = |board: Self| {
            u8::from(board.slid(Direction::Left) != board)
                | u8::from(board.slid(Direction::Right) != board) << 2
        };
        Directions(along_rows(self) | along_rows(self.transposed()) << 1)
    }

    /// The board after one move, with no spawn.
    #[inline(always)]
    #[must_use]
    pub fn slid(mut self, direction: Direction) -> Self {
        self.slide(direction);
        self
    }

    /// Makes one move, with no spawn, and returns the points that it scores.
    #[inline(always)]
    pub fn slide(&mut self, direction: Direction) -> u32 {
        let vertical = direction.is_vertical();
        let points;
        (*self, points) = match slide_rows(transpose_if(vertical, self.low), direction) {
            Some((rows, points)) if self.high == 0 => {
                (Self::from_nibbles(transpose_if(vertical, rows)), points)
            }
            _ => self.slid_by_the_rule(direction),
        };
        points
    }

    #[cold]
    fn slid_by_the_rule(self, direction: Direction) -> (Self, u32) {
        let (mut cells, mut points) = (self.cells(), 0);
        slide_lines(&mut cells, Size::of::<4, 4>(), direction, |tile| {
            points += tile.value() as u32;
        })
        .expect("a packed board's tiles are far below the limit");
        (Self::pack(cells.map(|cell| cell.map_or(0, Tile::exponent))), points)
    }

    /// Makes each move of a path, with no spawns.
    pub fn follow(&mut self, path: &[Direction]) -> Progress {
        let (before, moves) = (self.cells(), self.follow_unscored(path));
        Progress { moves, score: Score::between(&before, &self.cells()) }
    }

    /// Returns how many of the moves changed the board.
    pub(crate) fn follow_unscored(&mut self, path: &[Direction]) -> u64 {
        let (mut moves, mut rest) = (0, path);
        if self.high == 0 {
            // Staying transposed between vertical moves halves the work that each move waits for.
            let (mut rows, mut vertical) = (self.low, false);
            while let [direction, later @ ..] = rest {
                rows = transpose_if(vertical != direction.is_vertical(), rows);
                vertical = direction.is_vertical();
                let Some((slid, _)) = slide_rows(rows, *direction) else { break };
                moves += u64::from(slid != rows);
                (rows, rest) = (slid, later);
            }
            self.low = transpose_if(vertical, rows);
        }
        for &direction in rest {
            let slid = self.slid(direction);
            moves += u64::from(slid != *self);
            *self = slid;
        }
        moves
    }
}

/// Slides each row towards its start for left and up, else towards its end. None if a tile
/// outgrows four bits.
#[inline(always)]
fn slide_rows(rows: u64, direction: Direction) -> Option<(u64, u32)> {
    let (table, _) = ROWS.as_chunks::<8>();
    let side = direction as usize & 2;
    let (mut slid, mut points) = (0, 0);
    for shift in [0, 16, 32, 48] {
        let entry = &table[usize::from((rows >> shift) as u16)];
        slid |= u64::from(u16::from_le_bytes([entry[side], entry[side + 1]])) << shift;
        points += u32::from_le_bytes([entry[4], entry[5], entry[6], entry[7]]);
    }
    (points <= MOST_POINTS_IN_TABLE).then_some((slid, points))
}

/// Transposes each 2x2 quarter, then swaps the two quarters off the diagonal:
///
/// ```text
/// a b c d     a e c g     a e i m
/// e f g h  →  b f d h  →  b f j n
/// i j k l     i m k o     c g k o
/// m n o p     j n l p     d h l p
/// ```
///
/// `wanted` only clears the masks, since a branch on a random direction is mispredicted half the time.
#[inline(always)]
const fn transpose_if(wanted: bool, cells: u64) -> u64 {
    const fn swap(cells: u64, lower: u64, distance: u32) -> u64 {
        cells & !(lower | lower << distance)
            | (cells & lower) << distance
            | cells >> distance & lower
    }
    let all = (wanted as u64).wrapping_neg();
    swap(swap(cells, all & 0x0000_f0f0_0000_f0f0, 12), all & 0x0000_0000_ff00_ff00, 24)
}

impl fmt::Debug for Board4 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = self.cells().map(|cell| cell.map_or(0, Tile::value));
        write!(f, "Board4({:?})", values.as_chunks::<4>().0)
    }
}
