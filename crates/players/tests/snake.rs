//! A position for each phase of the snake strategy, with its move and its reason.

use gridworks_game2048::{Direction, Game, Point, Size};
use gridworks_players::{Depth, Phase, Plan, Player, Reason, Snake};

fn advise(player: &mut Snake, game: &Game) -> (Direction, Plan) {
    let advice = player.advise(game);
    let Reason::Snake(plan) = advice.reason() else { panic!("{advice:?}") };
    (advice.best().unwrap(), plan.clone())
}

fn at_depth(depth: u8, board: &str) -> (Direction, Plan) {
    advise(
        &mut Snake::new(Depth::new(depth).unwrap()),
        &Game::from_board(board.parse().unwrap(), 1),
    )
}

/// The move and the plan, which must not depend on the depth in these clear cases.
fn told(board: &str) -> String {
    let (direction, plan) = at_depth(4, board);
    assert_eq!(at_depth(1, board), (direction, plan.clone()), "one move ahead");
    format!("{direction}; {plan}; prudent: {}", plan.prudent)
}

#[test]
fn bootstrapping_fills_the_bottom_row() {
    assert_eq!(
        told(". . . ./. . . 2/. . . ./16 8 4 ."),
        "down; bootstrapping: fill row 4, column 4; prudent: left, down"
    );
}

#[test]
fn forced_off_it_goes_right_before_up() {
    assert_eq!(
        told(". . . ./. . . ./4 2 . ./8 4 2 ."),
        "right; bootstrapping: fill row 4, column 4; prudent: "
    );
}

#[test]
fn building_duplicates_the_end_of_the_tail() {
    let board = ". . . ./. . . ./. 4 4 ./128 64 32 16";
    assert_eq!(told(board), "right; building: make 16 at row 3, column 4; prudent: left, right");
    let goals: Vec<String> = at_depth(1, board).1.goals.iter().map(ToString::to_string).collect();
    insta::assert_snapshot!(goals.join("\n"), @r"
    make 256 at row 4, column 1
    make 128 at row 4, column 2
    make 64 at row 4, column 3
    make 32 at row 4, column 4
    make 16 at row 3, column 4
    ");
}

#[test]
fn building_puts_a_safe_move_before_a_risky_one() {
    // Down builds towards the tail, but leaves three tiles in the third row and none above: a spawn
    // that fills the row would force the bottom row up.
    let (direction, plan) = at_depth(1, ". . . ./. 4 . ./. . 8 16/512 256 128 64");
    assert_eq!((plan.phase, plan.prudent.contains(Direction::Down)), (Phase::Building, true));
    assert_ne!(direction, Direction::Down);
}

#[test]
fn collapsing_folds_the_chain_towards_the_head() {
    assert_eq!(
        told(". . . ./. . . ./2 4 8 16/128 64 32 16"),
        "down; collapsing: make 32 at row 4, column 4; prudent: down"
    );
}

#[test]
fn early_in_a_game_an_interruption_grows_as_a_secondary_snake() {
    let board = ". . . ./. . . ./2 4 . ./128 4 32 16";
    assert_eq!(
        told(board),
        "down; recovery by secondary snake: make 32 at row 4, column 2; prudent: right, down"
    );
    // Only the top goal is replaced: the head's still stands.
    assert_eq!(at_depth(1, board).1.goals[0].to_string(), "make 256 at row 4, column 1");
}

#[test]
fn late_in_a_game_the_head_is_restored() {
    assert_eq!(
        told(". . . ./. . 2 ./2 4 8 16/. 2048 512 256"),
        "left; recovery by restoration: bring 2048 back to row 4, column 1; prudent: left, up, right, down"
    );
}

#[test]
fn taking_over_it_adopts_the_corner_and_the_side_in_use() {
    let (_, plan) = at_depth(2, ". . 2 512/. . 4 256/. . 8 128/. . 16 64");
    assert_eq!(plan.path[..5], [(3, 0), (3, 1), (3, 2), (3, 3), (2, 3)].map(Point::from));
    assert_eq!(plan.chain, 8);
}

#[test]
fn in_its_own_game_the_head_stays_at_the_bottom_left_and_every_phase_comes_up() {
    let (mut player, mut phases) = (Snake::new(Depth::new(3).unwrap()), Vec::new());
    let mut won = 0;
    for seed in 0..5 {
        let mut game = Game::new(Size::of::<4, 4>(), seed).unwrap();
        while !game.board().is_over() && game.moves() < 1200 {
            let (direction, plan) = advise(&mut player, &game);
            assert_eq!(plan.path[..2], [(0, 3), (1, 3)].map(Point::from));
            if !phases.contains(&plan.phase) {
                phases.push(plan.phase);
            }
            game.play(direction).unwrap();
        }
        won += u32::from(game.board().has_won());
    }
    assert!(won >= 4, "{won}");
    assert_eq!(phases.len(), 5, "{phases:?}");
}
