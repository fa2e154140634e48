//! Each player's strength and time, on one core for each game, as a Markdown table.
//!
//! Another row is asked for by its player, depth and number of games:
//! `cargo bench -p gridworks-bench --bench players -- snake 3 100`.

use std::{
    ops::ControlFlow,
    sync::Mutex,
    time::{Duration, Instant},
};

use gridworks_game2048::{Game, Tile};
use gridworks_players::{Advice, Depth, Player, PlayerKind, Run};

/// No tuning has used this seed.
const SEED: u64 = 20_481_225;

/// A player, its depth, and the number of games.
const ROWS: [(PlayerKind, u8, u64); 7] = [
    (PlayerKind::Snake, 1, 200),
    (PlayerKind::Snake, 4, 200),
    (PlayerKind::Expectimax, 3, 500),
    (PlayerKind::Expectimax, 4, 100),
    (PlayerKind::Expectimax, 5, 100),
    (PlayerKind::Best, 6, 300),
    (PlayerKind::Best, 7, 100),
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

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let rows = match &wanted[..] {
        [] => ROWS.to_vec(),
        [kind, depth, games] => {
            vec![(kind.parse().unwrap(), depth.parse().unwrap(), games.parse().unwrap())]
        }
        _ => panic!("expected a player, a depth and a number of games"),
    };
    println!(
        "| player | depth | games | mean score (95%) | 2048 | 8192 | 16384 | 32768 | 65536 | ms a move | slowest |"
    );
    for (kind, depth, games) in rows {
        let times = Mutex::default();
        let player = || Timed(kind.build(Depth::new(depth).ok()), &times);
        let summary =
            Run::new(SEED, 0..games).play(player, |_, _| ControlFlow::Continue(())).unwrap();
        let Times { total, slowest } = times.into_inner().unwrap();
        let reached = [11, 13, 14, 15, 16].map(|exponent| {
            format!("{:.1}%", 100.0 * summary.reached(Tile::from_exponent(exponent).unwrap()))
        });
        println!(
            "| `{kind}` | {depth} | {games} | {:.0} ± {:.0} | {} | {:.4} | {slowest:.0?} |",
            summary.mean_score(),
            1.96 * summary.standard_error().unwrap(),
            reached.join(" | "),
            1e3 * total.as_secs_f64() / summary.moves() as f64,
        );
    }
}
