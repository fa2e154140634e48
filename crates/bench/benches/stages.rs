//! The share of stages that `best` loses, for each number of large tiles.
//!
//! Whole games are too noisy to tune on, so a game is cut into stages of 512 in the sum of its
//! tiles. In stage `s` the board holds as many tiles of 512 or more as `s` has one-bits, and that
//! number decides the danger. Each stage is played from a start that a real game recorded.
//!
//! | arguments after `--` | effect |
//! | --- | --- |
//! | none | every number of large tiles, and the mean score that their losses predict |
//! | `DEPTH` | the same at another depth |
//! | `DEPTH LARGE_TILES STAGES` | one row |
//! | `record` | prints new starts, for `data/stage-starts.txt` |

use std::{thread, time::Instant};

use gridworks_game2048::{Board, Board4, Game, Seed, Size, Tile};
use gridworks_players::{Best, Depth, Player};

const STARTS: &str = include_str!("../data/stage-starts.txt");
const RECORDED_GAMES: u64 = 32;
const SEED: u64 = 512;

const STAGE: u64 = 512;
/// Stages start this far past a multiple of 512, when the board has settled after its merges.
const OFFSET: u64 = 160;
/// The stage that makes 65536.
const LAST_STAGE: u64 = 127;
/// How many stages are played, for each number of large tiles.
const ROWS: [(u32, u64); 6] = [(2, 500), (3, 1000), (4, 1000), (5, 2000), (6, 1400), (7, 300)];

fn stage(board: &Board) -> u64 {
    board.tiles().map(Tile::value).sum::<u64>().saturating_sub(OFFSET) / STAGE
}

/// Plays to the end of the stage, and says whether it got there.
fn passes(game: &mut Game, mut player: Best) -> bool {
    let first = stage(game.board());
    while stage(game.board()) == first {
        let Some(best) = player.advise(game).best() else { return false };
        game.play(best).unwrap();
    }
    true
}

fn on_all_cores<T: Send>(jobs: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let share = |first: u64| (first..jobs).step_by(threads).map(&job).collect::<Vec<T>>();
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads as u64).map(|it| scope.spawn(move || share(it))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

/// The start of each stage of one game. A lost stage is played again, so that late ones are met too.
fn record(number: u64) -> Vec<u64> {
    let mut starts = vec![Game::new(Size::of::<4, 4>(), number).unwrap().board().clone()];
    let mut seeds = (0..).map(|game| Seed { run: number, game });
    while let Some(start) = starts.last().filter(|start| stage(start) < LAST_STAGE) {
        let mut game = Game::from_board(start.clone(), seeds.next().unwrap());
        if passes(&mut game, Best::new(Depth::new(5).unwrap())) {
            starts.push(game.board().clone());
        } else if starts.len() > 1 {
            // The start itself may have been hopeless.
            starts.pop();
        }
    }
    starts.iter().filter_map(|start| Board4::try_from(start).ok()?.to_nibbles()).collect()
}

/// Prints a row of the table, and returns its share of lost stages.
fn row(depth: Depth, large_tiles: u32, stages: u64) -> f64 {
    let board = |line| Board::from(Board4::from_nibbles(u64::from_str_radix(line, 16).unwrap()));
    let starts = STARTS.split_whitespace().map(board);
    let starts: Vec<Board> = starts.filter(|it| stage(it).count_ones() == large_tiles).collect();
    let played = on_all_cores(stages, |number| {
        // A prime stride spreads a short run over all the recorded games.
        let start = starts[(number * 7919) as usize % starts.len()].clone();
        let mut game = Game::from_board(start, Seed { run: SEED, game: number });
        let started = Instant::now();
        (passes(&mut game, Best::new(depth)), game.moves(), started.elapsed().as_secs_f64())
    });
    let lost = played.iter().filter(|(passed, ..)| !passed).count();
    let moves: u64 = played.iter().map(|(_, moves, _)| moves).sum();
    let seconds: f64 = played.iter().map(|(.., seconds)| seconds).sum();
    let share = lost as f64 / stages as f64;
    let interval = 1.96 * (share * (1.0 - share) / stages as f64).sqrt();
    println!(
        "| {large_tiles} | {stages} | {lost} | {:.2}% ± {:.2} | {:.3} |",
        100.0 * share,
        100.0 * interval,
        1e3 * seconds / moves as f64
    );
    share
}

/// The mean score of games that lose each stage by `share_lost` of its number of large tiles.
fn predicted_score(share_lost: [f64; 8]) -> f64 {
    // A tile 2^n has scored (n - 1) * 2^n, less 4 for each spawned 4: one in 22 of the sum.
    let score = |sum: u64| {
        let tiles = (1..u64::BITS).filter(|bit| sum >> bit & 1 == 1);
        tiles.map(|bit| (u64::from(bit - 1) << bit) as f64).sum::<f64>() - 4.0 * sum as f64 / 22.0
    };
    let (mut alive, mut mean) = (1.0, 0.0);
    for stage in 0..2 * LAST_STAGE {
        let lost = alive * share_lost[stage.count_ones() as usize];
        // Most games end just before the stage's last merges.
        mean += lost * score(STAGE * (stage + 1) - 32);
        alive -= lost;
    }
    mean
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if arguments == ["record"] {
        for start in on_all_cores(RECORDED_GAMES, record).concat() {
            println!("{start:016x}");
        }
        return;
    }
    let depth = arguments.first().map_or("6", String::as_str).parse().unwrap();
    println!("| large tiles | stages | lost | share (95%) | ms a move |");
    if let [_, large_tiles, stages] = &arguments[..] {
        row(depth, large_tiles.parse().unwrap(), stages.parse().unwrap());
        return;
    }
    let mut share_lost = [0.0; 8];
    for (large_tiles, stages) in ROWS {
        share_lost[large_tiles as usize] = row(depth, large_tiles, stages);
    }
    println!("These losses predict a mean score of {:.0}.", predicted_score(share_lost));
}
