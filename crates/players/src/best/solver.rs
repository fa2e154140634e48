//! The exact risk of losing a formation's endgame, by recursion over positions after a move.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use gridworks_game2048::{Board4, Direction};

use super::formation::{Cells, Formation};
use crate::search::Position;

/// The table holds the square root of each risk, times this, plus one so that 0 can mean unknown.
/// The root keeps apart risks of 0.0001 and 0.0002, which a hundred endgames in a game add up.
const SCALE: f32 = (u16::MAX - 1) as f32;

/// Tiles for frozen cells, in a likely order. No neighbours are equal, and no free tile gets so large.
const PLACEHOLDERS: [u64; 12] = [15, 14, 13, 12, 12, 11, 10, 11, 11, 10, 11, 10];

pub(super) struct Solver {
    pub(super) formation: &'static Formation,
    /// The nibbles of the frozen cells, and the tiles that stand in for theirs.
    frozen: u64,
    placeholders: u64,
    /// Threads that race to an entry find the same value, so they need no lock.
    risks: Vec<AtomicU16>,
}

impl Solver {
    pub(super) fn new(formation: &'static Formation) -> Self {
        let (mut frozen, mut placeholders) = (0, 0);
        for cell in (0..16).filter(|&cell| formation.is_frozen(cell)) {
            frozen |= 0xf << (4 * cell);
            placeholders |= PLACEHOLDERS[cell] << (4 * cell);
        }
        let risks = (0..formation.count()).map(|_| AtomicU16::new(0)).collect();
        Self { formation, frozen, placeholders, risks }
    }

    /// The free cells of `cells`, with placeholders in the frozen ones.
    pub(super) fn board(&self, cells: &Cells) -> Board4 {
        let nibbles = cells.iter().rev().fold(0, |word, &cell| word << 4 | u64::from(cell & 0xf));
        Board4::from_nibbles(nibbles & !self.frozen | self.placeholders)
    }

    /// The move least likely to lose, if its chance is one that the formation takes.
    pub(super) fn best_move(&self, cells: &Cells) -> Option<Direction> {
        let moves = Direction::ALL.into_iter().zip(self.risks(&self.board(cells)));
        let (direction, risk) = moves.min_by(|a, b| a.1.total_cmp(&b.1))?;
        self.formation.accepts(risk).then_some(direction)
    }

    /// The chance of losing after each move, in `LURD` order.
    pub(super) fn risks(&self, board: &Board4) -> [f32; 4] {
        Direction::ALL.map(|direction| board.moved(direction).map_or(1.0, |it| self.after_move(it)))
    }

    /// Moving a frozen tile loses, and so does passing a cap.
    fn after_move(&self, board: Board4) -> f32 {
        if board.to_nibbles().is_none_or(|nibbles| nibbles & self.frozen != self.placeholders) {
            return 1.0;
        }
        let cells = board.exponents();
        if !self.formation.is_within(&cells, &self.formation.caps) {
            return 1.0;
        }
        let entry = &self.risks[self.formation.number(&cells) as usize];
        if entry.load(Relaxed) == 0 {
            let mut risk = 0.0;
            if !self.formation.is_won(&cells, 0) {
                board.for_each_spawn(|spawned, chance| {
                    risk += chance as f32 * self.risks(spawned).into_iter().fold(1.0, f32::min);
                });
            }
            entry.store((risk.min(1.0).sqrt() * SCALE).round() as u16 + 1, Relaxed);
        }
        let root = f32::from(entry.load(Relaxed) - 1) / SCALE;
        root * root
    }
}

#[cfg(test)]
mod tests {
    use gridworks_game2048::{Board, Tile};

    use super::*;

    /// Three frozen rows, and a last one in which to get a 16 and an 8 side by side.
    const ONE_ROW: Formation = Formation {
        caps: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 4, 4, 3],
        wins: &[&[(12, 4), (13, 3)]],
        least_chance: 0.0,
        applies: |_| true,
    };

    /// Tries every line of play on the plain board, remembering nothing.
    fn brute_force(board: &Board, direction: Direction) -> f64 {
        let Some(slid) = board.moved(direction) else { return 1.0 };
        let row = slid.grid().row(3).unwrap().iter().map(|cell| cell.map_or(0, Tile::exponent));
        let row: Vec<u8> = row.collect();
        let frozen = |board: &Board| board.grid().as_slice()[..12].to_vec();
        if frozen(&slid) != frozen(board) || row.iter().any(|&cell| cell > 4) || row[3] > 3 {
            return 1.0;
        }
        let mut risk = 0.0;
        if row[..2] != [4, 3] {
            slid.for_each_spawn(|spawned, chance| {
                let risks = Direction::ALL.map(|direction| brute_force(spawned, direction));
                risk += chance * risks.into_iter().fold(1.0, f64::min);
            });
        }
        risk
    }

    #[test]
    fn the_solver_agrees_with_brute_force() {
        let (solver, mut undecided) = (Solver::new(&ONE_ROW), 0);
        for cells in (0..ONE_ROW.count()).map(|number| ONE_ROW.cells(number as u32)) {
            let board = solver.board(&cells);
            if cells.iter().map(|&cell| 1 << cell & !1).sum::<u32>() < 16 {
                continue;
            }
            let expected = Direction::ALL.map(|direction| brute_force(&board.into(), direction));
            for (risk, expected) in solver.risks(&board).into_iter().zip(expected) {
                assert!((f64::from(risk) - expected).abs() < 1e-3, "{board:?}: {risk}, {expected}");
                undecided += usize::from(0.01 < expected && expected < 0.99);
            }
            let least = expected.into_iter().fold(1.0, f64::min);
            let chosen = solver.best_move(&cells).map_or(1.0, |best| expected[best as usize]);
            assert!(chosen - least < 1e-3);
        }
        assert!(undecided > 20, "{undecided}");
    }
}
