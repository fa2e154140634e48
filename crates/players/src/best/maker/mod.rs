//! Makes the book, a page at a time: solves the formation, plays games to see where its endgames
//! start, and lets [`flow`] choose the positions. The result is the same on any number of threads.

mod explore;
mod flow;
mod small;

use std::error::Error;

use gridworks_game2048::Board4;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{
    book::{Book, PARTS},
    formation::{FORMATIONS, Formation},
    page::Page,
    small::SMALL,
    solver::{Rules, Table},
};
use crate::{Run, RunError};

const SEED: u64 = 1;

/// How a formation's page is chosen.
struct Recipe {
    /// Where the games start, as nibbles.
    start: u64,
    games: u64,
    /// They are cut short after this many moves, when the endgame is over.
    moves: u64,
    /// The least that a place in the book must lower a game's risk by. It sets the page's size.
    price: f32,
}

/// A 16384 alone, from which games meet large tiles about as often as strong whole games do.
const HALFWAY: u64 = 0xe;
/// `32768 16384 8192 8/4096 2048 0 4/16 8 4 2/2 0 0 0`, which leads through every formation.
const FIVE_FROZEN: u64 = 0x0001_1234_20bc_3def;

const RECIPES: [Recipe; FORMATIONS.len()] = [
    Recipe { start: HALFWAY, games: 400, moves: u64::MAX, price: 1.4e-9 },
    Recipe { start: FIVE_FROZEN, games: 2000, moves: 600, price: 5e-10 },
    Recipe { start: FIVE_FROZEN, games: 2000, moves: 1100, price: 1e-8 },
];

/// For each small board, the share of games that a position must come up in. It sets the page's size.
const LEAST_VISITS: [f64; SMALL.len()] = [0.0, 0.0, 1e-12, 2e-7];

/// Makes each part whose file name `is_wanted`, and gives its data to `save`. It shows its progress
/// on a terminal.
///
/// # Errors
/// If no thread can be started, or `save` fails.
pub fn make_book(
    is_wanted: impl Fn(&str) -> bool,
    mut save: impl FnMut(&str, &[u8]) -> std::io::Result<()>,
) -> Result<(), Box<dyn Error>> {
    let mut pages = Vec::new();
    for ((formation, recipe), part) in FORMATIONS.iter().zip(&RECIPES).zip(&PARTS) {
        if is_wanted(part.name) {
            let page = make_page(formation, recipe, &Book::starting_with(&pages))?;
            save(part.name, &page.to_bytes())?;
            pages.push(page);
        } else {
            pages.push(Page::from_bytes(&part.unpack()));
        }
    }
    for (small, least_visits) in SMALL.iter().zip(LEAST_VISITS) {
        if is_wanted(small.part.name) {
            let progress = progress_bar(small.size.to_string(), small::layer_count(small) as u64);
            save(small.part.name, &small::page(small, least_visits, &progress).to_bytes())?;
        }
    }
    Ok(())
}

fn make_page(
    formation: &'static Formation,
    recipe: &Recipe,
    earlier: &Book,
) -> Result<Page, RunError> {
    let bar = |task, steps| progress_bar(format!("{}: {task}", 1 << formation.target()), steps);
    let rules = Rules::new(formation);
    let layer_count = rules.layer_count() as u64;
    let progress = bar("solving", 2 * layer_count);
    let table = Table::solve(rules, move || progress.inc(1));

    let run = Run::new(SEED, 0..recipe.games)
        .with_max_moves(recipe.moves)
        .with_board(Board4::from_nibbles(recipe.start).into());
    let seen = explore::explore(&table, earlier, &run, &bar("playing games", recipe.games))?;
    let price = recipe.price * recipe.games as f32;
    Ok(flow::page(&table, &seen, price, &bar("choosing positions", layer_count)))
}

fn progress_bar(task: String, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:26} {wide_bar} {elapsed:>4}");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is valid"))
        .with_message(task)
        .with_finish(ProgressFinish::AndLeave)
}
