//! A hint's words agree with its move.

use gridworks_game2048::{Base, Game, Size};
use gridworks_players::{Depth, PlayerKind, Reason};
use insta::assert_snapshot;

fn explained(kind: PlayerKind, board: &str, base: Base) -> String {
    let game = Game::from_board(board.parse().unwrap(), 1);
    kind.build(None).advise(&game).explain(game.board(), base)
}

#[test]
fn each_source_of_a_move_is_put_into_words() {
    let hints = [
        (PlayerKind::Snake, "16 16 4 ./32 4 2 ./256 . . ./512 . . ."),
        (PlayerKind::Snake, ". . . ./. . . ./2 4 8 16/128 64 32 16"),
        (PlayerKind::Snake, ". . . ./. . . ./4 2 . ./8 4 2 ."),
        (PlayerKind::Best, "8192 4096 2048 8/1024 512 16 4/4 2 . ./2 . . ."),
        (PlayerKind::Best, "2 4 8 16/32 64 128 256/4 8 16 32/. 512 1024 1024"),
        (PlayerKind::Expectimax, "2 2 . ./4 4 . ./8 8 . ./. 64 . ."),
        (PlayerKind::Random, "2 ./. ."),
        (PlayerKind::Best, "2 ."),
        (PlayerKind::Best, "2 4"),
    ];
    let told = hints.map(|(kind, board)| format!("{board}\n{}", explained(kind, board, Base::TWO)));
    assert_snapshot!(told.join("\n\n"));
}

#[test]
fn tiles_are_named_in_the_games_base() {
    let why = explained(PlayerKind::Best, "4 4/2 8", "10".parse().unwrap());
    assert!(why.contains("merges two 100s") && why.contains("1000 "), "{why}");
}

#[test]
fn all_through_a_game_the_words_agree_with_the_move() {
    let mut player = PlayerKind::Snake.build(Depth::new(2).ok());
    let (mut game, mut overruled) = (Game::new(Size::of::<4, 4>(), 1).unwrap(), 0);
    while !game.board().is_over() {
        let (advice, score) = (player.advise(&game), game.score().points());
        let (best, why) = (advice.best().unwrap(), advice.explain(game.board(), Base::TWO));
        let Reason::Snake(plan) = advice.reason() else { panic!("{advice:?}") };
        game.play(best).unwrap();
        assert!(why.to_lowercase().starts_with(best.name()), "{why}");
        if advice.values().count() > 1 {
            assert_eq!(why.contains("merges nothing"), game.score().points() == score, "{why}");
            assert_eq!(why.contains("It is prudent"), plan.prudent.contains(best), "{why}");
            let overrules = !plan.prudent.is_empty() && !plan.prudent.contains(best);
            assert_eq!(why.contains("overrules that to "), overrules, "{why}");
            overruled += usize::from(overrules);
        }
    }
    assert!(overruled > 0);
}
