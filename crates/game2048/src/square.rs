//! Fast moves on the square boards from 3x3 to 8x8.
//!
//! A row is one 64-bit word, with a [byte](Tile::to_byte) for each cell. A move up then slides
//! all the columns at once, by arithmetic on whole rows, and the other moves reverse or transpose
//! the rows first. That needs no branch on a cell, which the processor could not predict, and makes
//! a move in a 5x5 game about twice as fast.

use gridworks_grid::{Direction, Point, Size};

use crate::{Directions, Score, Tile, bits::set_bits, slide::Overflow};

/// 1 in each byte.
const ONES: u64 = u64::MAX / 0xff;
/// The top bit of each byte, which no cell's byte has.
const TOPS: u64 = ONES << 7;

/// `Some($function::<SIDE>(..))` for the boards that this module takes.
macro_rules! by_side {
    ($size:expr, $function:ident $arguments:tt) => {
        by_side!($size, $function $arguments, 3 4 5 6 7 8)
    };
    ($size:expr, $function:ident $arguments:tt, $($side:literal)*) => {
        match ($size.width(), $size.height()) {
            $(($side, $side) => Some($function::<$side> $arguments),)*
            _ => None,
        }
    };
}

/// Makes a move, adds its merges to `score`, and says whether it changed the cells. An overflow
/// changes nothing. `None` for another size.
#[inline]
pub(crate) fn slide(
    cells: &mut [Option<Tile>],
    size: Size,
    direction: Direction,
    score: &mut Score,
) -> Option<Result<bool, Overflow>> {
    by_side!(size, slide_square(cells, direction, score))
}

/// The moves that would change the cells. `None` for another size.
#[inline]
pub(crate) fn legal_moves(cells: &[Option<Tile>], size: Size) -> Option<Directions> {
    by_side!(size, legal_moves_of_square(cells))
}

/// Puts `tile` on the empty cell that `rank` picks, given how many there are, and returns that cell
/// if there is any. `None` for another size.
#[inline]
pub(crate) fn spawn(
    cells: &mut [Option<Tile>],
    size: Size,
    tile: Tile,
    rank: impl FnOnce(usize) -> usize,
) -> Option<Option<Point>> {
    by_side!(size, spawn_on_square(cells, tile, rank))
}

#[inline(always)]
fn read<const SIDE: usize>(cells: &[Option<Tile>]) -> [u64; SIDE] {
    let (rows, mut words) = (&cells.as_chunks::<SIDE>().0[..SIDE], [0; SIDE]);
    for (word, row) in words.iter_mut().zip(rows) {
        *word = (0..SIDE).fold(0, |word, x| word | u64::from(Tile::to_byte(row[x])) << (8 * x));
    }
    words
}

#[inline(always)]
fn write<const SIDE: usize>(words: [u64; SIDE], cells: &mut [Option<Tile>]) {
    for (row, word) in cells.as_chunks_mut::<SIDE>().0[..SIDE].iter_mut().zip(words) {
        let mut bytes = [0; SIDE];
        bytes.copy_from_slice(&word.to_le_bytes()[..SIDE]);
        *row = bytes.map(Tile::from_byte);
    }
}

/// The top bit of each byte that is 0.
#[inline(always)]
fn zeros(word: u64) -> u64 {
    (TOPS - word) & TOPS
}

#[inline(never)]
fn slide_square<const SIDE: usize>(
    cells: &mut [Option<Tile>],
    direction: Direction,
    score: &mut Score,
) -> Result<bool, Overflow> {
    let is_backwards = matches!(direction, Direction::Right | Direction::Down);
    let mut rows = read::<SIDE>(cells);
    transpose_if(!direction.is_vertical(), &mut rows);
    reverse_if(is_backwards, &mut rows);
    let before = rows;
    let merges = slide_up(&mut rows);
    // Adding this to a byte reaches its top bit if it is past the largest tile's.
    let headroom = u64::from(0x7f - Tile::to_byte(Some(Tile::MAX))) * ONES;
    if rows.iter().fold(0, |bits, row| bits | (row + headroom)) & TOPS != 0 {
        return Err(Overflow);
    }
    let bytes = rows.map(u64::to_le_bytes);
    for bit in set_bits(merges) {
        Tile::from_byte(bytes[bit % 8][bit / 8]).into_iter().for_each(|tile| score.add_merge(tile));
    }
    let moved = (0..SIDE).fold(0, |changed, y| changed | before[y] ^ rows[y]) != 0;
    reverse_if(is_backwards, &mut rows);
    transpose_if(!direction.is_vertical(), &mut rows);
    write(rows, cells);
    Ok(moved)
}

