//! A session as a front end uses it.

mod playing;
mod saving;
mod thinking;

use gridworks_game2048::Board;
use gridworks_play::{Key, Session, Start};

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

fn rows(session: &Session) -> Vec<Vec<u64>> {
    session.view().board.to_rows()
}
