use gridworks_game2048::{Direction, Size, Tile};
use gridworks_play::{Action, Mode, Start};

use crate::{from_rows, rows, type_keys, unsaved};

#[test]
fn the_three_sets_of_move_keys_agree_in_either_case() {
    let after = |keys| {
        let mut session = unsaved(Start::new(Size::of::<4, 4>(), Some(3)).unwrap());
        type_keys(&mut session, keys);
        session.history().clone()
    };
    assert_eq!(after("awds").game().moves(), 4);
    assert_eq!(after("awds"), after("hklj"));
    assert_eq!(after("awds"), after("AKDJ"));
    assert_ne!(after("awds"), after("dwas"));
}

#[test]
fn undo_and_redo_never_roll_a_spawn_again() {
    let mut session = unsaved(Start::LATEST);
    let start = rows(&session);
    type_keys(&mut session, "asdwasdw");
    let (end, steps) = (rows(&session), session.view().steps);
    assert!(!session.view().aided);
    type_keys(&mut session, "<u");
    assert_eq!((rows(&session), session.view().aided), (start, true));
    type_keys(&mut session, ">uuyyy");
    assert_eq!(rows(&session), end);
    type_keys(&mut session, "<asdwasdw");
    assert_eq!((rows(&session), session.view().steps), (end, steps));
}

#[test]
fn a_key_that_changes_nothing_is_no_aid() {
    let mut session = unsaved(Start::LATEST);
    type_keys(&mut session, "uy<>rrrwsrrw!o]3-2?!");
    assert!(!session.view().aided);
}

#[test]
fn a_win_is_told_once_and_play_goes_on() {
    let mut session = unsaved(from_rows(&[[1024, 1024, 0], [0, 0, 0]]));
    type_keys(&mut session, "a");
    assert!(session.view().just_won);
    type_keys(&mut session, "s");
    assert_eq!((session.view().just_won, session.view().moves), (false, 2));
    type_keys(&mut session, "<d");
    assert!(session.view().board.has_won() && !session.view().just_won);
}

#[test]
fn only_yes_starts_a_new_game_which_keeps_the_size_and_the_base() {
    let mut session = unsaved(from_rows(&[[2, 4], [4, 2]]));
    type_keys(&mut session, "3wasd\nynwnanjnnn!");
    assert!(session.view().over && session.view().mode == Mode::Playing);
    type_keys(&mut session, "ny");
    let view = session.view();
    assert_eq!((view.board.tiles().count(), view.board.size()), (2, Size::of::<2, 2>()));
    assert_eq!((view.base.get(), view.aided, view.over), (3, false, false));
}

#[test]
fn a_base_scores_the_whole_game_again_and_exactly() {
    let big = Tile::MAX.value() / 2;
    let mut session = unsaved(from_rows(&[[big, big, 4, 4]]));
    type_keys(&mut session, "a0");
    assert_eq!(session.view().score, format!("1{}1000", "0".repeat(48)));
    type_keys(&mut session, "-");
    assert_eq!(session.view().score, format!("{}000", "9".repeat(49)));
    assert_eq!(session.view().best, session.view().score);
    type_keys(&mut session, "1");
    assert_eq!(session.view().score, "2");
}

#[test]
fn a_merge_past_the_largest_tile_is_refused_with_a_note() {
    let mut session = unsaved(from_rows(&[[Tile::MAX.value(); 2]]));
    type_keys(&mut session, "a");
    assert_eq!(session.view().moves, 0);
    assert!(session.view().notes[0].contains("past the limit"));
}

#[test]
fn a_resize_is_a_preview_until_it_is_kept_and_can_be_undone() {
    let mut session = unsaved(from_rows(&[[2, 4], [8, 16]]));
    type_keys(&mut session, "raaasss");
    assert_eq!(rows(&session), [[8]]);
    type_keys(&mut session, "wwd");
    assert_eq!(rows(&session), [[0, 0], [2, 4], [8, 16]]);
    type_keys(&mut session, "uin!");
    assert_eq!((rows(&session).len(), session.view().steps, session.view().over), (2, 0, true));
    type_keys(&mut session, "rsddr");
    assert_eq!((rows(&session), session.view().over), (vec![vec![8, 16, 0, 0]], false));
    type_keys(&mut session, "u");
    assert_eq!(rows(&session), [[2, 4], [8, 16]]);
}

#[test]
fn a_side_stops_at_the_limit() {
    let mut session = unsaved(Start::new(Size::of::<256, 1>(), None).unwrap());
    type_keys(&mut session, "rddwr");
    assert_eq!(session.view().board.size(), Size::of::<256, 2>());
}

#[test]
fn a_board_left_empty_gets_a_tile_and_keeps_its_score() {
    let mut session = unsaved(Start::from_board("0 8".parse().unwrap(), Some(16), None));
    type_keys(&mut session, "ra");
    assert_eq!(session.view().board.tiles().count(), 0);
    type_keys(&mut session, "r");
    assert_eq!((session.view().board.tiles().count(), &*session.view().score), (1, "16"));
}

#[test]
fn the_view_tells_how_one_revision_became_the_next() {
    let mut session = unsaved(from_rows(&[[2, 2, 8]]));
    let revision = session.view().revision;
    session.act(Action::Move(Direction::Up));
    assert_eq!(session.view().revision, revision);
    session.act(Action::Move(Direction::Left));
    let (view, last) = (session.view(), session.view().last_move.unwrap());
    let slides: Vec<_> = last.motions.iter().map(|it| (it.from.x, it.to.x, it.merges)).collect();
    assert_eq!(slides, [(0, 0, true), (1, 0, true), (2, 1, false)]);
    assert_eq!((view.revision, last.spawn.point.x, &*last.gained), (revision + 1, 2, "4"));
    session.act(Action::Undo);
    assert_eq!((session.view().revision, session.view().last_move), (revision + 2, None));
}

#[test]
fn a_board_a_web_game_and_a_record_can_all_be_pasted() {
    let read = |text: &[u8]| unsaved(Start::read(text).unwrap());
    assert_eq!(rows(&read(b"2 0/0 4")), [[2, 0], [0, 4]]);
    assert!(!read(b"0 0/0 0").view().aided);
    let cell = r#"{"position":{"x":0,"y":1},"value":8}"#;
    let state =
        format!(r#"{{"grid":{{"size":2,"cells":[[null,{cell}],[null,null]]}},"score":12}}"#);
    let mut web = read(state.as_bytes());
    assert_eq!((rows(&web), &*web.view().score), (vec![vec![0, 0], vec![8, 0]], "12"));

    type_keys(&mut web, "wd");
    let mut record = Vec::new();
    web.history().write(&mut record).unwrap();
    assert_eq!(read(&record).history().game(), web.history().game());
    assert!(Start::read(b"2 3/0 4").is_err());
}