/// Slides each column towards row 0. Returns bit `8 * x + y` for each cell that a merge made.
#[inline(always)]
fn slide_up<const SIDE: usize>(rows: &mut [u64; SIDE]) -> u64 {
    // Close the gaps, the furthest first.
    for y in (0..SIDE - 1).rev() {
        remove_where(zeros(rows[y]), rows, y);
    }
    let mut merges = 0;
    for y in 0..SIDE - 1 {
        let pairs = zeros(rows[y] ^ rows[y + 1]) & !zeros(rows[y]);
        rows[y] += pairs >> 7;
        merges |= pairs >> 7 << y;
        remove_where(pairs, rows, y + 1);
    }
    merges
}

/// Takes the cell of row `at` out of the columns whose top bit is set, and pulls up all below it.
#[inline(always)]
fn remove_where<const SIDE: usize>(columns: u64, rows: &mut [u64; SIDE], at: usize) {
    let mask = columns - (columns >> 7);
    for y in (0..SIDE).filter(|&y| y >= at) {
        rows[y] ^= (rows[y] ^ rows.get(y + 1).unwrap_or(&0)) & mask;
    }
}

#[inline(always)]
fn reverse_if<const SIDE: usize>(wanted: bool, rows: &mut [u64; SIDE]) {
    let old = *rows;
    *rows =
        std::array::from_fn(|y| std::hint::select_unpredictable(wanted, old[SIDE - 1 - y], old[y]));
}

/// Swaps the two blocks off the diagonal of each 8x8 square, then of each 4x4, and then of each 2x2.
#[inline(always)]
fn transpose_if<const SIDE: usize>(wanted: bool, rows: &mut [u64; SIDE]) {
    if !wanted {
        return;
    }
    let mut words = [0; 8];
    words[..SIDE].copy_from_slice(rows);
    if SIDE > 4 {
        swap_blocks(&mut words, 4, [0, 1, 2, 3], 0x0000_0000_ffff_ffff);
    }
    swap_blocks(&mut words, 2, [0, 1, 4, 5], 0x0000_ffff_0000_ffff);
    swap_blocks(&mut words, 1, [0, 2, 4, 6], 0x00ff_00ff_00ff_00ff);
    rows.copy_from_slice(&words[..SIDE]);
}

/// In each of the `upper` rows, swaps the cells right of the `left` ones with those `side` cells
/// down and to the left.
#[inline(always)]
fn swap_blocks(rows: &mut [u64; 8], side: usize, upper: [usize; 4], left: u64) {
    for y in upper {
        let difference = (rows[y] >> (8 * side) ^ rows[y + side]) & left;
        rows[y] ^= difference << (8 * side);
        rows[y + side] ^= difference;
    }
}

#[inline(never)]
fn legal_moves_of_square<const SIDE: usize>(cells: &[Option<Tile>]) -> Directions {
    // A tile can move onto a neighbour that is empty or equal.
    let can_move = |from: u64, to: u64| !zeros(from) & (zeros(to) | zeros(from ^ to));
    let (rows, mut found) = (read::<SIDE>(cells), [0; 4]);
    for y in 0..SIDE {
        // The row without its last cell, and without its first.
        let (left, right) = (rows[y] & u64::MAX >> (72 - 8 * SIDE), rows[y] >> 8);
        found[Direction::Left as usize] |= can_move(right, left);
        found[Direction::Right as usize] |= can_move(left, right);
        if y > 0 {
            found[Direction::Up as usize] |= can_move(rows[y], rows[y - 1]);
            found[Direction::Down as usize] |= can_move(rows[y - 1], rows[y]);
        }
    }
    Directions(found.iter().rev().fold(0, |bits, &found| bits << 1 | u8::from(found != 0)))
}

#[inline(never)]
fn spawn_on_square<const SIDE: usize>(
    cells: &mut [Option<Tile>],
    tile: Tile,
    rank: impl FnOnce(usize) -> usize,
) -> Option<Point> {
    let (mut rows, mut numbers, mut total) = (read::<SIDE>(cells), [0; SIDE], 0);
    let inside = ONES >> (64 - 8 * SIDE);
    // Number the empty cells from 1. Multiplying by `ONES` gives each byte the sum of those up to it.
    for y in 0..SIDE {
        let sums = (zeros(rows[y]) >> 7 & inside).wrapping_mul(ONES);
        numbers[y] = sums + total * ONES;
        total += sums >> 56;
    }
    let (wanted, mut place) = ((rank(total as usize) as u64 + 1) * ONES, 0);
    for y in 0..SIDE {
        let chosen = zeros(numbers[y] ^ wanted | rows[y]) >> 7 & inside;
        rows[y] |= chosen * u64::from(Tile::to_byte(Some(tile)));
        place |= chosen << y;
    }
    // Writing one byte would stall the next move, which reads it as part of a word.
    write(rows, cells);
    set_bits(place).next().map(|bit| Point { x: bit / 8, y: bit % 8 })
}
