//! What holds for every player, and for runs of many games.

use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use gridworks_game2048::{Board, Direction, Game, Grid, MoveError, Size, Tile, batch::Ending};
use gridworks_players::{Advice, Depth, Player, PlayerKind, Random, Reason, Run, RunError};

const FULL_SNAKE: &str = "4 4 8 16/256 128 64 32/512 1024 2048 4096/65536 32768 16384 8192";

#[test]
fn the_thinking_players_fold_the_full_snake_into_131072() {
    for kind in [PlayerKind::Snake, PlayerKind::Expectimax, PlayerKind::Best] {
        for seed in 0..4 {
            let mut game = Game::from_board(FULL_SNAKE.parse().unwrap(), seed);
            let run = Run::new(seed, 0..1).with_max_moves(25);
            run.play_one(&mut game, &mut kind.build(None), |_, _| ControlFlow::Continue(()))
                .unwrap();
            assert_eq!(game.board().largest_tile(), Tile::from_value(131_072), "{kind}, {seed}");
        }
    }
}

#[test]
fn every_player_values_exactly_the_legal_moves_on_any_size() {
    let sizes =
        [(1, 1), (1, 2), (5, 1), (2, 2), (3, 3), (4, 4), (5, 4), (9, 9), (1, 256), (256, 256)];
    for (width, height) in sizes {
        let size = Size::new(width, height).unwrap();
        let crowded =
            Grid::from_fn(size, |at| Tile::from_exponent(((at.x * 3 + at.y * 5) % 7) as u8));
        for &kind in PlayerKind::ALL {
            let crowded = Game::from_board(Board::try_from(crowded.clone()).unwrap(), 1);
            for mut game in [Game::new(size, 1).unwrap(), crowded] {
                let mut player = kind.build(Depth::new(3).ok());
                for _ in 0..if size.area() > 100 { 2 } else { 40 } {
                    let advice = player.advise(&game);
                    let valued = advice.values().map(|(direction, _)| direction);
                    assert!(valued.eq(game.board().legal_moves().iter()), "{kind} on {size}");
                    assert!(advice.values().all(|(_, value)| value.is_finite()));
                    let Some(best) = advice.best() else { break };
                    assert!(game.play(best).unwrap().is_some());
                }
            }
        }
    }
}

#[test]
fn a_search_keeps_to_its_budget_on_a_large_board() {
    let depth = |side| {
        let game = Game::new(Size::new(side, side).unwrap(), 1).unwrap();
        match PlayerKind::Expectimax.build(Some(Depth::MAX)).advise(&game).reason() {
            Reason::Search { depth, .. } => depth.get(),
            other => panic!("{other}"),
        }
    };
    assert_eq!([2, 5, 100].map(depth), [3, 2, 1]);
}

fn endings(run: &Run, kind: PlayerKind, threads: usize) -> Vec<Ending> {
    let (run, mut all) =
        (run.clone().with_threads(NonZeroUsize::new(threads).unwrap()), Vec::new());
    let keep = |_: &_, endings: &[Ending]| {
        all.extend(endings);
        ControlFlow::Continue(())
    };
    run.with_endings().play(|| kind.build(Depth::new(2).ok()), keep).unwrap();
    all
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads_and_in_parts() {
    for &kind in PlayerKind::ALL {
        let games = |numbers| Run::new(5, numbers).with_max_moves(700);
        let alone = endings(&games(0..5), kind, 1);
        assert!(alone.iter().map(|ending| ending.game).eq(0..5));
        assert_eq!(endings(&games(0..5), kind, 2), alone, "{kind}");
        assert_eq!(endings(&games(3..5), kind, 3), alone[3..], "{kind}");
    }
}

#[test]
fn the_batch_engine_plays_the_random_players_games_in_order() {
    let (mut fast, run) = (Vec::<Ending>::new(), Run::new(5, 0..70_000).with_endings());
    let summary = run.play_random(|_, endings| {
        fast.extend(endings);
        ControlFlow::Continue(())
    });
    assert!(fast.iter().map(|ending| ending.game).eq(0..70_000));
    assert_eq!(endings(&Run::new(5, 69_900..70_000), PlayerKind::Random, 2), fast[69_900..]);

    let summary = summary.unwrap();
    let scores = fast.iter().map(|ending| ending.score as f64);
    let mean = scores.clone().sum::<f64>() / 70_000.0;
    let variance = scores.map(|score| (score - mean).powi(2)).sum::<f64>() / 69_999.0;
    assert_eq!(summary.mean_score(), mean);
    assert!((summary.standard_error().unwrap() - (variance / 70_000.0).sqrt()).abs() < 1e-9);
    assert_eq!(summary.max_score(), fast.iter().map(|ending| ending.score).max().unwrap());
    assert_eq!(summary.moves(), fast.iter().map(|ending| ending.moves).sum::<u64>());
    let tile = Tile::from_value(128);
    let reached = fast.iter().filter(|ending| ending.largest_tile >= tile).count();
    assert_eq!(summary.reached(tile.unwrap()), reached as f64 / 70_000.0);
}

#[test]
fn games_are_cut_short_by_default_only_above_36_cells() {
    let limit = |size| Run::new(1, 0..1).with_size(size).max_moves();
    assert_eq!([Size::of::<6, 6>(), Size::of::<37, 1>()].map(limit), [None, Some(100_000)]);
    let run = Run::new(1, 0..1).with_size(Size::of::<9, 9>());
    let summary = run.play_random(|_, _| ControlFlow::Continue(())).unwrap();
    assert_eq!((summary.moves(), summary.cut_short()), (100_000, 1));
}

#[test]
fn a_stopped_run_sums_up_the_games_so_far() {
    let stop = Arc::new(AtomicBool::new(false));
    let summary = Run::new(1, 0..u64::MAX).with_stop(stop.clone()).play(
        || Random,
        |summary, _| {
            stop.fetch_or(summary.games() == 20, Ordering::Relaxed);
            ControlFlow::Continue(())
        },
    );
    let summary = summary.unwrap();
    let whole = Run::new(1, 0..summary.games()).play(|| Random, |_, _| ControlFlow::Continue(()));
    assert!(summary.games() >= 20);
    assert_eq!(summary, whole.unwrap());
}

#[test]
fn a_player_that_names_an_illegal_move_is_an_error() {
    struct Stubborn;
    impl Player for Stubborn {
        fn advise(&mut self, _: &Game) -> Advice {
            Advice::from_values([(Direction::Left, 1.0)])
        }
    }
    let result = Run::new(1, 0..9).play(|| Stubborn, |_, _| ControlFlow::Continue(()));
    assert!(matches!(result, Err(RunError::Move(MoveError::NothingMoves { .. }))));
}

#[test]
#[should_panic(expected = "no idea")]
fn a_players_panic_ends_the_run() {
    struct Nervous;
    impl Player for Nervous {
        fn advise(&mut self, game: &Game) -> Advice {
            assert!(game.seed().game != 3, "no idea");
            Random.advise(game)
        }
    }
    let _ = Run::new(1, 0..u64::MAX).play(|| Nervous, |_, _| ControlFlow::Continue(()));
}

#[test]
fn a_stopped_run_drops_the_games_that_wait_to_be_reported() {
    let stop = Arc::new(AtomicBool::new(false));
    let run = Run::new(1, 0..100).with_max_moves(1).with_stop(stop.clone());
    let slow_progress = |_: &_, _: &_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        stop.store(true, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    assert_eq!(run.play(|| Random, slow_progress).unwrap().games(), 1);
}
