//! The last spawn and move of a 4x4 search, which is where nearly all of its time goes.
//!
//! A spawn changes one row and one column. So each of the four moves is made once, without the
//! spawn, and for each spawn only that one line is replaced. Nothing here branches on the board.
//! It makes a search about twice as fast as the plain loop, which a test holds it equal to.

use std::array;

use gridworks_game2048::{Board4, Direction, Point, Spawn};

use crate::search::Lines;

/// The first nibble of each row.
const FIRST_COLUMN: u64 = 0x000f_000f_000f_000f;

/// A line slid towards its start, and towards its end.
#[derive(Clone, Copy, Default)]
struct Slid {
    /// The two results as the first two columns of a board. Its third column starts with whether
    /// the first moved, and its fourth with whether the second did.
    columns: u64,
    values: [i32; 2],
}

/// The value of each line, and each line after both of its moves.
#[derive(Clone, Copy)]
pub(super) struct Tables {
    pub(super) lines: &'static Lines,
    slid: &'static [Slid; 1 << 16],
}

impl Tables {
    /// The table is never freed, so make it once.
    pub(super) fn new(lines: &'static Lines) -> Self {
        let slid: Vec<Slid> = (0..=u16::MAX).map(|line| Slid::new(line, lines)).collect();
        Self { lines, slid: slid.leak().as_array().expect("there is an entry for each line") }
    }
}

impl Slid {
    fn new(line: u16, lines: &Lines) -> Self {
        let (board, mut slid) = (Board4::from_nibbles(line.into()), Self::default());
        for (side, direction) in [Direction::Left, Direction::Right].into_iter().enumerate() {
            let after = board.slid(direction);
            // A line that makes 65536 is never looked up.
            let column = after.transposed().to_nibbles().unwrap_or(0);
            slid.columns |= column << (4 * side) | u64::from(after != board) << (8 + 4 * side);
            slid.values[side] = lines.rows(after.to_nibbles().unwrap_or(0));
        }
        slid
    }

    #[inline(always)]
    fn column(self, side: usize) -> u64 {
        self.columns >> (4 * side) & FIRST_COLUMN
    }

    #[inline(always)]
    fn moved(self, side: usize) -> u64 {
        self.columns >> (8 + 4 * side) & 1
    }
}

/// The two moves along the rows of a board.
struct Axis {
    rows: u64,
    lines: [Slid; 4],
    /// For each move: the transposed result, the value of its rows, and how many of them moved.
    totals: [(u64, i32, u64); 2],
}

impl Axis {
    #[inline(always)]
    fn new(table: &[Slid; 1 << 16], rows: u64) -> Self {
        let lines: [Slid; 4] = array::from_fn(|y| table[usize::from((rows >> (16 * y)) as u16)]);
        let mut totals = [(0, 0, 0); 2];
        for (side, (columns, value, moved)) in totals.iter_mut().enumerate() {
            for (y, line) in lines.into_iter().enumerate() {
                *columns |= line.column(side) << (4 * y);
                *value += line.values[side];
                *moved += line.moved(side);
            }
        }
        Self { rows, lines, totals }
    }

    /// Raises `best` to the value of the better move, after a 2 and after a 4 at `x`, `y`.
    #[inline(always)]
    fn improve(&self, tables: Tables, x: usize, y: usize, best: &mut [i32; 2]) {
        let (row, old) = ((self.rows >> (16 * y)) as u16, self.lines[y]);
        let spawned = [1, 2].map(|tile: u16| tables.slid[usize::from(row | tile << (4 * x))]);
        for (side, (columns, value, moved)) in self.totals.into_iter().enumerate() {
            for (best, new) in best.iter_mut().zip(spawned) {
                let columns = columns ^ (old.column(side) ^ new.column(side)) << (4 * y);
                let value =
                    value - old.values[side] + new.values[side] + tables.lines.rows(columns);
                let is_legal = moved + new.moved(side) != old.moved(side);
                *best = (*best).max(std::hint::select_unpredictable(is_legal, value, i32::MIN));
            }
        }
    }
}

/// The average over the spawns of the best move's value. None if a move could pass 32768.
#[inline]
pub(super) fn average(tables: Tables, board: Board4, lost_value: f64) -> Option<f64> {
    let (rows, columns) = (board.to_nibbles()?, board.transposed().to_nibbles()?);
    let tiles_of_32768 = rows & rows >> 1 & rows >> 2 & rows >> 3 & 0x1111_1111_1111_1111;
    let has_two = tiles_of_32768 & tiles_of_32768.wrapping_sub(1) != 0;
    if has_two {
        return None;
    }
    let (across, down) = (Axis::new(tables.slid, rows), Axis::new(tables.slid, columns));
    let (mut sums, mut cells) = ([0i64; 2], 0);
    for Point { x, y } in board.empty_cells() {
        let mut best = [lost_value as i32; 2];
        across.improve(tables, x, y, &mut best);
        down.improve(tables, y, x, &mut best);
        sums = [sums[0] + i64::from(best[0]), sums[1] + i64::from(best[1])];
        cells += 1;
    }
    let four = Spawn::CHANCE_OF_FOUR;
    Some(((1.0 - four) * sums[0] as f64 + four * sums[1] as f64) / f64::from(cells))
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::{Game, Size};

    use super::*;
    use crate::search::Position;

    #[test]
    fn it_equals_the_plain_loop() {
        let (tables, mut compared) = (Tables::new(Box::leak(Box::new(Lines::new(12.0)))), 0);
        let rows = |board: Board4| tables.lines.rows(board.to_nibbles().unwrap());
        let value = |board: Board4| f64::from(rows(board) + rows(board.transposed()));
        for seed in 0..20 {
            let mut game = Game::new(Size::of::<4, 4>(), seed).unwrap();
            while let Some(direction) = game.random_move() {
                let board = Board4::try_from(game.board()).unwrap().slid(direction);
                let mut plain = 0.0;
                board.for_each_spawn(|spawned, chance| {
                    let slid = Direction::ALL.iter().filter_map(|&it| spawned.moved(it));
                    plain += chance * slid.map(value).fold(-9000.0, f64::max);
                });
                assert!((average(tables, board, -9000.0).unwrap() - plain).abs() < 1e-6);
                game.play(direction).unwrap();
                compared += 1;
            }
        }
        assert!(compared > 1000);
        assert!(average(tables, Board4::from_nibbles(0xf00e), 0.0).is_some());
        assert!(average(tables, Board4::from_nibbles(0xf00f), 0.0).is_none());
    }
}
