use gridworks_game2048::{Direction, Size, Tile};
use gridworks_play::{Action, Mode, Start};

use crate::{from_rows, memory::Memory, record};

#[test]
fn the_three_sets_of_move_keys_agree_in_either_case() {
    let after = |keys| {
        let mut host = Memory::new(Start::new(Size::of::<4, 4>(), Some(3)).unwrap());
        host.press(keys);
        host.history().clone()
    };
    assert_eq!(after("awds").game().moves(), 4);
    assert_eq!(after("awds"), after("hklj"));
    assert_eq!(after("awds"), after("AKDJ"));
    assert_ne!(after("awds"), after("dwas"));
}

#[test]
fn undo_and_redo_never_roll_a_spawn_again() {
    let mut host = Memory::new(Start::default());
    let start = host.rows();
    host.press("asdwasdw");
    let (end, steps) = (host.rows(), host.view().steps);
    assert!(!host.view().aided);
    host.press(&"u".repeat(9));
    assert_eq!((host.rows(), host.view().aided), (start, true));
    host.press("asdwasdw");
    assert_eq!((host.rows(), host.view().steps), (end.clone(), steps));
    assert_eq!(host.press("uuyyy").rows(), end);
}

#[test]
fn a_key_that_changes_nothing_is_no_aid() {
    let mut host = Memory::new(Start::default());
    host.press("uy<>rrrwsrrw!o]3-2?!");
    assert!(!host.view().aided);
}

#[test]
fn a_win_is_told_once_and_play_goes_on() {
    let mut host = Memory::new(from_rows(&[[1024, 1024, 0], [0, 0, 0]]));
    host.press("a");
    assert!(host.view().just_won);
    assert!(!host.press("u").view().just_won && !host.press("y").view().just_won);
    host.press("s");
    assert_eq!((host.view().just_won, host.view().moves), (false, 2));
    host.press("uud");
    assert!(host.view().board.has_won() && !host.view().just_won);
}

#[test]
fn only_yes_starts_a_new_game_which_keeps_the_size_and_the_base() {
    let mut host = Memory::new(from_rows(&[[2, 4], [4, 2]]));
    host.press("3wasd\nynwnanjnnn!");
    assert!(host.view().over && host.view().mode == Mode::Playing);
    host.press("ny");
    let view = host.view();
    assert_eq!((view.board.tiles().count(), view.board.size()), (2, Size::of::<2, 2>()));
    assert_eq!((view.base.get(), view.aided, view.over), (3, false, false));
}

#[test]
fn a_base_scores_the_whole_game_again_and_exactly() {
    let big = Tile::MAX.value() / 2;
    let mut host = Memory::new(from_rows(&[[big, big, 4, 4]]));
    host.press("a0");
    assert_eq!(host.view().score, format!("1{}1000", "0".repeat(48)));
    host.press("-");
    assert_eq!(host.view().score, format!("{}000", "9".repeat(49)));
    assert_eq!(host.view().best, host.view().score);
    host.press("1");
    assert_eq!(host.view().score, "2");
}

#[test]
fn a_merge_past_the_largest_tile_is_refused_with_a_note() {
    let mut host = Memory::new(from_rows(&[[Tile::MAX.value(); 2]]));
    host.press("a");
    assert_eq!(host.view().moves, 0);
    assert!(host.view().notes[0].contains("past the limit"));
}

#[test]
fn a_resize_is_a_preview_until_it_is_kept_and_can_be_undone() {
    let mut host = Memory::new(from_rows(&[[2, 4], [8, 16]]));
    host.press("raaasss");
    assert_eq!(host.rows(), [[8]]);
    host.press("wwd");
    assert_eq!(host.rows(), [[0, 0], [2, 4], [8, 16]]);
    host.press("uin!");
    assert_eq!((host.rows().len(), host.view().steps, host.view().over), (2, 0, true));
    host.press("rsddr");
    assert_eq!((host.rows(), host.view().over), (vec![vec![8, 16, 0, 0]], false));
    host.press("u");
    assert_eq!(host.rows(), [[2, 4], [8, 16]]);
}

#[test]
fn a_side_stops_at_the_limit() {
    let mut host = Memory::new(Start::new(Size::of::<256, 1>(), None).unwrap());
    host.press("rddwr");
    assert_eq!(host.view().board.size(), Size::of::<256, 2>());
}

#[test]
fn a_board_left_empty_gets_a_tile_and_keeps_its_score() {
    let mut host = Memory::new(Start::from_board("0 8".parse().unwrap(), Some(16), None));
    host.press("ra");
    assert_eq!(host.view().board.tiles().count(), 0);
    host.press("r");
    assert_eq!((host.view().board.tiles().count(), &*host.view().score), (1, "16"));
}

#[test]
fn the_view_tells_how_one_revision_became_the_next() {
    let mut host = Memory::new(from_rows(&[[2, 2, 8]]));
    let revision = host.view().revision;
    host.act(Action::Move(Direction::Up));
    assert_eq!(host.view().revision, revision);
    host.act(Action::Move(Direction::Left));
    let (view, last) = (host.view(), host.view().last_move.unwrap());
    let slides: Vec<_> = last.motions.iter().map(|it| (it.from.x, it.to.x, it.merges)).collect();
    assert_eq!(slides, [(0, 0, true), (1, 0, true), (2, 1, false)]);
    assert_eq!((view.revision, last.spawn.point.x, &*last.gained), (revision + 1, 2, "4"));
    host.act(Action::Undo);
    assert_eq!((host.view().revision, host.view().last_move), (revision + 2, None));
}

#[test]
fn a_board_a_web_game_and_a_record_can_all_be_pasted() {
    let read = |text: &[u8]| Memory::new(Start::read(text).unwrap());
    assert_eq!(read(b"2 0/0 4").rows(), [[2, 0], [0, 4]]);
    assert!(!read(b"0 0/0 0").view().aided);
    let cell = r#"{"position":{"x":0,"y":1},"value":8}"#;
    let state =
        format!(r#"{{"grid":{{"size":2,"cells":[[null,{cell}],[null,null]]}},"score":12}}"#);
    let mut web = read(state.as_bytes());
    assert_eq!((web.rows(), &*web.view().score), (vec![vec![0, 0], vec![8, 0]], "12"));

    web.press("wd");
    assert_eq!(read(&record(web.history())).history().game(), web.history().game());
    assert!(Start::read(&b"2 3/0 4"[..]).is_err());
}

#[test]
fn a_score_that_was_earned_elsewhere_is_no_best_score() {
    let theirs = record(Memory::new(from_rows(&[[8, 8, 8, 8], [0; 4]])).press("ad").history());
    let with_score = Start::from_board("64 64 0 0/0 0 0 0".parse().unwrap(), Some(20000), None);
    for start in [Start::read(&theirs[..]).unwrap(), with_score] {
        let mut host = Memory::new(start);
        host.press("asdw<>uusa<dsa");
        assert_eq!((&*host.view().best, host.best_score_writes), ("0", 0));
    }
}
