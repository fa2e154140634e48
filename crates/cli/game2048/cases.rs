//! `gridworks 2048 cases`: writes boards and paths on which to try another engine.

use clap::Args;
use gridworks_game2048::{Size, test_cases};
use serde::Serialize;

use super::board::Rows;
use crate::{
    failure::{Failure, Outcome},
    output::{json_line, to_stdout},
};

/// Write JSON Lines of boards and paths to test your own engine with, the simplest first
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The size of the boards
    #[arg(long, value_name = "WxH", default_value = "4x4")]
    size: Size,
    /// How many cases to write
    #[arg(long, value_name = "N", default_value_t = 1000)]
    count: usize,
    /// Where the random boards and paths come from
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

const EXAMPLES: &str = r#"Add your engine's result to each line as "expect", and keep its other keys.
Then `run --batch --check` shows where it is wrong.

Examples:
  gridworks 2048 cases | python3 solver.py | gridworks 2048 run --batch --check
  gridworks 2048 cases --size 5x3 --count 200 --seed 7"#;

#[derive(Serialize)]
struct Case<'a> {
    grid: Rows<'a>,
    path: String,
    case: usize,
    total: usize,
    seed: u64,
    /// The check goes by this, since a solver may change `grid` in place.
    original: String,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let cases = test_cases(arguments.size, arguments.seed).map_err(Failure::new)?;
    to_stdout(|out| {
        let (total, seed) = (arguments.count, arguments.seed);
        for (case, (board, path)) in (1..=total).zip(cases) {
            let (grid, path) = (Rows(&board), path.to_string());
            let original =
                format!("{} {path}", serde_json::to_string(&grid).map_err(Failure::new)?);
            json_line(out, &Case { grid, path, case, total, seed, original })?;
        }
        Ok(())
    })
}
