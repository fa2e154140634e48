use std::time::Duration;

use gridworks_game2048::{Direction, Size};
use gridworks_play::{Action, Speed, Start};
use gridworks_players::{Evaluation, PlayerKind};

use crate::{from_rows, memory::Memory};

fn with_player(start: Start, player: PlayerKind) -> Memory {
    let mut host = Memory::new(start);
    host.act(Action::SetPlayer(player));
    host
}

#[test]
fn a_hint_comes_later_makes_no_move_and_is_an_aid() {
    let mut host = with_player(Start::default(), PlayerKind::Snake);
    assert!(host.press("i").view().thinking && host.view().aided);
    let view = host.think().view();
    assert!(view.board.legal_moves().contains(view.hint.unwrap().direction));
    assert_eq!((view.plan.unwrap().path.len(), view.moves, view.thinking), (16, 0, false));
    assert_eq!(host.session.deadline(), None);
}

#[test]
fn the_default_hint_and_its_chances_are_one_evaluation() {
    let mut host = Memory::new(from_rows(&[[8, 8, 2], [0, 4, 16]]));
    let view = host.press("i").think().view();
    let evaluation = Evaluation::of(view.board);
    assert_eq!(view.hint.unwrap().reason, evaluation.advice().explain(view.board, view.base));
    assert!(evaluation.chances().iter().eq(view.chances.unwrap().moves.iter().copied()));
    let view = host.press("a").view();
    assert_eq!((view.hint, view.chances), (None, None));
}

#[test]
fn another_players_hint_comes_first_and_is_then_compared_with_the_default() {
    let mut objections = 0;
    for seed in 0..8 {
        let start = Start::from_board("8 8 2/0 4 16".parse().unwrap(), None, Some(seed));
        let mut host = with_player(start, PlayerKind::Random);
        let view = host.press("i").think().view();
        assert!(view.hint.is_some() && view.chances.is_none());
        let view = host.think().view();
        let agrees =
            Evaluation::of(view.board).advice().best() == Some(view.hint.unwrap().direction);
        assert_eq!((view.chances.is_some(), view.objection.is_none()), (true, agrees));
        objections += usize::from(!agrees);
    }
    assert!(objections > 0);
}

#[test]
fn a_reason_names_tiles_in_the_base_that_is_shown() {
    for (before, after) in [("3i", ""), ("i3", ""), ("i", "3")] {
        let mut host = Memory::new(from_rows(&[[8, 8]]));
        let view = host.press(before).think().press(after).think().view();
        assert!(view.hint.unwrap().reason.contains("two 27s"), "{view:?}");
    }
}

#[test]
fn a_finished_game_has_no_hint_and_says_so() {
    for key in ["i", "p"] {
        let mut host = Memory::new(from_rows(&[[2, 4]]));
        let view = host.press(key).view();
        assert_eq!((view.notes, view.thinking), (&["no move is left".to_owned()][..], false));
    }
}

#[test]
fn advice_about_a_board_that_is_gone_is_dropped() {
    let mut host = with_player(from_rows(&[[0, 8]]), PlayerKind::Random);
    let late = host.press("i").answers().remove(0);
    assert!(!host.press("rwri").session.receive(late));
    assert!(host.view().thinking);
    let direction = host.think().view().hint.unwrap().direction;
    assert!([Direction::Left, Direction::Up].contains(&direction));
}

#[test]
fn a_player_that_fails_stops_autoplay_and_says_why() {
    let mut host = Memory::new(Start::default());
    let view = host.press("p").fail("a part is missing").view();
    assert_eq!((view.autoplay, view.thinking, view.moves), (false, false, 0));
    assert_eq!(view.notes, ["a part is missing"]);
}

#[test]
fn autoplay_keeps_its_pace_and_waits_while_a_question_is_open() {
    let mut host = with_player(Start::default(), PlayerKind::Random);
    let interval = Speed::default().interval();
    host.press("p");
    let mut moves_at = |time, keys| host.think().press(keys).tick(time).view().moves;
    assert_eq!(moves_at(Duration::ZERO, ""), 1);
    assert_eq!(moves_at(interval / 2, ""), 1);
    assert_eq!(moves_at(interval, ""), 2);
    assert_eq!(moves_at(interval * 9, "n"), 2);
    assert_eq!(moves_at(interval * 9, "n"), 3);
    assert_eq!(moves_at(interval * 9, ""), 3, "a pause is not made up for");
    assert_eq!(moves_at(interval * 20, "u"), 2);
    assert!(!host.view().autoplay);
}

#[test]
fn every_player_plays_to_the_end_and_then_stops() {
    for &player in PlayerKind::ALL {
        let mut host = with_player(Start::new(Size::of::<2, 2>(), Some(4)).unwrap(), player);
        let view = host.press("p").autoplay().view();
        assert!(view.over && !view.thinking && view.notes.is_empty(), "{player}");
    }
}

#[test]
fn one_key_goes_round_the_players() {
    let mut host = Memory::new(Start::default());
    for &player in PlayerKind::ALL {
        assert_eq!(host.press("o").view().player, player);
    }
}

#[test]
fn the_player_takes_over_from_moves_that_were_undone_but_not_from_looking() {
    for (keys, replaying) in [("asdwuup", false), ("asdw<p", true), ("asdw<dp", false)] {
        let mut host = Memory::new(from_rows(&[[0, 0, 0], [0, 2, 0], [0, 0, 0]]));
        let view = host.press(keys).view();
        assert_eq!((view.replaying, view.thinking), (replaying, !replaying));
    }
}
