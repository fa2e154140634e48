//! The 2048 engines, each beside the same work on `tfe`, a table engine.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::{hint::black_box, iter, num::NonZeroUsize, ops::ControlFlow};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridworks_game2048::{
    Board, Board4, Direction, Game, Grid, Seed, Size, Tile,
    batch::{Batch, Rollouts, VectorWidth},
};
use gridworks_players::Run;

/// Xorshift, so that the peer is not held back by its own slow generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    fn path(&mut self, moves: usize) -> Vec<Direction> {
        (0..moves).map(|_| Direction::ALL[self.below(4)]).collect()
    }

    /// Spawns a tile with the game's odds, which `tfe` itself does not have.
    fn spawn(&mut self, board: u64) -> u64 {
        let pairs = board | board >> 2;
        let mut empty = !(pairs | pairs >> 1) & 0x1111_1111_1111_1111;
        (0..self.below(empty.count_ones() as usize)).for_each(|_| empty &= empty - 1);
        board | (empty & empty.wrapping_neg()) << u32::from(self.below(10) == 0)
    }

    fn start(&mut self) -> u64 {
        let first = self.spawn(0);
        self.spawn(first)
    }
}

fn tfe_slide(board: u64, direction: Direction) -> u64 {
    use tfe::Direction::{Down, Left, Right, Up};
    // It numbers its cells from the other end, so each of its moves is our opposite.
    tfe::Game::execute(board, &[Right, Down, Left, Up][direction as usize])
}

fn long_path(c: &mut Criterion) {
    const START: u64 = 0x0123_4567_89ab_0121;
    for moves in [1_000_000, 10_000_000] {
        let path = Dice(1).path(moves);
        let theirs = |path: &[Direction]| {
            let end = path.iter().fold(black_box(START), |board, &to| tfe_slide(board, to));
            (end, tfe::Game::score(end) - tfe::Game::score(START))
        };
        let mut end = Board4::from_nibbles(START);
        let points = end.follow(&path).score.points() as u64;
        assert_eq!((end.to_nibbles().unwrap(), points), theirs(&path));

        let mut group = c.benchmark_group(format!("a path of {moves} moves"));
        group.throughput(Throughput::Elements(moves as u64)).sample_size(10);
        let start = Board4::from_nibbles(START);
        group.bench_function("Board4::follow", |b| b.iter(|| black_box(start).follow(&path)));
        group.bench_function("Board4::slide", |b| {
            b.iter(|| {
                let mut board = black_box(start);
                (path.iter().map(|&to| board.slide(to)).sum::<u32>(), board)
            });
        });
        group.bench_function("tfe", |b| b.iter(|| theirs(&path)));
    }
}

fn plain_board(c: &mut Criterion) {
    for side in [5, 8, 64] {
        // Tiles of many sizes with room to move, so that the path neither jams nor merges them all.
        let mut dice = Dice(1);
        let cell = |_| Tile::from_exponent(dice.below(24).saturating_sub(8) as u8);
        let board = Board::try_from(Grid::from_fn(Size::new(side, side).unwrap(), cell)).unwrap();
        let path = dice.path(1000);
        let mut group = c.benchmark_group(format!("a path on {side}x{side}"));
        group.throughput(Throughput::Elements(path.len() as u64));
        group.bench_function("Board::follow", |b| b.iter(|| board.clone().follow(&path)));
    }
}

fn tfe_games(games: u64) -> (u64, u64) {
    let (mut dice, mut moves, mut score) = (Dice(1), 0, 0);
    for _ in 0..games {
        let mut board = dice.start();
        loop {
            let (mut choices, mut legal) = ([0; 5], 0);
            for direction in Direction::ALL {
                choices[legal] = tfe_slide(board, direction);
                legal += usize::from(choices[legal] != board);
            }
            if legal == 0 {
                break;
            }
            let chosen = choices[dice.below(legal)];
            board = dice.spawn(chosen);
            moves += 1;
        }
        score += tfe::Game::score(board);
    }
    (moves, score)
}

/// The moves and the score of all the games.
fn play(rollouts: &Rollouts, games: u64) -> (u64, u64) {
    let (mut moves, mut score) = (0, 0);
    rollouts.play(0..games, |end| (moves, score) = (moves + end.moves, score + end.score as u64));
    (moves, score)
}

