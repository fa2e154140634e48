//! Makes the book: solves the formations, plays games to see where their endgames start, and lets
//! [`flow`] choose the positions. The result is the same on any number of threads.

mod flow;

use std::{ops::ControlFlow, sync::Mutex, thread};

use gridworks_game2048::{Board4, Game};

use super::{
    book::Book,
    formation::{Cells, FORMATIONS, first_move},
    solver::Solver,
};
use crate::{Advice, Depth, Expectimax, Player, Run, RunError};

const SEED: u64 = 1;
const GAMES: u64 = 300;
/// The games only lead to the endgames, so a shallow search will do.
const DEPTH: Depth = Depth(3);
/// What a place in the book costs at first. It rises until the book fits.
const FIRST_PRICE: f32 = 5e-7;
const MAX_BYTES: usize = 5_000_000;

/// How much a position counts. The endgames for a 256 and a 512 behind six frozen tiles are rare in
/// shallow games, but deep games are lost in them.
fn importance(formation: usize, cells: &Cells) -> f32 {
    match (formation, cells[4].min(cells[5]).min(cells[6])) {
        (1, 9) => 10.0,
        (1, 8) => 3.0,
        _ => 1.0,
    }
}

/// For each formation, the positions that came up in play.
type Sightings = [Vec<Cells>; 2];

/// Notes each endgame that it meets. It leaves one stretch of moves in four to the search, as a
/// book with gaps does.
struct Explorer<'a> {
    solvers: &'a [Solver; 2],
    sightings: &'a Mutex<Sightings>,
    search: Expectimax,
}

impl Player for Explorer<'_> {
    fn advise(&mut self, game: &Game) -> Advice {
        let solve = |formation: usize, cells: &Cells| {
            let best = self.solvers[formation].best_move(cells)?;
            self.sightings.lock().ok()?[formation].push(*cells);
            Some(best)
        };
        let solved = Board4::try_from(game.board()).ok().and_then(|board| first_move(board, solve));
        let is_wandering = game.seed().game.is_multiple_of(2) && game.moves() % 64 < 16;
        match solved {
            Some(_) if !is_wandering => Advice::choosing(solved, game),
            _ => self.search.advise(game),
        }
    }
}

fn explore(solvers: &[Solver; 2]) -> Result<Sightings, RunError> {
    let sightings = Mutex::default();
    let explorer = || Explorer { solvers, sightings: &sightings, search: Expectimax::new(DEPTH) };
    Run::new(SEED, 0..GAMES).play(explorer, |_, _| ControlFlow::Continue(()))?;
    let mut sightings: Sightings = sightings.into_inner().expect("no explorer panicked");
    // Sums of floats depend on their order, which must not depend on the threads.
    sightings.iter_mut().for_each(|seen| seen.sort_unstable());
    Ok(sightings)
}

fn choose(solvers: &[Solver; 2], sightings: &Sightings, price: f32) -> Book {
    let page = |formation: usize| {
        let source = |cells: &Cells| (*cells, (1.0 - flow::STAYING) * importance(formation, cells));
        let sources: Vec<(Cells, f32)> = sightings[formation].iter().map(source).collect();
        flow::page(&solvers[formation], &sources, price)
    };
    thread::scope(|scope| {
        let first = scope.spawn(|| page(0));
        let second = page(1);
        Book([first.join().expect("choosing a page does not panic"), second])
    })
}

/// Returns the bytes of the book.
///
/// # Errors
/// If no thread can be started.
pub fn make_book() -> Result<Vec<u8>, RunError> {
    let solvers = FORMATIONS.map(Solver::new);
    let (sightings, mut price) = (explore(&solvers)?, FIRST_PRICE);
    loop {
        let book = choose(&solvers, &sightings, price).encode();
        if book.len() <= MAX_BYTES {
            return Ok(book);
        }
        price *= 1.25;
    }
}
