//! The hint and the chances agree with each other, and with real games of the default player.

use gridworks_game2048::{
    Board,
    Direction::{self, Down, Right, Up},
    Game, Size,
};
use gridworks_players::{Advice, Chances, Evaluation};

fn chances(board: &str) -> Chances {
    Chances::of(&board.parse::<Board>().unwrap())
}

#[test]
fn chances_are_given_for_the_legal_moves_and_run_from_lost_to_safe() {
    assert!(chances("8 16/32 .").iter().eq([(Right, 0.0), (Down, 0.0)]));
    let doomed = chances("8 16 32 64/128 256 512 1024/8 16 32 64/128 256 512 .");
    assert!(doomed.iter().eq([(Right, 0.0), (Down, 0.0)]), "{doomed:?}");
    let opening = chances("2 . . ./. . . ./. . . ./. . . .");
    assert!(opening.iter().eq([(Right, 1.0), (Down, 1.0)]), "{opening:?}");
    assert_eq!(chances("2 4/4 2").iter().count(), 0);
    assert_eq!([chances("2 . ./. . ./. . .").horizon(), opening.horizon()], [31, 100]);
}

#[test]
fn no_chance_passes_that_of_a_spawn_which_leaves_a_move() {
    let late = chances("2 16 4 2/. 128 1024 2048/4 256 4096 8192/8 512 16384 32768");
    assert_eq!(late.get(Up), Some(0.0));
    // Only a 4 does.
    let early = chances("2 4 16 4/2 16 128 8/8 64 16 2/4 8 4 16").get(Down).unwrap();
    assert!((0.07..0.11).contains(&early), "{early}");
}

#[test]
fn chances_are_near_what_the_default_player_really_gets() {
    // The shares of 100 games of the default player that survive, from the `review` benchmark.
    let played: [(&str, Direction, f64); 6] = [
        ("512 32 16 8/128 8 64 2/4 32 4 16/. 8 2 2", Right, 0.9),
        ("512 32 16 8/128 8 64 2/4 32 4 16/. 8 2 2", Down, 0.92),
        ("512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2", Down, 0.1),
        ("512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2", Up, 0.92),
        (". . 2 ./2 4 8 2/2048 1024 64 16/16384 8192 4096 256", Right, 0.87),
        (". . 2 ./2 4 8 2/2048 1024 64 16/16384 8192 4096 256", Up, 0.26),
    ];
    let errors = played.map(|(board, played, real)| chances(board).get(played).unwrap() - real);
    assert!(errors.iter().map(|error| error.abs()).sum::<f64>() / 6.0 < 0.08, "{errors:?}");
}

#[test]
fn on_any_size_the_hint_is_within_5_points_of_the_best_chance() {
    for (width, height, games) in [(2, 2, 2), (3, 3, 1), (4, 4, 10), (5, 5, 1)] {
        for seed in 0..games {
            let mut game = Game::new(Size::new(width, height).unwrap(), seed).unwrap();
            let mut boards = Vec::new();
            while let Some(direction) = game.random_move() {
                boards.push(game.board().clone());
                game.play(direction).unwrap();
            }
            for board in boards.iter().rev().take(3) {
                let evaluation = Evaluation::of(board);
                let chances = evaluation.chances();
                let hint = chances.get(evaluation.advice().best().unwrap()).unwrap();
                assert!(chances.iter().all(|(_, chance)| chance - hint < 0.05), "{evaluation:?}");
            }
        }
    }
}

#[test]
fn other_advice_is_objected_to_with_both_chances() {
    let evaluation = Evaluation::of(&"512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2".parse().unwrap());
    assert_eq!(evaluation.objection(evaluation.advice()), None);
    let [up, down] = [Up, Down].map(|it| (100.0 * evaluation.chances().get(it).unwrap()).round());
    assert_eq!(
        evaluation.objection(&Advice::from_values([(Down, 1.0)])).unwrap(),
        format!(
            "The default player would play up: its chance is {up}%, against {down}% after down."
        )
    );
}
