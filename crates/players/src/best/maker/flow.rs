//! Chooses a formation's page of the book, by following how often each position comes up.
//!
//! Every move adds 2 or 4 to the tiles, so positions can be taken in the order of their sums, and
//! each is met once, with all the visits that flow into it. It earns a place if its visits times
//! the harm of leaving it to the search reach a price. Its visits then flow on along the solver's
//! move, and otherwise mostly along the search's, so the page also covers where its own gaps lead.

use gridworks_game2048::{Board4, Direction};
use indicatif::ProgressBar;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::{
    Depth, Expectimax,
    best::{page::Page, solver::Table},
    search::Position,
};

/// The share of visits that is left after each move, since a real endgame often ends early.
const STAYING: f32 = 63.0 / 64.0;
/// What any gap costs, by letting play drift from where the book is dense.
const DRIFT: f32 = 3e-5;
/// A lost endgame is not always a lost game, so no mistake counts for more than this.
const WORST_HARM: f32 = 0.1;
/// How often the real search is taken to agree with the shallow one that stands in for it here.
const AGREEMENT: f32 = 0.8;
/// Visits are followed while they are worth this many times the price.
const LEAST_VISITS: f32 = 100.0;
/// How many positions one thread takes at a time.
const CHUNK: usize = 1 << 10;

/// What is played in a position.
enum Choice {
    /// The position has a place in the book, with this move.
    Book(Direction),
    /// It is left to the search, which plays each move this share of the time.
    Search([(Direction, f32); 2]),
}

/// The page for the positions that were seen in play, when a place in it costs `price`.
pub(super) fn page(table: &Table, seen: &[Board4], price: f32, progress: &ProgressBar) -> Page {
    let rules = &table.rules;
    let mut layers = vec![FxHashMap::<Board4, f32>::default(); rules.layer_count() + 2];
    for &board in seen {
        *layers[rules.layer(board)].entry(board).or_default() += 1.0 - STAYING;
    }
    let mut entries = Vec::new();
    for index in 0..rules.layer_count() {
        let mut visited: Vec<(Board4, f32)> =
            std::mem::take(&mut layers[index]).into_iter().collect();
        visited.retain(|&(_, visits)| visits * WORST_HARM >= price);
        // Sums of floats depend on their order, which must not depend on the hash or the threads.
        visited.par_sort_unstable_by_key(|(board, _)| board.to_nibbles());
        let choices: Vec<Option<Choice>> = (visited.par_chunks(CHUNK))
            .flat_map_iter(|chunk| {
                let mut stand_in = Expectimax::new(Depth(2));
                chunk.iter().map(move |&(board, visits)| {
                    choose(table, board, price / visits, &mut stand_in)
                })
            })
            .collect();

        for ((board, visits), choice) in visited.into_iter().zip(choices) {
            let played = match &choice {
                None => continue,
                Some(Choice::Search(played)) => &played[..],
                Some(Choice::Book(best)) => {
                    entries.push((rules.formation.number(&board.exponents()), *best));
                    &[(*best, 1.0)]
                }
            };
            for &(direction, share) in played {
                let (slid, visits) = (board.slid(direction), visits * share);
                if visits >= LEAST_VISITS * price && !rules.is_won(slid) {
                    slid.for_each_spawn(|&spawned, chance| {
                        let flowing = STAYING * visits * chance as f32;
                        *layers[rules.layer(spawned)].entry(spawned).or_default() += flowing;
                    });
                }
            }
        }
        progress.inc(1);
    }
    entries.into_iter().collect()
}

/// A position gets a place if the search would add `least_harm` to its risk. None if it is hopeless.
fn choose(
    table: &Table,
    board: Board4,
    least_harm: f32,
    stand_in: &mut Expectimax,
) -> Option<Choice> {
    let risks = table.risks(&board);
    let risk = |direction: Direction| risks[direction as usize];
    let [best, second, ..] = table.ranked(risks)?;
    let searched = stand_in.advise_packed(board).best().unwrap_or(best);
    // Where the search disagrees with its stand-in, it plays one of the two best moves.
    let runner_up = if risk(second) < 1.0 { second } else { best };
    let other = if searched == best { runner_up } else { best };
    let played = [(searched, AGREEMENT), (other, 1.0 - AGREEMENT)];
    let harms = played.iter().map(|&(it, share)| share * (risk(it) - risk(best)).min(WORST_HARM));
    if DRIFT + harms.sum::<f32>() >= least_harm {
        return Some(Choice::Book(best));
    }
    // A move that leaves the formation takes its visits with it.
    Some(Choice::Search(played.map(|(it, share)| (it, if risk(it) < 1.0 { share } else { 0.0 }))))
}
