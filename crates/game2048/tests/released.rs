//! Stands in for the `enum_missing` lint of cargo-semver-checks, which `Cargo.toml` turns down.

#[allow(
    unused_imports,
    reason = "this file stops compiling if a released enum loses its path"
)]
use gridworks_game2048::{
    BoardError, Direction, MoveError,
    batch::BatchError,
    forms::{Fault as FormFault, Keys, Note, Style},
    record::{Aid, Event, Fault as RecordFault, RecordError},
};

#[test]
fn direction_is_as_released() {
    use Direction::{Down, Left, Right, Up};

    assert_eq!(Direction::ALL, [Left, Up, Right, Down]);
    assert_eq!(Direction::ALL.map(|it| it as u8), [0, 1, 2, 3]);
    assert_eq!(Direction::ALL.map(Direction::letter), ['L', 'U', 'R', 'D']);
    assert_eq!(Direction::ALL.map(Direction::name), ["left", "up", "right", "down"]);
    assert_eq!(Direction::ALL.map(Direction::is_vertical), [false, true, false, true]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [Right, Down, Left, Up]);
    assert_eq!(['d', 'D', 'v'].map(Direction::from_letter), [Some(Down), Some(Down), None]);
    assert_eq!(format!("{Up:>4}"), "  up");
}
