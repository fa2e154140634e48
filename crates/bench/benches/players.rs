//! Each player's strength and time, on one core for each game, as a Markdown table.
//!
//! Another row is asked for by its player, depth, number of games and size:
//! `cargo bench -p gridworks-bench --bench players -- snake 3 100 4x4`.

use std::{
    ops::ControlFlow,
    sync::Mutex,
    time::{Duration, Instant},
};

use gridworks_game2048::{Game, Tile};
use gridworks_players::{Advice, Depth, Player, PlayerKind, Run};

/// No tuning has used this seed.
const SEED: u64 = 20_481_225;

/// Each is written as its arguments would be.
const ROWS: [&str; 10] = [
    "snake 1 200 4x4",
    "snake 4 200 4x4",
    "expectimax 3 500 4x4",
    "expectimax 4 100 4x4",
    "expectimax 5 100 4x4",
    "best 6 100000 2x2",
    "best 6 10000 3x2",
    "best 6 10000 4x2",
    "best 6 10000 3x3",
    "best 6 300 4x4",
];

#[derive(Default)]
struct Times {
    total: Duration,
    slowest: Duration,
}

struct Timed<'a>(Box<dyn Player>, &'a Mutex<Times>);

impl Player for Timed<'_> {
    fn advise(&mut self, game: &Game) -> Advice {
        let started = Instant::now();
        let advice = self.0.advise(game);
        let (took, mut times) = (started.elapsed(), self.1.lock().unwrap());
        *times = Times { total: times.total + took, slowest: times.slowest.max(took) };
        advice
    }
}

fn print_row(arguments: &str) {
    let [kind, depth, games, size] = arguments.split(' ').collect::<Vec<_>>()[..] else {
        panic!("expected a player, a depth, a number of games and a size");
    };
    let (kind, depth): (PlayerKind, Depth) = (kind.parse().unwrap(), depth.parse().unwrap());
    let run = Run::new(SEED, 0..games.parse().unwrap()).with_size(size.parse().unwrap());
    let times = Mutex::default();
    let player = || Timed(kind.build(Some(depth)), &times);
    let summary = run.play(player, |_, _| ControlFlow::Continue(())).unwrap();
    let Times { total, slowest } = times.into_inner().unwrap();
    let reached = [11, 13, 14, 15, 16].map(|exponent| {
        format!("{:.1}%", 100.0 * summary.reached(Tile::from_exponent(exponent).unwrap()))
    });
    println!(
        "| {size} | `{kind}` | {depth} | {games} | {:.1} ± {:.1} | {} | {:.4} | {slowest:.0?} |",
        summary.mean_score(),
        1.96 * summary.standard_error().unwrap(),
        reached.join(" | "),
        1e3 * total.as_secs_f64() / summary.moves() as f64,
    );
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!(
        "| size | player | depth | games | mean score (95%) | 2048 | 8192 | 16384 | 32768 | 65536 | ms a move | slowest |"
    );
    if wanted.is_empty() {
        ROWS.into_iter().for_each(print_row);
    } else {
        print_row(&wanted.join(" "));
    }
}
