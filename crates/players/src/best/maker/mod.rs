//! Makes the book, a page at a time: solves the formation, plays games to see where its endgames
//! start, and lets [`flow`] choose the positions. The result is the same on any number of threads.

mod explore;
mod flow;
mod parts;

use gridworks_game2048::Board4;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{
    book::Book,
    formation::{FORMATIONS, Formation},
    solver::{Rules, Table, solve},
};
use crate::{Run, RunError};
pub use parts::BOOK_PARTS;
use parts::kept;

const SEED: u64 = 1;

/// How a formation's page is chosen.
#[derive(Debug)]
struct Recipe {
    /// Where the games start, as nibbles.
    start: u64,
    games: u64,
    /// The least that a place in the book must lower a game's risk by. It sets the page's size.
    price: f32,
}

/// A 16384 alone, from which games meet large tiles about as often as strong whole games do.
const HALFWAY: u64 = 0xe;
/// `32768 16384 8192 8/4096 2048 0 4/16 8 4 2/2 0 0 0`, which leads through every formation.
const FIVE_FROZEN: u64 = 0x0001_1234_20bc_3def;

const RECIPES: [Recipe; FORMATIONS.len()] = [
    Recipe { start: HALFWAY, games: 400, price: 1.4e-9 },
    Recipe { start: FIVE_FROZEN, games: 2000, price: 1e-8 },
    Recipe { start: FIVE_FROZEN, games: 2000, price: 1e-7 },
];

/// Returns the bytes of the book. It shows its progress on a terminal, and keeps its parts in
/// [`BOOK_PARTS`].
///
/// # Errors
/// If no thread can be started.
pub fn make_book() -> Result<Vec<u8>, RunError> {
    let mut file = Vec::new();
    for (formation, recipe) in FORMATIONS.iter().zip(&RECIPES) {
        let key = (formation, format!("{recipe:?}"), &file);
        let page = kept(key, || make_page(formation, recipe, &Book::new(&file)))?;
        file.extend((page.len() as u32).to_le_bytes());
        file.extend(page);
    }
    Ok(file)
}

fn make_page(
    formation: &'static Formation,
    recipe: &Recipe,
    earlier: &Book,
) -> Result<Vec<u8>, RunError> {
    let rules = Rules::new(formation);
    let layer_count = rules.layer_count() as u64;
    let bar = |task: &str, steps: u64| {
        let style = ProgressStyle::with_template("{msg:26} {wide_bar} {elapsed:>4}");
        ProgressBar::new(steps)
            .with_style(style.expect("the template is valid"))
            .with_message(format!("{}: {task}", 1 << formation.target()))
            .with_finish(ProgressFinish::AndLeave)
    };
    let layers = kept(formation, || {
        let progress = bar("solving", 2 * layer_count);
        Ok(solve(&rules, || progress.inc(1)))
    })?;
    let table = Table { rules, layers };

    let run = Run::new(SEED, 0..recipe.games).with_board(Board4::from_nibbles(recipe.start).into());
    let seen = explore::explore(&table, earlier, &run, &bar("playing games", recipe.games))?;
    let price = recipe.price * recipe.games as f32;
    Ok(flow::page(&table, &seen, price, &bar("choosing positions", layer_count)).pack())
}
