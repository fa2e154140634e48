//! Looking is not undoing, and playing on from the past takes a copy.

use gridworks_game2048::{
    Direction, Size,
    record::{Event, History},
};
use gridworks_play::{Action, Start};
use gridworks_players::PlayerKind;

use crate::{memory::Memory, random_game, record};

fn finished() -> History {
    random_game(Size::of::<3, 3>(), 5)
}

fn move_at(history: &History, step: usize) -> Direction {
    let Some(Event::Move { direction, .. }) = history.event(step) else { panic!("no move") };
    direction
}

#[test]
fn home_end_steps_and_playback_only_look() {
    let mut host = Memory::saved(&finished());
    let view = host.press("<yyu").view();
    assert_eq!((view.step, view.looking, view.over, view.aided), (1, true, false, false));
    assert!(host.press("p").view().replaying && !host.view().thinking);
    let view = host.autoplay().view();
    assert_eq!((view.step, view.looking, view.over), (view.steps, false, true));
    for back in [">", "!"] {
        assert!(!host.press("<").press(back).view().looking);
    }
    assert_eq!((host.history(), &host.folder), (&finished(), &vec![record(&finished())]));
}

#[test]
fn a_move_from_an_earlier_board_starts_an_aided_copy_with_no_future() {
    let (original, mut host) = (finished(), Memory::saved(&finished()));
    let view = host.act(Action::GoTo(9)).act(Action::Move(move_at(&original, 9))).view();
    assert_eq!((view.step, view.steps, view.aided, view.looking), (10, 10, true, false));
    assert_eq!(view.notes, ["this is a copy; game 1 is left as it was"]);
    assert_eq!(host.history().game(), &original.game_at(10).unwrap(), "the luck is the same");
    assert!(!host.press("p").view().replaying);
    assert_eq!((&host.folder[0], host.game(2).copy_of), (&record(&original), Some(1)));
}

#[test]
fn a_resize_from_an_earlier_board_starts_a_copy_and_a_discarded_one_does_not() {
    let mut host = Memory::saved(&finished());
    assert_eq!(host.press("<rd!").folder.len(), 1);
    let view = host.press("rdr").view();
    assert_eq!((view.board.size(), view.steps, view.number), (Size::of::<4, 3>(), 1, Some(2)));
    assert_eq!(host.folder[0], record(&finished()));
}

#[test]
fn undoing_a_finished_game_takes_one_copy_with_the_same_luck() {
    let (original, mut host) = (finished(), Memory::saved(&finished()));
    let last = original.steps() - 1;
    let view = host.press("u").view();
    assert_eq!((view.step, view.aided, view.looking, view.number), (last, true, false, Some(2)));
    assert!(host.press("y").view().over);
    host.press("u").act(Action::Move(move_at(&original, last)));
    assert_eq!(host.history().game(), original.game());
    host.press("uuuuuwasd");
    assert_eq!((host.folder.len(), &host.folder[0]), (2, &record(&original)));
}

#[test]
fn undo_in_a_game_that_is_going_takes_no_copy() {
    let mut host = Memory::new(Start::default());
    assert!(host.press("asdwasuuwd").view().aided);
    assert_eq!(host.folder.len(), 1);
}

#[test]
fn a_move_from_the_last_of_the_undone_steps_takes_no_copy() {
    let mut host = Memory::new(Start::default());
    let steps = host.press("asdwasuuu").view().steps;
    assert!(host.press(">").view().looking);
    assert!(host.press("wd").view().step > steps);
    assert_eq!((host.folder.len(), &host.game(1).history), (1, host.history()));
}

#[test]
fn the_snakes_plan_goes_when_the_board_is_played_back() {
    let mut host = Memory::saved(&finished());
    host.press("<").act(Action::SetPlayer(PlayerKind::Snake)).press("i").think();
    assert!(host.view().plan.is_some() && !host.view().aided);
    host.press("p").autoplay_once();
    assert_eq!((host.view().step, host.view().plan), (1, None));
}
