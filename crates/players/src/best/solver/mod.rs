//! The exact risk of losing a formation's endgame, from each position after a move.
//!
//! A spawn adds 2 or 4 to the sum of the tiles, and a move leaves it alone. So the positions fall
//! into layers by their sum, and each leads only to the next two. They are listed layer by layer
//! from the start, and then valued in the opposite order. Only positions that can come about are
//! held, which is about one in a hundred of those that have a number.

mod rules;

use gridworks_game2048::{
    Board4,
    Direction::{self, Down, Left, Right, Up},
    Spawn,
};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::formation::TARGET_CELL;
use crate::search::Position;
pub(super) use rules::Rules;

/// An entry is a position's number above this many bits of its risk.
const RISK_BITS: u32 = 24;
const RISK_MASK: u64 = (1 << RISK_BITS) - 1;
/// How many positions one thread takes at a time.
const CHUNK: usize = 1 << 15;

/// Entries hold the square root of a risk. That keeps apart the smallest risks, which the hundred
/// endgames of a game add up.
fn bits_of(risk: f32) -> u64 {
    (risk.min(1.0).sqrt() * RISK_MASK as f32) as u64
}

fn risk_in(entry: u64) -> f32 {
    ((entry & RISK_MASK) as f32 / RISK_MASK as f32).powi(2)
}

/// Written out, so that each move is compiled for its own direction.
#[inline(always)]
fn moves(board: &Board4) -> [Option<Board4>; 4] {
    [board.moved(Left), board.moved(Up), board.moved(Right), board.moved(Down)]
}

/// Each layer's entries, in order.
pub(super) type Layers = Vec<Vec<u64>>;

pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) layers: Layers,
}

impl Table {
    /// The chance of losing after each move, in `LURD` order. Leaving the formation counts as losing.
    pub(super) fn risks(&self, board: &Board4) -> [f32; 4] {
        let layer = self.layers.get(self.rules.layer(*board)).map_or(&[][..], Vec::as_slice);
        risks(&self.rules, board, |number| {
            let place = layer.binary_search_by_key(&number, |entry| entry >> RISK_BITS).ok()?;
            Some(risk_in(layer[place]))
        })
    }

    /// The moves that have these risks, safest first. None if even that one is not worth playing.
    pub(super) fn ranked(&self, risks: [f32; 4]) -> Option<[Direction; 4]> {
        let mut ranked = Direction::ALL;
        ranked.sort_by(|&a, &b| risks[a as usize].total_cmp(&risks[b as usize]));
        let limit = f32::from(self.rules.formation.max_risk) / 100.0;
        (risks[ranked[0] as usize] < limit).then_some(ranked)
    }
}

/// Solves a formation. `passed_layer` is called twice for each layer.
pub(super) fn solve(rules: &Rules, passed_layer: impl Fn()) -> Layers {
    let mut layers = list_positions(rules, &passed_layer);
    // The risks in the next layer, and in the one after it.
    let mut later = [FxHashMap::default(), FxHashMap::default()];
    for layer in layers.iter_mut().rev() {
        layer.par_iter_mut().for_each(|entry| {
            *entry |= bits_of(risk_after(rules, rules.board(*entry >> RISK_BITS), &later));
        });
        later.swap(0, 1);
        later[0] = layer.iter().map(|&entry| (entry >> RISK_BITS, risk_in(entry))).collect();
        passed_layer();
    }
    layers
}

fn list_positions(rules: &Rules, passed_layer: impl Fn()) -> Layers {
    let mut start = [0; 16];
    start[TARGET_CELL] = rules.formation.first;
    let start = rules.formation.number(&start);
    let mut layers = vec![Vec::new(); rules.layer_count() + 2];
    layers[rules.layer(rules.board(start))].push(start << RISK_BITS);
    for index in 0..rules.layer_count() {
        let layer = &mut layers[index];
        layer.par_sort_unstable();
        layer.dedup();
        layer.shrink_to_fit();
        let found: Vec<_> = layer.par_chunks(CHUNK).map(|chunk| successors(rules, chunk)).collect();
        for [after_two, after_four] in found {
            layers[index + 1].extend(after_two);
            layers[index + 2].extend(after_four);
        }
        passed_layer();
    }
    layers.truncate(rules.layer_count());
    layers
}

