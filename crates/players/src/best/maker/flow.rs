//! Chooses a formation's page of the book, by following how often each position comes up.
//!
//! Every move adds 2 or 4 to the tiles, so positions can be taken in the order of their sums, and
//! each is met once, with all the visits that flow into it. It earns a place if its visits times
//! the harm of leaving it to the search reach a price. Its visits then flow on along the solver's
//! move, and otherwise mostly along the search's, so the page also covers where its own gaps lead.

use gridworks_game2048::{Board4, Direction};

use crate::{
    Depth, Expectimax,
    best::{book::Page, formation::Cells, solver::Solver},
    search::Position,
};

/// The share of visits that is left after each move, since a real endgame often ends early.
pub(super) const STAYING: f32 = 63.0 / 64.0;
/// What any gap costs, by letting play drift from where the book is dense.
const DRIFT: f32 = 3e-5;
/// A lost endgame is not always a lost game, so no mistake counts for more than this.
const WORST_HARM: f32 = 0.1;
/// How often the real search is taken to agree with the shallow one that stands in for it here.
const AGREEMENT: f32 = 0.8;
/// Visits are followed while they are worth this many times the price.
const LEAST_VISITS: f32 = 100.0;

struct Flow<'a> {
    solver: &'a Solver,
    visits: Vec<f32>,
    /// The numbers of the positions that have visits, for each half of a sum of tiles.
    layers: Vec<Vec<u32>>,
}

impl Flow<'_> {
    fn visit(&mut self, cells: &Cells, visits: f32) {
        let formation = self.solver.formation;
        let number = formation.number(cells);
        if self.visits[number as usize] == 0.0 {
            let free = (0..16).filter(|&cell| !formation.is_frozen(cell));
            self.layers[free.map(|cell| 1 << cells[cell] >> 1).sum::<usize>()].push(number);
        }
        self.visits[number as usize] += visits;
    }

    fn follow(&mut self, board: Board4, direction: Direction, visits: f32) {
        let (slid, formation) = (board.slide(direction).0, self.solver.formation);
        if !formation.is_won(&slid.exponents(), 0) {
            slid.for_each_spawn(|spawned, chance| {
                self.visit(&spawned.exponents(), STAYING * visits * chance as f32);
            });
        }
    }
}

/// The page for visits that start at `sources`, when a place in it costs `price`.
pub(super) fn page(solver: &Solver, sources: &[(Cells, f32)], price: f32) -> Page {
    let formation = solver.formation;
    let most = formation.caps.iter().map(|&cap| 1 << cap).sum::<usize>();
    let mut flow =
        Flow { solver, visits: vec![0.0; formation.count()], layers: vec![Vec::new(); most] };
    sources.iter().for_each(|(cells, visits)| flow.visit(cells, *visits));

    let (mut stand_in, mut entries) = (Expectimax::new(Depth(2)), Vec::new());
    for layer in 0..most {
        let mut numbers = std::mem::take(&mut flow.layers[layer]);
        numbers.sort_unstable();
        for number in numbers {
            let visits = flow.visits[number as usize];
            if visits * WORST_HARM < price {
                continue;
            }
            let board = solver.board(&formation.cells(number));
            let risks = solver.risks(&board);
            let risk = |direction: Direction| risks[direction as usize];
            let mut ranked = Direction::ALL;
            ranked.sort_by(|&a, &b| risk(a).total_cmp(&risk(b)));
            let [best, second, ..] = ranked;
            if !formation.accepts(risk(best)) {
                continue;
            }
            let searched = stand_in.advise_packed(board).best().unwrap_or(best);
            // Where the search disagrees with its stand-in, it plays one of the two best moves.
            let runner_up = if risk(second) < 1.0 { second } else { best };
            let other = if searched == best { runner_up } else { best };
            let unaided = [(searched, AGREEMENT), (other, 1.0 - AGREEMENT)];
            let harm =
                unaided.iter().map(|&(it, share)| share * (risk(it) - risk(best)).min(WORST_HARM));
            let is_kept = visits * (DRIFT + harm.sum::<f32>()) >= price;
            if is_kept {
                entries.push((number, best));
            }
            let aided = [(best, 1.0)];
            for &(direction, share) in if is_kept { &aided[..] } else { &unaided } {
                if risk(direction) < 1.0 && visits * share >= LEAST_VISITS * price {
                    flow.follow(board, direction, visits * share);
                }
            }
        }
    }
    entries.sort_unstable();
    let (numbers, moves) = entries.into_iter().unzip();
    Page { numbers, moves }
}
