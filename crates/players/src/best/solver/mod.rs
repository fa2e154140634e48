//! The exact risk of losing a formation's endgame, from each position after a move.
//!
//! A spawn adds 2 or 4 to the sum of the tiles, and a move leaves it alone. So the positions fall
//! into layers by their sum, and each leads only to the next two. Those that can come about are
//! marked layer by layer from the start, and then valued in the opposite order.

mod layer;
mod places;
mod rules;

use gridworks_game2048::{
    Board4,
    Direction::{self, Down, Left, Right, Up},
    Spawn,
};
use rayon::prelude::*;

use super::formation::TARGET_CELL;
use crate::search::Position;
use layer::{Layer, Risk};
use places::{Place, Places};
pub(super) use rules::Rules;

/// Written out, so that each move is compiled for its own direction.
#[inline(always)]
fn moves(board: &Board4) -> [Option<Board4>; 4] {
    [board.moved(Left), board.moved(Up), board.moved(Right), board.moved(Down)]
}

pub(super) struct Table {
    pub(super) rules: Rules,
    places: Places,
    layers: Vec<Layer>,
}

impl Table {
    /// Solves a formation. `passed_layer` is called twice for each layer.
    pub(super) fn solve(rules: Rules, passed_layer: impl Fn()) -> Self {
        let (count, places) = (rules.layer_count(), Places::new(&rules));
        let layers = (0..count).map(|layer| Layer::new(places.count(layer))).collect();
        let mut table = Self { rules, places, layers };

        let mut start = [0; 16];
        start[TARGET_CELL] = table.rules.formation.first;
        table.mark(table.rules.board(table.rules.formation.number(&start)));
        for layer in 0..count {
            for slid in table.boards(layer) {
                table.mark_successors(slid);
            }
            passed_layer();
        }
        for layer in (0..count).rev() {
            let boards = table.boards(layer).into_par_iter();
            let risks = boards.map(|slid| Risk::new(table.risk_after(slid))).collect();
            table.layers[layer].set_risks(risks);
            passed_layer();
        }
        table
    }

    /// The chance of losing after each move, in `LURD` order. Leaving the formation counts as losing.
    #[inline(always)]
    pub(super) fn risks(&self, board: &Board4) -> [f32; 4] {
        let risk = |slid: Option<Board4>| {
            let Place { layer, index } = self.place(slid?)?;
            self.layers[layer].risk(index)
        };
        let [left, up, right, down] = moves(board);
        [risk(left), risk(up), risk(right), risk(down)].map(|risk| risk.unwrap_or(1.0))
    }

    /// The moves that have these risks, safest first. None if even that one is not worth playing.
    pub(super) fn ranked(&self, risks: [f32; 4]) -> Option<[Direction; 4]> {
        let mut ranked = Direction::ALL;
        ranked.sort_by(|&a, &b| risks[a as usize].total_cmp(&risks[b as usize]));
        let limit = f32::from(self.rules.formation.max_risk) / 100.0;
        (risks[ranked[0] as usize] < limit).then_some(ranked)
    }

    #[inline(always)]
    fn place(&self, slid: Board4) -> Option<Place> {
        self.places.place(self.rules.number(slid)?)
    }

    /// The marked positions of a layer, in order.
    fn boards(&self, layer: usize) -> Vec<Board4> {
        let places = self.layers[layer].marked().map(|index| Place { layer, index });
        places.map(|place| self.places.board(place)).collect()
    }

    #[inline(always)]
    fn mark(&mut self, slid: Board4) {
        if let Some(Place { layer, index }) = self.place(slid) {
            self.layers[layer].mark(index);
        }
    }

    fn mark_successors(&mut self, slid: Board4) {
        if !self.rules.is_won(slid) {
            slid.for_each_spawn(|spawned, _| {
                moves(spawned).into_iter().flatten().for_each(|next| self.mark(next));
            });
        }
    }

    fn risk_after(&self, slid: Board4) -> f32 {
        const CHANCES: [f32; 2] =
            [1.0 - Spawn::CHANCE_OF_FOUR as f32, Spawn::CHANCE_OF_FOUR as f32];
        if self.rules.is_won(slid) {
            return 0.0;
        }
        let mut sum = 0.0;
        for spawned in slid.empty_cells().filter_map(|cell| slid.spawns_at(cell)) {
            for (spawned, chance) in spawned.iter().zip(CHANCES) {
                sum += chance * self.risks(spawned).into_iter().fold(1.0, f32::min);
            }
        }
        sum / slid.empty_cells().len() as f32
    }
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
        let table = Table::solve(Rules::new(&MAKE_8), || {});
        let (mut known, mut undecided) = (HashMap::new(), 0);
        let boards = (0..table.rules.layer_count()).flat_map(|layer| table.boards(layer));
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
