//! A floor under each player's strength, so that a broken evaluation fails a test.

use std::ops::ControlFlow;

use gridworks_game2048::{Game, Size};
use gridworks_players::{Depth, PlayerKind, Run};

fn mean_score(kind: PlayerKind, depth: u8, run: Run) -> f64 {
    let player = || kind.build(Depth::new(depth).ok());
    run.play(player, |_, _| ControlFlow::Continue(())).unwrap().mean_score()
}

#[test]
fn each_player_scores_above_its_floor() {
    // Each floor is far enough below the player's mean that other good choices pass too.
    for (kind, depth, games, floor) in [
        (PlayerKind::Random, 1, 200, 980.0),
        (PlayerKind::Snake, 1, 30, 11_000.0),
        (PlayerKind::Expectimax, 2, 12, 35_000.0),
        (PlayerKind::Best, 2, 8, 50_000.0),
    ] {
        let mean = mean_score(kind, depth, Run::new(1, 0..games));
        assert!(mean > floor, "{kind} scored {mean}");
    }
}

/// The search alone survives a fifth of these games.
#[test]
fn the_best_player_takes_no_gamble_for_the_sake_of_order() {
    let board = "512 32 16 8/128 8 64 2/4 32 4 16/. 8 2 2".parse().unwrap();
    let run = Run::new(1, 0..30).with_board(board).with_max_moves(30);
    let player = || PlayerKind::Best.build(Depth::new(2).ok());
    assert!(run.play(player, |_, _| ControlFlow::Continue(())).unwrap().cut_short() > 20);
}

#[test]
fn the_search_is_strong_off_the_usual_size_too() {
    let on_3x3 = |kind| mean_score(kind, 3, Run::new(1, 0..6).with_size(Size::of::<3, 3>()));
    assert!(on_3x3(PlayerKind::Expectimax) > 8.0 * on_3x3(PlayerKind::Random));
}

#[test]
fn the_best_player_scores_close_to_perfect_play_on_small_boards() {
    for (width, height, games, perfect) in
        [(2, 2, 4000, 67.0), (4, 2, 1500, 2642.0), (2, 4, 1500, 2642.0), (3, 3, 500, 5468.0)]
    {
        let run = Run::new(1, 0..games).with_size(Size::new(width, height).unwrap());
        let mean = mean_score(PlayerKind::Best, 1, run);
        assert!(mean > 0.95 * perfect, "{mean} on {width}x{height}");
    }
}

#[test]
fn the_advised_move_has_the_highest_value() {
    for &kind in PlayerKind::ALL {
        let mut player = kind.build(Depth::new(2).ok());
        let mut game = Game::new(Size::of::<4, 4>(), 2).unwrap();
        while !game.board().is_over() && game.moves() < 500 {
            let advice = player.advise(&game);
            let highest = advice.values().map(|(_, value)| value).fold(f64::MIN, f64::max);
            let (first_highest, _) = advice.values().find(|&(_, value)| value == highest).unwrap();
            assert_eq!(advice.best(), Some(first_highest), "{kind}");
            game.play(first_highest).unwrap();
        }
    }
}
