//! Makes the book: solves the formations, counts which of their positions come up in play, and
//! keeps the commonest. The result is the same on any number of threads.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed},
};

use gridworks_game2048::{Board4, Direction, Game, Seed};

use super::{
    book::Book,
    consult,
    formation::{Cells, FORMATIONS},
    solver::Solver,
};
use crate::{Advice, Depth, Expectimax, Player, Run, RunError};

const MAX_BYTES: usize = 4_950_000;
const GAMES_IN_A_ROUND: u64 = 200;
/// The games only lead to the fights, so a shallow search will do.
const DEPTH: Depth = Depth(3);
const ROLLOUT_MOVES: usize = 32;

/// How many roll-outs start from each position of a game. The fights for a 256 and a 512 behind
/// six frozen tiles are rare, but most games are lost in them.
fn rollouts(formation: usize, cells: &Cells) -> usize {
    match (formation, cells[4].min(cells[5]).min(cells[6])) {
        (1, 9) => 32,
        (1, 8) => 6,
        (1, _) => 2,
        _ => 1,
    }
}

struct Workshop {
    solvers: [Solver; 2],
    /// For each formation, how often each position has come up.
    visits: [Vec<AtomicU8>; 2],
    /// For each formation, the moves that it was asked for, and those that the book had.
    asked: [[AtomicU64; 2]; 2],
}

/// A position that has come up: its formation, its number, its move, and its claim to a place.
type Candidate = (u8, u32, Direction, u16);

impl Workshop {
    /// Plays on from `cells` by the solvers, counting each position, until the fight is over.
    fn roll_out(&self, cells: Cells, seed: Seed) -> Option<()> {
        let mut board = Board4::from_exponents(cells).ok()?;
        let mut dice = seed.run ^ seed.game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut roll = |sides: usize| {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            ((dice >> 32) as usize * sides) >> 32
        };
        for _ in 0..ROLLOUT_MOVES {
            let cells = board.exponents();
            let applying = (0..2).filter(|&formation| (FORMATIONS[formation].applies)(&cells));
            let (formation, direction) = applying
                .filter_map(|formation| {
                    Some((formation, self.solvers[formation].best_move(&cells)?))
                })
                .next()?;
            let visits = &self.visits[formation][FORMATIONS[formation].number(&cells) as usize];
            let _saturated = visits.fetch_update(Relaxed, Relaxed, |count| count.checked_add(1));
            let slid = board.slide(direction).0;
            let cell = slid.empty_cells().nth(roll(slid.empty_cells().len()))?;
            board = slid.spawns_at(cell)?[usize::from(roll(10) == 0)];
        }
        Some(())
    }

    fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for (formation, solver) in (0..).zip(&self.solvers) {
            for (number, visits) in (0u32..).zip(&self.visits[usize::from(formation)]) {
                let visits = u16::from(visits.load(Relaxed));
                if visits > 1
                    && let Some(direction) = solver.best_move(&solver.formation.cells(number))
                {
                    // Equal counts are ranked by a hash, so that the book can be cut at any size.
                    let claim = visits << 4 | (number.wrapping_mul(0x9e37_79b1) >> 28) as u16;
                    candidates.push((formation, number, direction, claim));
                }
            }
        }
        candidates
    }
}

/// The largest book of the best claims that fits.
fn fit(candidates: &[Candidate]) -> Book {
    let book = |least_claim: u16| {
        let mut book = Book::default();
        for &(formation, number, direction, _) in candidates.iter().filter(|it| it.3 >= least_claim)
        {
            book.0[usize::from(formation)].numbers.push(number);
            book.0[usize::from(formation)].moves.push(direction);
        }
        book
    };
    let claims: Vec<u16> = (0..1 << 9).collect();
    book(claims.partition_point(|&claim| book(claim).encode().len() > MAX_BYTES) as u16)
}

/// Plays by `book` if there is one, else by the solvers, and starts roll-outs as it goes.
struct Explorer<'a> {
    workshop: &'a Workshop,
    book: Option<&'a Book>,
    search: Expectimax,
}

impl Player for Explorer<'_> {
    fn advise(&mut self, game: &Game) -> Advice {
        let Ok(board) = Board4::try_from(game.board()) else { return self.search.advise(game) };
        let mut fight = None;
        let solved = consult(board, |formation, cells| {
            fight = Some((formation, *cells));
            self.workshop.solvers[formation].best_move(cells)
        });
        let chosen = self.book.map_or(solved, |book| book.consult(board));
        if let (Some(_), Some((formation, cells))) = (solved, fight) {
            let Seed { run, game: number } = game.seed();
            for rollout in 0..rollouts(formation, &cells) as u64 {
                let seed = Seed { run, game: number << 32 | game.moves() << 8 | rollout };
                self.workshop.roll_out(cells, seed);
            }
            self.workshop.asked[formation][0].fetch_add(1, Relaxed);
            self.workshop.asked[formation][1].fetch_add(chosen.is_some().into(), Relaxed);
        }
        if chosen.is_some() { Advice::choosing(chosen, game) } else { self.search.advise(game) }
    }
}

/// Returns the bytes of the book, and tells `report` how each round went.
///
/// The first round plays by the solvers. Each later one plays by the book so far, and so meets
/// the positions that follow the book's gaps.
///
/// # Errors
/// If no thread can be started.
pub fn make_book(mut report: impl FnMut(String)) -> Result<Vec<u8>, RunError> {
    let counters = |count: usize| (0..count).map(|_| AtomicU8::new(0)).collect();
    let workshop = Workshop {
        solvers: FORMATIONS.map(Solver::new),
        visits: FORMATIONS.map(|formation| counters(formation.count())),
        asked: Default::default(),
    };
    let mut book = None;
    for round in 1..=2 {
        let explorer = || Explorer {
            workshop: &workshop,
            book: book.as_ref(),
            search: Expectimax::new(DEPTH),
        };
        let run = Run::new(round, 0..GAMES_IN_A_ROUND);
        let summary = run.play(explorer, |_, _| ControlFlow::Continue(()))?;
        let found = workshop.asked.each_ref().map(|[asked, found]| {
            100.0 * found.swap(0, Relaxed) as f64 / asked.swap(0, Relaxed) as f64
        });
        let candidates = workshop.candidates();
        let fitted = book.insert(fit(&candidates));
        report(format!(
            "round {round}: mean score {:.0}, moves found {found:.1?}%, positions kept {:?}",
            summary.mean_score(),
            fitted.0.each_ref().map(|page| page.moves.len()),
        ));
    }
    Ok(book.unwrap_or_default().encode())
}
