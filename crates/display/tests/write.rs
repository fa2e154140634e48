//! Writing programs.

mod common;

use gridworks_display::{Effort, Instruction, Screen, Size, WriteError};
use proptest::prelude::*;

/// Writes a program for `picture`, checks that any solver would take it, and runs its text.
fn redrawn(picture: &Screen) -> Screen {
    let (width, height) = (picture.size().width(), picture.size().height());
    let is_partial_turn = |by: isize, length: usize| (1..length).contains(&by.cast_unsigned());
    let mut text = String::new();
    for instruction in picture.to_program(Effort::Quick).unwrap() {
        let is_ordinary = match instruction {
            Instruction::Rect { width, height } => width > 0 && height > 0,
            Instruction::RotateRow { by, .. } => is_partial_turn(by, width) || width * height == 1,
            Instruction::RotateColumn { by, .. } => is_partial_turn(by, height),
            _ => false,
        };
        assert!(is_ordinary, "{instruction} on {}", picture.size());
        text += &format!("{instruction}\n");
    }
    Screen::new(picture.size()).unwrap().run(&text).unwrap().clone()
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn any_text_that_fits_comes_back(text in "[a-zA-Z0-9 ]{0,9}[a-zA-Z0-9]") {
        let letters = redrawn(&Screen::spelling(&text, Screen::PUZZLE_SIZE).unwrap()).letters();
        prop_assert_eq!(letters.unwrap().to_string(), text.replace(' ', "").to_uppercase());
    }

    #[test]
    fn any_picture_comes_back(
        picture in prop_oneof![4 => common::screen(70, 12), 1 => common::screen(3, 3), 1 => common::screen(45, 70)],
    ) {
        prop_assert_eq!(redrawn(&picture), picture);
    }
}

#[test]
fn a_dark_or_a_lit_screen_takes_one_instruction() {
    for (width, height) in [(1, 1), (1, 5), (50, 6), (100, 100)] {
        let mut screen = Screen::new(Size::new(width, height).unwrap()).unwrap();
        for _ in 0..2 {
            assert_eq!(screen.to_program(Effort::Quick).unwrap().len(), 1);
            assert_eq!(redrawn(&screen), screen);
            screen.apply(Instruction::Rect { width, height }).unwrap();
        }
    }
}

#[test]
fn programs_are_short_and_repeat() {
    for (text, most) in [("HELLOFOLKS", 65), ("HELLO", 45), ("HI", 22)] {
        let program = || {
            Screen::spelling(text, Screen::PUZZLE_SIZE).unwrap().to_program(Effort::Quick).unwrap()
        };
        assert!(program().len() <= most, "{text} took {}", program().len());
        assert_eq!(program(), program());
    }
}

#[test]
fn text_must_fit_to_its_last_lit_column() {
    let spelling =
        |text, width, height| Screen::spelling(text, Size::new(width, height).unwrap()).map(drop);
    assert_eq!(spelling("HI  ", 9, 6), Ok(()));
    assert!(matches!(
        spelling("HY", 9, 6),
        Err(WriteError::DoesNotFit { width: 10, height: 6, .. })
    ));
    assert!(matches!(
        spelling("HI", 50, 5),
        Err(WriteError::DoesNotFit { width: 9, height: 6, .. })
    ));
    assert_eq!(spelling("Hé", 50, 6), Err(WriteError::NoGlyph { symbol: 'é' }));
}
