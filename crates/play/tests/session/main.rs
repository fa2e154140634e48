//! A session as a front end uses it. Only `hosting` and `saving` use threads or files.

mod copying;
mod harmless;
mod hosting;
mod memory;
mod playing;
mod reviewing;
mod saving;
mod thinking;

use gridworks_game2048::{Board, Game, Size, record::History};
use gridworks_play::{Key, Start};

fn from_rows<const WIDTH: usize>(rows: &[[u64; WIDTH]]) -> Start {
    Start::from_board(Board::from_rows(rows).unwrap(), None, Some(1))
}

/// The keys that `text` stands for. `<` is Home, `>` End, `!` Esc and a line end Enter.
fn keys(text: &str) -> impl Iterator<Item = Key> {
    text.chars().map(|symbol| match symbol {
        '<' => Key::Home,
        '>' => Key::End,
        '!' => Key::Escape,
        '\n' => Key::Enter,
        _ => Key::Char(symbol),
    })
}

/// An unaided game of random moves, to its end.
fn random_game(size: Size, seed: u64) -> History {
    let mut history = History::new(Game::new(size, seed).unwrap());
    while let Some(direction) = history.game().random_move() {
        history.apply(history.moving(direction).unwrap().unwrap()).unwrap();
    }
    history
}

fn record(history: &History) -> Vec<u8> {
    let mut record = Vec::new();
    history.write(&mut record).unwrap();
    record
}
