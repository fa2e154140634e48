use std::{fs, ops::ControlFlow, sync::LazyLock};

use gridworks_game2048::{Direction, Game, Size, record::History};
use gridworks_play::{Action, Folder, Mode, Session, Start};
use gridworks_players::{Mistake, Review};
use tempfile::TempDir;

use crate::{from_rows, tick_until, type_keys, unsaved};

/// The first game of random moves that has several mistakes, and those.
static LOST: LazyLock<(History, Vec<Mistake>)> = LazyLock::new(|| {
    let reviewed = |seed| {
        let mut history = History::new(Game::new(Size::of::<3, 2>(), seed).unwrap());
        while let Some(direction) = history.game().random_move() {
            history.apply(history.moving(direction).unwrap().unwrap()).unwrap();
        }
        let review = Review::of(&history, |_| ControlFlow::Continue(())).unwrap();
        (history, review.mistakes().to_vec())
    };
    (1..20).map(reviewed).find(|(_, mistakes)| mistakes.len() >= 2).unwrap()
});

fn record() -> Vec<u8> {
    let mut record = Vec::new();
    LOST.0.write(&mut record).unwrap();
    record
}

/// The lost game as game 1 of a data folder, reviewed after `keys`.
fn reviewed(keys: &str) -> (Session, TempDir) {
    let data = TempDir::new().unwrap();
    fs::create_dir(data.path().join("games")).unwrap();
    fs::write(data.path().join("games/1.jsonl"), record()).unwrap();
    let mut session = Session::open(Some(Folder::at(data.path())), Start::LATEST).unwrap();
    type_keys(&mut session, &format!("{keys}v"));
    wait_for_review(&mut session);
    (session, data)
}

fn wait_for_review(session: &mut Session) {
    tick_until(session, |view| view.review.unwrap().result.is_some());
}

fn first_save(data: &TempDir) -> Vec<u8> {
    fs::read(data.path().join("games/1.jsonl")).unwrap()
}

#[test]
fn a_review_is_offered_when_a_game_ends_or_a_replay_is_opened() {
    let mut session = unsaved(from_rows(&[[8, 16], [32, 0]]));
    assert!(!session.view().offers_review);
    type_keys(&mut session, "d");
    assert!(session.view().over && session.view().offers_review);
    type_keys(&mut session, "v");
    assert!(!session.view().over && !session.view().offers_review);

    let mut replay = unsaved(Start::read(&record()).unwrap());
    type_keys(&mut replay, "<");
    assert!(replay.view().offers_review);
    type_keys(&mut replay, "wasdwasd");
    assert!(!replay.view().offers_review);
}

#[test]
fn keys_step_between_the_mistakes_wherever_the_game_stands() {
    let (mistakes, last) = (&LOST.1, LOST.1.len() - 1);
    for before in ["", "<"] {
        let (mut session, _data) = reviewed(before);
        assert_eq!(session.view().review.unwrap().mistakes(), mistakes);
        let steps = [("", 0), (",", 0), (".", 1), (",", 0), (">,", last), (".", last), ("!v", 0)];
        for (keys, index) in steps {
            type_keys(&mut session, keys);
            let (view, mistake) = (session.view(), &mistakes[index]);
            assert_eq!((view.mode, view.review.unwrap().shown), (Mode::Reviewing, Some(index)));
            assert_eq!((view.board, view.moves + 1), (&mistake.board, mistake.number));
        }
    }
}

#[test]
fn looking_through_a_review_records_nothing() {
    let (mut session, data) = reviewed("");
    type_keys(&mut session, ".uuy?!nn<i");
    tick_until(&mut session, |view| view.chances.is_some());
    type_keys(&mut session, "]]]]]]]]p");
    tick_until(&mut session, |view| !view.autoplay);
    assert_eq!(session.view().review.unwrap().shown, Some(0), "autoplay stops at a mistake");
    type_keys(&mut session, ">pv");
    let view = session.view();
    assert_eq!((view.mode, view.over, view.aided), (Mode::Playing, true, false));
    assert_eq!((session.history(), first_save(&data)), (&LOST.0, record()));
    assert_eq!(view.review.unwrap().mistakes(), LOST.1, "the mistakes stay marked");
}

#[test]
fn playing_on_from_a_mistake_is_done_in_an_aided_copy() {
    let mistake = &LOST.1[1];
    for keys in [".", ".\n"] {
        let (mut session, data) = reviewed("");
        type_keys(&mut session, keys);
        session.act(Action::Move(mistake.better));
        let view = session.view();
        assert_eq!((view.mode, view.aided, view.review.is_none()), (Mode::Playing, true, true));
        assert_eq!((view.moves, view.steps), (mistake.number, mistake.step + 1));
        assert_eq!(first_save(&data), record());
        let copy = Folder::at(data.path()).game(2).unwrap().read().unwrap();
        assert_eq!(&copy.history, session.history());
    }
}

#[test]
fn one_key_goes_back_from_the_copy_to_where_the_review_was_left() {
    let (mut session, data) = reviewed("");
    type_keys(&mut session, ".wasd");
    assert!(session.view().can_return_to_review);
    type_keys(&mut session, "b");
    let view = session.view();
    assert_eq!((view.review.unwrap().shown, view.can_return_to_review), (Some(1), false));
    assert_eq!((session.history(), first_save(&data)), (&LOST.0, record()));

    type_keys(&mut session, "\n");
    fs::remove_file(data.path().join("games/1.jsonl")).unwrap();
    type_keys(&mut session, "b");
    assert!(session.view().notes[0].starts_with("game 1 cannot be opened"), "{session:?}");
}

#[test]
fn a_move_that_changes_nothing_makes_no_copy() {
    let (mut session, data) = reviewed("");
    type_keys(&mut session, ">wasd");
    assert_eq!(session.view().mode, Mode::Reviewing);
    type_keys(&mut session, "\n");
    assert_eq!((session.view().mode, session.history()), (Mode::Playing, &LOST.0));
    assert_eq!(Folder::at(data.path()).games().unwrap().len(), 1);
}

#[test]
fn no_key_waits_for_a_review_and_a_late_one_is_dropped() {
    let mut session = unsaved(Start::new(Size::of::<4, 4>(), Some(3)).unwrap());
    type_keys(&mut session, "awdv");
    assert!(session.view().review.unwrap().result.is_none());
    session.act(Action::Move(Direction::Down));
    let view = session.view();
    assert_eq!((view.mode, view.moves, view.review.is_none()), (Mode::Playing, 4, true));
    type_keys(&mut session, "vu");
    wait_for_review(&mut session);
    assert_eq!(
        (session.view().review.unwrap().result.unwrap().moves(), session.view().step),
        (4, 3)
    );
}

#[test]
fn a_hint_about_the_games_own_board_is_an_aid_in_a_review_too() {
    let mut session = unsaved(Start::LATEST);
    type_keys(&mut session, "asdwvui");
    assert!(!session.view().aided);
    type_keys(&mut session, "yi");
    assert!(session.view().aided);
}