/// The entries that follow these after a spawn of 2 and a move, and after one of 4 and a move.
fn successors(rules: &Rules, entries: &[u64]) -> [Vec<u64>; 2] {
    let mut found = [FxHashSet::default(), FxHashSet::default()];
    let boards = entries.iter().map(|entry| rules.board(entry >> RISK_BITS));
    for board in boards.filter(|&board| !rules.is_won(board)) {
        for spawned in board.empty_cells().filter_map(|cell| board.spawns_at(cell)) {
            for (spawned, found) in spawned.iter().zip(&mut found) {
                for number in moves(spawned).into_iter().filter_map(|slid| rules.number(slid?)) {
                    found.insert(number);
                }
            }
        }
    }
    found.map(|numbers| numbers.into_iter().map(|number| number << RISK_BITS).collect())
}

fn risk_after(rules: &Rules, slid: Board4, later: &[FxHashMap<u64, f32>; 2]) -> f32 {
    const CHANCES: [f32; 2] = [1.0 - Spawn::CHANCE_OF_FOUR as f32, Spawn::CHANCE_OF_FOUR as f32];
    if rules.is_won(slid) {
        return 0.0;
    }
    let mut sum = 0.0;
    for spawned in slid.empty_cells().filter_map(|cell| slid.spawns_at(cell)) {
        for ((spawned, layer), chance) in spawned.iter().zip(later).zip(CHANCES) {
            let risks = risks(rules, spawned, |number| layer.get(&number).copied());
            sum += chance * risks.into_iter().fold(1.0, f32::min);
        }
    }
    sum / slid.empty_cells().len() as f32
}

/// The risk after each move, given the risks that are `known` by number.
#[inline(always)]
fn risks(rules: &Rules, board: &Board4, known: impl Fn(u64) -> Option<f32>) -> [f32; 4] {
    moves(board).map(|slid| slid.and_then(|slid| known(rules.number(slid)?)).unwrap_or(1.0))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use gridworks_game2048::Board;

    use super::*;
    use crate::best::formation::{Cells, Formation, X};

    const MAKE_8: Formation = Formation {
        caps: [X, X, X, 1, X, X, 3, 2, 1, 1, 2, 1, 1, 1, 1, 1],
        first: 0,
        max_disorder: 0,
        max_risk: 100,
    };

    fn cells(board: &Board) -> Cells {
        Board4::try_from(board).unwrap().exponents()
    }

    /// Tries every line of play on the plain board.
    fn plain_risk(board: &Board, direction: Direction, known: &mut HashMap<Board, f64>) -> f64 {
        let Some(slid) = board.moved(direction) else { return 1.0 };
        let (before, after) = (cells(board), cells(&slid));
        let fits = |cell: usize| match MAKE_8.caps[cell] {
            X => after[cell] == before[cell],
            cap => after[cell] <= cap,
        };
        if !(0..16).all(fits) {
            return 1.0;
        }
        if after[6] < 3 && !known.contains_key(&slid) {
            let mut risk = 0.0;
            slid.for_each_spawn(|spawned, chance| {
                let risks = Direction::ALL.map(|direction| plain_risk(spawned, direction, known));
                risk += chance * risks.into_iter().fold(1.0, f64::min);
            });
            known.insert(slid.clone(), risk);
        }
        known.get(&slid).copied().unwrap_or(0.0)
    }

    #[test]
    fn the_solver_agrees_with_a_plain_search() {
        let rules = Rules::new(&MAKE_8);
        let table = Table { layers: solve(&rules, || {}), rules };
        let (mut known, mut undecided) = (HashMap::new(), 0);
        let boards = table.layers.iter().flatten().map(|it| table.rules.board(it >> RISK_BITS));
        for slid in boards.filter(|&board| !table.rules.is_won(board)) {
            slid.for_each_spawn(|board, _| {
                for (direction, risk) in Direction::ALL.into_iter().zip(table.risks(board)) {
                    let expected = plain_risk(&Board::from(*board), direction, &mut known);
                    assert!((f64::from(risk) - expected).abs() < 1e-4, "{board:?}: {direction}");
                    undecided += usize::from(0.01 < expected && expected < 0.99);
                }
                let risks = table.risks(board);
                let chosen = table.ranked(risks).map_or(1.0, |[best, ..]| risks[best as usize]);
                assert!(risks.iter().all(|&risk| chosen <= risk), "{board:?}");
            });
        }
        assert!(undecided > 400, "{undecided}");
    }
}
