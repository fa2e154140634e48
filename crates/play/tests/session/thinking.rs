use std::{
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use gridworks_game2048::{Direction, Size};
use gridworks_play::{Action, Session, Speed, Start};
use gridworks_players::{Chances, PlayerKind};

use crate::{from_rows, tick_until, type_keys, unsaved};

fn with_player(start: Start, player: PlayerKind) -> (Session, Receiver<()>) {
    let (mut session, (waker, woken)) = (unsaved(start), mpsc::channel());
    session.on_wake(move || _ = waker.send(()));
    session.act(Action::SetPlayer(player));
    (session, woken)
}

fn sleep(woken: &Receiver<()>) {
    woken.recv_timeout(Duration::from_secs(30)).expect("a player to answer");
}

#[test]
fn a_hint_comes_later_makes_no_move_and_is_an_aid() {
    let (mut session, woken) = with_player(Start::LATEST, PlayerKind::Snake);
    assert_eq!(session.deadline(), None);
    type_keys(&mut session, "i");
    assert!(session.view().thinking && session.view().aided);
    sleep(&woken);
    assert!(session.tick(Instant::now()));
    let view = session.view();
    assert!(view.board.legal_moves().contains(view.advice.unwrap().best().unwrap()));
    assert_eq!((view.plan.unwrap().path.len(), view.moves, view.thinking), (16, 0, false));
    assert_eq!(session.deadline(), None);
}

#[test]
fn a_hint_has_its_reason_at_once_and_its_chances_later() {
    let mut session = unsaved(from_rows(&[[8, 8, 2], [0, 4, 16]]));
    type_keys(&mut session, "i");
    tick_until(&mut session, |view| view.advice.is_some());
    let view = session.view();
    let reason = view.advice.unwrap().explain(view.board, view.base);
    assert_eq!((view.explanation, view.chances, view.thinking), (Some(&*reason), None, false));
    tick_until(&mut session, |view| view.chances.is_some());
    assert_eq!(session.view().chances, Some(&Chances::of(session.view().board)));
    type_keys(&mut session, "a");
    assert_eq!((session.view().explanation, session.view().chances), (None, None));
}

#[test]
fn a_reason_names_tiles_in_the_base_that_is_shown() {
    for (before, after) in [("3i", ""), ("i3", ""), ("i", "3")] {
        let mut session = unsaved(from_rows(&[[8, 8]]));
        type_keys(&mut session, before);
        tick_until(&mut session, |view| view.advice.is_some());
        type_keys(&mut session, after);
        assert!(session.view().explanation.unwrap().contains("two 27s"), "{session:?}");
    }
}

#[test]
fn advice_about_a_board_that_is_gone_is_dropped() {
    let (mut session, woken) = with_player(from_rows(&[[0, 0, 8]]), PlayerKind::Random);
    type_keys(&mut session, "i");
    sleep(&woken);
    type_keys(&mut session, "a");
    session.tick(Instant::now());
    assert!(session.view().advice.is_none() && !session.view().thinking);

    let (mut session, woken) = with_player(from_rows(&[[0, 8]]), PlayerKind::Random);
    type_keys(&mut session, "i");
    sleep(&woken);
    type_keys(&mut session, "rwri");
    sleep(&woken);
    session.tick(Instant::now());
    let moves = session.view().advice.unwrap().values().map(|(direction, _)| direction);
    assert!(moves.eq([Direction::Left, Direction::Up]));
}

#[test]
fn autoplay_keeps_its_pace_and_waits_while_a_question_is_open() {
    let (mut session, woken) = with_player(Start::LATEST, PlayerKind::Random);
    let (start, interval) = (Instant::now(), Speed::default().interval());
    type_keys(&mut session, "p");
    let mut moves_at = |time, is_thinking, keys| {
        if is_thinking {
            sleep(&woken);
        }
        type_keys(&mut session, keys);
        session.tick(start + time);
        session.view().moves
    };
    assert_eq!(moves_at(Duration::ZERO, true, ""), 1);
    assert_eq!(moves_at(interval / 2, true, ""), 1);
    assert_eq!(moves_at(interval, false, ""), 2);
    assert_eq!(moves_at(interval * 9, true, "n"), 2);
    assert_eq!(moves_at(interval * 9, false, "n"), 3);
    assert_eq!(moves_at(interval * 9, true, ""), 3, "a pause is not made up for");
    assert_eq!(moves_at(interval * 20, false, "u"), 2);
    assert!(!session.view().autoplay);
}

#[test]
fn every_player_plays_to_the_end_and_then_stops() {
    for &player in PlayerKind::ALL {
        let start = Start::new(Size::of::<2, 2>(), Some(4)).unwrap();
        let (mut session, woken) = with_player(start, player);
        type_keys(&mut session, "]]]]]]]]p");
        while session.view().autoplay {
            sleep(&woken);
            session.tick(Instant::now());
        }
        assert!(session.view().over && !session.view().thinking, "{player}");
    }
}

#[test]
fn one_key_goes_round_the_players() {
    let mut session = unsaved(Start::LATEST);
    for &player in PlayerKind::ALL {
        type_keys(&mut session, "o");
        assert_eq!(session.view().player, player);
    }
}

#[test]
fn autoplay_plays_a_replays_recorded_steps_and_then_stops() {
    let (mut original, mut record) = (unsaved(from_rows(&[[2, 4], [4, 2]])), Vec::new());
    type_keys(&mut original, "rwddrdwasdwas");
    original.history().write(&mut record).unwrap();
    for keys in ["<", "uuu"] {
        let mut session = unsaved(Start::read(&record).unwrap());
        type_keys(&mut session, &format!("{keys}p"));
        assert!(session.view().replaying && !session.view().thinking);
        while let Some(due) = session.deadline().filter(|_| session.view().autoplay) {
            session.tick(due);
        }
        assert_eq!(session.history().game(), original.history().game());
        assert_eq!((session.view().steps, session.view().autoplay), (original.view().steps, false));
    }
}

#[test]
fn the_player_takes_over_from_moves_just_undone_but_not_after_a_jump() {
    for (keys, replaying) in [("asdwuup", false), ("asdw<p", true), ("asdw<dp", false)] {
        let mut session = unsaved(from_rows(&[[0, 0, 0], [0, 2, 0], [0, 0, 0]]));
        type_keys(&mut session, keys);
        assert_eq!((session.view().replaying, session.view().thinking), (replaying, !replaying));
    }
}