/// Random games on each size, in the lanes and alone. They are cut short at 10,000 moves.
fn sizes(c: &mut Criterion) {
    const MAX_MOVES: u64 = 10_000;
    let games = [100_000, 100_000, 50_000, 10_000, 1024, 256];
    for (size, games) in ["3x3", "4x3", "4x4", "5x5", "6x6", "8x8"].into_iter().zip(games) {
        let size: Size = size.parse().unwrap();
        let mut group = c.benchmark_group(format!("size {size}"));
        let rollouts = Rollouts::new(1).with_size(size).unwrap().with_max_moves(MAX_MOVES);
        group.sample_size(10).throughput(Throughput::Elements(play(&rollouts, games).0));
        group.bench_function("Rollouts", |b| b.iter(|| play(&rollouts, games)));

        let start = |game| Game::new(size, Seed { run: 1, game }).unwrap();
        let path_of = |mut game: Game| {
            let moves = iter::from_fn(|| game.random_move().inspect(|&to| _ = game.play(to)));
            moves.take(MAX_MOVES as usize).collect()
        };
        let paths: Vec<Vec<Direction>> = (0..games / 50).map(start).map(path_of).collect();
        group.throughput(Throughput::Elements(paths.concat().len() as u64));
        group.bench_function("Game::play", |b| {
            b.iter(|| {
                for (mut game, path) in (0..).map(start).zip(&paths) {
                    path.iter().for_each(|&to| _ = black_box(game.play(to)));
                }
            });
        });
    }
}

fn whole_games(c: &mut Criterion) {
    let mut group = c.benchmark_group("whole random games");
    group.sample_size(10).throughput(Throughput::Elements(play(&Rollouts::new(1), 100_000).0));
    for width in VectorWidth::available() {
        let rollouts = Rollouts::new(1).with_width(width);
        group.bench_function(width.to_string(), |b| b.iter(|| play(&rollouts, 100_000)));
    }
    group.throughput(Throughput::Elements(tfe_games(100_000).0));
    group.bench_function("tfe", |b| b.iter(|| tfe_games(black_box(100_000))));

    group.throughput(Throughput::Elements(play(&Rollouts::new(1), 1_000_000).0));
    for threads in [1, 2] {
        let run = Run::new(1, 0..1_000_000).with_threads(NonZeroUsize::new(threads).unwrap());
        group.bench_function(format!("ten times as many, {threads} threads"), |b| {
            b.iter(|| run.play_random(|_, _| ControlFlow::Continue(())).unwrap());
        });
    }
}

/// Each step gives rewards, spawns and legal moves, and finished games start again.
fn batch_steps(c: &mut Criterion) {
    for games in [4096, 40_960] {
        let directions = Dice(1).path(64 * games);
        let mut group = c.benchmark_group(format!("steps of {games} games"));
        group.throughput(Throughput::Elements(directions.len() as u64)).sample_size(20);
        for width in VectorWidth::available() {
            let mut batch = Batch::new(1, 0..games as u64).unwrap().with_width(width);
            let mut boards = vec![[0; 16]; games];
            for (name, writes) in [("", false), (", with the boards written out", true)] {
                group.bench_function(format!("{width}{name}"), |b| {
                    b.iter(|| {
                        for step in directions.chunks(games) {
                            batch.step(step).unwrap();
                            black_box((batch.rewards(), batch.legal_moves()));
                            batch.reset_finished(|_, _| {});
                            if writes {
                                batch.write_exponents(black_box(&mut boards)).unwrap();
                            }
                        }
                    });
                });
            }
        }
        let mut dice = Dice(2);
        let mut states: Vec<(u64, u64, u8)> = (0..games).map(|_| (dice.start(), 0, 0)).collect();
        group.bench_function("tfe", |b| {
            b.iter(|| {
                for step in directions.chunks(games) {
                    states
                        .iter_mut()
                        .zip(step)
                        .for_each(|(it, &to)| *it = tfe_step(it.0, to, &mut dice));
                    black_box(&states);
                }
            });
        });
    }
}

fn tfe_step(board: u64, direction: Direction, dice: &mut Dice) -> (u64, u64, u8) {
    let slid = tfe_slide(board, direction);
    let reward = tfe::Game::score(slid) - tfe::Game::score(board);
    let next = if slid == board { board } else { dice.spawn(slid) };
    let is_legal = |to: Direction| u8::from(tfe_slide(next, to) != next) << to as u8;
    let legal = Direction::ALL.into_iter().map(is_legal).sum();
    (if legal == 0 { dice.start() } else { next }, reward, legal)
}

criterion_group!(benches, long_path, plain_board, sizes, whole_games, batch_steps);
criterion_main!(benches);
