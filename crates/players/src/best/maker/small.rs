//! Solves the whole game on a small board, and keeps the positions that good play meets most.

use std::mem;

use gridworks_game2048::{Board4, Direction, Spawn};
use indicatif::ProgressBar;
use rustc_hash::FxHashMap;

use crate::best::{page::Page, small::Small};

/// Each other move is followed too, with this share of the best one's visits, so that the book
/// also knows the boards of a person who slips.
const SLIPS: f64 = 0.002;

/// A board is the nibbles of a [`Board4`], with the small board in its top left corner.
struct Solver {
    width: usize,
    height: usize,
    /// Where the nibble of each cell starts.
    cells: Vec<usize>,
    /// The mean of the points still to come, after a move and before its spawn.
    values: FxHashMap<u64, f32>,
}

/// How many sums a board's tiles can have.
pub(super) fn layer_count(small: &Small) -> usize {
    2 << small.size.area()
}

/// The page of the positions that come up in at least `least_visits` of all games.
pub(super) fn page(small: &Small, least_visits: f64, progress: &ProgressBar) -> Page {
    let (width, height) = (small.size.width(), small.size.height());
    let cells = (0..16).filter(|cell| cell % 4 < width && cell / 4 < height).map(|cell| 4 * cell);
    let mut solver = Solver { width, height, cells: cells.collect(), values: FxHashMap::default() };

    // As in `flow`, a position is met once, with all its visits, if they are taken by their sums.
    let mut layers = vec![FxHashMap::<u64, f64>::default(); layer_count(small) + 2];
    let spawn = |layers: &mut [FxHashMap<u64, f64>], solver: &Solver, slid, visits: f64| {
        for (board, chance) in solver.spawns(slid) {
            let layer: usize = solver.exponents(board).map(|tile| 1 << tile >> 1).sum();
            *layers[layer].entry(solver.highest_image(board)).or_default() += visits * chance;
        }
    };
    for (board, chance) in solver.spawns(0) {
        spawn(&mut layers, &solver, board, chance);
    }
    let mut entries = Vec::new();
    for layer in 0..layer_count(small) {
        let mut visited: Vec<(u64, f64)> = mem::take(&mut layers[layer]).into_iter().collect();
        visited.retain(|&(_, visits)| visits >= least_visits);
        // Sums of floats depend on their order, which must not depend on the hash.
        visited.sort_unstable_by_key(|&(board, _)| board);
        for (board, visits) in visited {
            let Some((best, _)) = solver.best_move(board) else { continue };
            let mut choices = 0;
            for direction in Direction::ALL {
                let Some((slid, _)) = solver.moved(board, direction) else { continue };
                let share = if direction == best { 1.0 } else { SLIPS };
                spawn(&mut layers, &solver, slid, visits * share);
                choices += 1;
            }
            if choices > 1 {
                entries.extend(small.number(solver.exponents(board)).map(|number| (number, best)));
            }
        }
        progress.inc(1);
    }
    entries.into_iter().collect()
}

impl Solver {
    /// The move with the most points to come, and their mean.
    fn best_move(&mut self, board: u64) -> Option<(Direction, f32)> {
        let valued = Direction::ALL.into_iter().filter_map(|direction| {
            let (slid, points) = self.moved(board, direction)?;
            Some((direction, points as f32 + self.value(slid)))
        });
        valued.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn value(&mut self, slid: u64) -> f32 {
        let slid = self.highest_image(slid);
        if let Some(&known) = self.values.get(&slid) {
            return known;
        }
        let mut mean = 0.0;
        for (board, chance) in self.spawns(slid) {
            mean += chance as f32 * self.best_move(board).map_or(0.0, |(_, value)| value);
        }
        self.values.insert(slid, mean);
        mean
    }

    fn exponents(&self, board: u64) -> impl DoubleEndedIterator<Item = u8> {
        self.cells.iter().map(move |cell| (board >> cell & 0xf) as u8)
    }

    fn spawns(&self, slid: u64) -> Vec<(u64, f64)> {
        let empty = || self.cells.iter().filter(|&cell| slid >> cell & 0xf == 0);
        let count = empty().count() as f64;
        let tiles = [(1, 1.0 - Spawn::CHANCE_OF_FOUR), (2, Spawn::CHANCE_OF_FOUR)];
        let at =
            |cell| tiles.map(|(tile, chance): (u64, f64)| (slid | tile << cell, chance / count));
        empty().flat_map(at).collect()
    }

    fn moved(&self, board: u64, direction: Direction) -> Option<(u64, u32)> {
        let mut slid = Board4::from_nibbles(board);
        let points = slid.slide(direction);
        let slid = match direction {
            Direction::Left | Direction::Up => slid.to_nibbles()?,
            Direction::Right => self.back_from_the_right(slid.to_nibbles()?),
            Direction::Down => self.back_from_the_bottom(slid.to_nibbles()?),
        };
        (slid != board).then_some((slid, points))
    }

    fn back_from_the_right(&self, board: u64) -> u64 {
        board >> (4 * (4 - self.width))
    }

    fn back_from_the_bottom(&self, board: u64) -> u64 {
        board >> (16 * (4 - self.height))
    }

    /// Of the boards that turning and mirroring make of this one, that with the highest number.
    fn highest_image(&self, board: u64) -> u64 {
        // Trades the neighbouring runs of `bits` bits, of which `mask` has the lower ones.
        let trade = |word: u64, mask: u64, bits: u32| (word & mask) << bits | word >> bits & mask;
        let mirrored = trade(trade(board, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8);
        let mirrored = self.back_from_the_right(mirrored);
        let flipped = |board: u64| {
            self.back_from_the_bottom(trade(board.rotate_left(32), 0x0000_ffff_0000_ffff, 16))
        };
        let transposed = |board: u64| {
            let image = Board4::from_nibbles(board).transposed().to_nibbles();
            image.filter(|_| self.width == self.height).unwrap_or(board)
        };
        let images = [board, mirrored, flipped(board), flipped(mirrored)];
        images.into_iter().fold(0, |highest, image| highest.max(image).max(transposed(image)))
    }
}
