//! A session as a front end uses it.

mod playing;
mod reviewing;
mod saving;
mod thinking;

use std::{
    thread,
    time::{Duration, Instant},
};

use gridworks_game2048::Board;
use gridworks_play::{Key, Session, Start, View};

fn from_rows<const WIDTH: usize>(rows: &[[u64; WIDTH]]) -> Start {
    Start::from_board(Board::from_rows(rows).unwrap(), None, Some(1))
}

fn unsaved(start: Start) -> Session {
    Session::open(None, start).unwrap()
}

/// Presses each key. `<` is Home, `>` End, `!` Esc and a line end Enter.
fn type_keys(session: &mut Session, keys: &str) {
    for symbol in keys.chars() {
        session.press(match symbol {
            '<' => Key::Home,
            '>' => Key::End,
            '!' => Key::Escape,
            '\n' => Key::Enter,
            _ => Key::Char(symbol),
        });
    }
}

/// Lets the session work until its view is as wanted.
#[track_caller]
fn tick_until(session: &mut Session, is_wanted: impl Fn(&View<'_>) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_wanted(&session.view()) {
        assert!(Instant::now() < deadline, "it is stuck at {session:?}");
        thread::sleep(Duration::from_millis(1));
        session.tick(Instant::now());
    }
}

fn rows(session: &Session) -> Vec<Vec<u64>> {
    session.view().board.to_rows()
}
