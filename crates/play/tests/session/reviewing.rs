use std::{ops::ControlFlow, sync::LazyLock};

use gridworks_game2048::{Direction, Size, record::History};
use gridworks_play::{Action, Mode, Start};
use gridworks_players::{Mistake, Review};

use crate::{from_rows, memory::Memory, random_game, record};

/// The first game of random moves that has several mistakes, and those.
static LOST: LazyLock<(History, Vec<Mistake>)> = LazyLock::new(|| {
    let reviewed = |seed| {
        let history = random_game(Size::of::<3, 2>(), seed);
        let review = Review::of(&history, |_| ControlFlow::Continue(())).unwrap();
        (history, review.mistakes().to_vec())
    };
    (1..20).map(reviewed).find(|(_, mistakes)| mistakes.len() >= 2).unwrap()
});

/// The lost game, reviewed after `keys`.
fn reviewed(keys: &str) -> Memory {
    let mut host = Memory::saved(&LOST.0);
    host.press(keys).press("v").think();
    host
}

#[test]
fn a_review_is_offered_when_a_game_ends_or_a_replay_is_opened() {
    let mut host = Memory::new(from_rows(&[[8, 16], [32, 0]]));
    assert!(!host.view().offers_review);
    assert!(host.press("d").view().over && host.view().offers_review);
    assert!(!host.press("v").view().over && !host.view().offers_review);

    let mut replay = Memory::new(Start::read(&record(&LOST.0)[..]).unwrap());
    assert!(replay.press("<").view().offers_review);
    assert!(!replay.press("wasd").view().offers_review);
}

#[test]
fn keys_step_between_the_mistakes_wherever_the_game_stands() {
    let (mistakes, last) = (&LOST.1, LOST.1.len() - 1);
    for before in ["", "<", "uuu"] {
        let mut host = reviewed(before);
        let steps = [("", 0), (",", 0), (".", 1), (",", 0), (">,", last), (".", last), ("!v", 0)];
        for (keys, index) in steps {
            let (view, mistake) = (host.press(keys).view(), &mistakes[index]);
            assert_eq!((view.mode, view.review.unwrap().shown()), (Mode::Reviewing, Some(index)));
            assert_eq!((view.board, view.moves + 1), (&mistake.board, mistake.number));
            assert_eq!(view.review.unwrap().mistake().unwrap().better, mistake.better);
        }
    }
}

#[test]
fn looking_through_a_review_records_nothing() {
    let mut host = reviewed("");
    assert!(host.press(".uuy?!nn<i").think().view().chances.is_some());
    let shown = host.press("p").autoplay().view().review.unwrap().shown();
    assert_eq!(shown, Some(0), "autoplay stops at a mistake");
    let view = host.press(">pv").view();
    assert_eq!((view.mode, view.over, view.aided), (Mode::Playing, true, false));
    assert_eq!(view.review.unwrap().mistakes().len(), LOST.1.len(), "they stay marked");
    assert_eq!(host.folder, [record(&LOST.0)]);
}

#[test]
fn trying_again_from_a_mistake_is_done_in_an_aided_copy() {
    let mistake = &LOST.1[1];
    for keys in [".", ".\n"] {
        let mut host = reviewed("");
        let view = host.press(keys).act(Action::Move(mistake.better)).view();
        assert_eq!((view.mode, view.aided, view.review.is_none()), (Mode::Playing, true, true));
        assert_eq!((view.moves, view.steps), (mistake.number, mistake.step + 1));
        assert_eq!(host.history().game_at(mistake.step).unwrap().board(), &mistake.board);
        assert_eq!((&host.folder[0], &host.game(2).history), (&record(&LOST.0), host.history()));
    }
}

#[test]
fn each_try_has_new_luck_which_undo_does_not_change() {
    let (mut host, mut tries) = (reviewed(""), Vec::new());
    for _ in 0..8 {
        let rows = host.press("<").act(Action::Move(Direction::Left)).press("dsaw").rows();
        for _ in 0..host.view().steps {
            host.press("u");
        }
        assert_eq!(host.press("adsaw").rows(), rows);
        tries.push(rows);
        host.press("b");
    }
    tries.dedup();
    assert!(tries.len() > 4, "{tries:?}");
}

#[test]
fn one_key_goes_back_from_the_copy_to_where_the_review_was_left() {
    let mut host = reviewed("");
    assert!(host.press(".wasd").view().can_return_to_review);
    let view = host.press("b").view();
    assert_eq!((view.review.unwrap().shown(), view.can_return_to_review), (Some(1), false));
    assert_eq!((view.number, host.history()), (Some(1), &LOST.0));

    host.press("\n").session.reopen(Err::<Start, _>("it is gone"));
    assert_eq!(host.view().notes.last().unwrap(), "game 1 cannot be opened: it is gone");
}

#[test]
fn a_move_that_changes_nothing_makes_no_copy() {
    let mut host = reviewed("");
    assert_eq!(host.press(">wasd").view().mode, Mode::Reviewing);
    assert_eq!(host.press("\n").view().mode, Mode::Playing);
    assert_eq!(host.folder, [record(&LOST.0)]);
}

#[test]
fn no_key_waits_for_a_review_and_a_late_one_is_dropped() {
    let mut host = Memory::new(Start::new(Size::of::<3, 3>(), Some(3)).unwrap());
    let late = host.press("awdv").answers();
    let moves = host.view().moves;
    assert!(host.view().review.unwrap().result.is_none());
    host.press("s");
    assert!(late.into_iter().all(|answer| !host.session.receive(answer)));
    let view = host.view();
    assert_eq!((view.mode, view.moves, view.review.is_none()), (Mode::Playing, moves + 1, true));
    let view = host.press("vu").think().view();
    assert_eq!((view.review.unwrap().progress, view.moves), (1.0, moves));
}

#[test]
fn a_review_that_fails_is_closed_with_the_reason() {
    let mut host = Memory::saved(&LOST.0);
    let view = host.press("v").fail("a part is missing").view();
    assert_eq!((view.mode, view.review.is_none()), (Mode::Playing, true));
    assert_eq!(view.notes, ["a part is missing"]);
}

#[test]
fn a_hint_about_the_games_own_board_is_an_aid_in_a_review_too() {
    let mut host = Memory::new(Start::default());
    assert!(!host.press("asdwvui").view().aided);
    assert!(host.press("yi").view().aided);
}
