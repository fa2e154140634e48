//! Parsing and running programs.

mod common;

use std::{error::Error, io::Read};

use gridworks_display::{
    Instruction, MAX_LINE_BYTES, MAX_SIDE, ProgramErrorKind, Screen, Size, Steps, parse_program,
};
use gridworks_grid::{Grid, Rect};
use insta::assert_snapshot;
use proptest::prelude::*;

type Outcome = Result<(), Box<dyn Error>>;

#[test]
fn the_puzzles_example_step_by_step() -> Outcome {
    let mut screen = Screen::new(Size::new(7, 3)?)?;
    assert_snapshot!(screen.run("rect 3x2")?, @r"
    ###....
    ###....
    .......
    ");
    assert_snapshot!(screen.run("rotate column x=1 by 1")?, @r"
    #.#....
    ###....
    .#.....
    ");
    assert_snapshot!(screen.run("rotate row y=0 by 4")?, @r"
    ....#.#
    ###....
    .#.....
    ");
    assert_snapshot!(screen.run("rotate column x=1 by 1")?, @r"
    .#..#.#
    #.#....
    .#.....
    ");
    Ok(())
}

#[test]
fn a_long_rectangle_step_by_step() -> Outcome {
    let mut screen = Screen::new(Size::new(12, 3)?)?;
    assert_snapshot!(screen.run("rect 9x1")?, @r"
    #########...
    ............
    ............
    ");
    assert_snapshot!(screen.run("rotate column x=7 by 1")?, @r"
    #######.#...
    .......#....
    ............
    ");
    assert_snapshot!(screen.run("rotate row y=1 by 3")?, @r"
    #######.#...
    ..........#.
    ............
    ");
    Ok(())
}

#[test]
fn a_snapshot_is_one_line() -> Outcome {
    assert_snapshot!(Screen::default().run("rect 9x1\nrotate column x=7 by 1\nrotate row y=1 by 3")?, @r"
    #######.#.........................................
    ..........#.......................................
    ..................................................
    ..................................................
    ..................................................
    ..................................................
    ");
    Ok(())
}

#[test]
fn every_spelling_of_a_program_is_the_clean_one() {
    let clean = parse_program("rect 3x2\nrotate row y=0 by 4\n").unwrap();
    assert_eq!(
        clean,
        [Instruction::Rect { width: 3, height: 2 }, Instruction::RotateRow { y: 0, by: 4 }]
    );
    for form in [
        "rect 3x2\r\nrotate row y=0 by 4\r\n",
        "rect 3x2\rrotate row y=0 by 4\r",
        "rect 3x2\nrotate row y=0 by 4",
        "\u{feff}\n\nrect 3x2\n \n\u{feff}rotate row y=0 by 4\n\n",
        "RECT 3X2\nRotate Row Y=0 BY 4",
        "  rect   3 x 2  \n\trotate\trow\u{a0}y = 0\tby +4\u{a0}",
        "rect 3×2\nrotate row y=000000 by 0000004",
        "```text\nrect 3x2\nrotate row y=0 by 4\n```",
        "# a title\nrect 3x2 // wide\n// more\nrotate row y=0 by 4# right",
    ] {
        assert_eq!(parse_program(form).as_ref(), Ok(&clean), "{form:?}");
    }
}

#[test]
fn shifts_wrap_and_zero_does_nothing() {
    let after = |line: &str| Screen::default().run(&format!("rect 2x1\n{line}")).unwrap().clone();
    assert_eq!(after("rotate row y=0 by 51"), after("rotate row y=0 by 1"));
    assert_eq!(after("rotate row y=0 by -1"), after("rotate row y=0 by 49"));
    assert_eq!(after("rotate column x=0 by −1"), after("rotate column x=0 by 5"));
    assert_ne!(after("rotate row y=0 by 1"), after(""));
    for idle in ["rotate row y=0 by 0", "rect 0x3", "rect 3x0", "rotate column x=1 by 600"] {
        assert_eq!(after(idle), after(""), "{idle}");
    }
}

#[test]
fn an_error_has_the_same_place_however_the_program_is_read() {
    for (bad, column) in [("rotate row y=6 by 1", 14), ("  RECT 51 x 1", 8), ("rect 1x", 8)] {
        for end in ["\n", "\r\n", "\r"] {
            let program = format!("rect 1x1{end}# note{end}").repeat(5000) + bad + end;
            let error = Screen::default().run(&program).unwrap_err();
            assert_eq!(error.position().map(|at| (at.line, at.column)), Some((10_001, column)));
            let streamed = Screen::default().run_stream(program.as_bytes()).unwrap_err();
            assert_eq!(streamed.to_string(), error.to_string());
        }
    }
}

#[test]
fn steps_end_with_the_first_error() {
    let steps: Vec<_> = Steps::new("\nrect 1x1\nwrong\nrect 2x2\n".as_bytes()).collect();
    assert!(matches!(steps.as_slice(), [Ok(step), Err(_)] if step.line == 2));
}

#[test]
fn a_program_needs_an_instruction() {
    for text in ["", "\n# nothing\n"] {
        assert_eq!(parse_program(text).unwrap_err().kind(), &ProgramErrorKind::Empty);
        assert_eq!(Screen::default().run(text).unwrap_err().kind(), &ProgramErrorKind::Empty);
    }
}

#[test]
fn the_limit_on_a_line() {
    let line = |length: usize| format!("rect 1x1{}\n", " ".repeat(length - 8));
    assert_eq!(Screen::default().run_stream(line(MAX_LINE_BYTES).as_bytes()).unwrap(), 1);
    let too_long = "line 1 is longer than the limit of 64 KiB";
    let refusal =
        |source: &mut dyn Read| Screen::default().run_stream(source).unwrap_err().to_string();
    assert_eq!(refusal(&mut line(MAX_LINE_BYTES + 1).as_bytes()), too_long);
    assert_eq!(refusal(&mut std::io::repeat(b'r')), too_long);
}

#[test]
fn the_limit_on_a_screen() {
    let screen = |width, height| Screen::new(Size::new(width, height).unwrap());
    assert_eq!(
        screen(MAX_SIDE, MAX_SIDE).unwrap().run("rect 16384x2").unwrap().lit(),
        2 * MAX_SIDE
    );
    assert!(screen(MAX_SIDE + 1, 1).is_err() && screen(1, MAX_SIDE + 1).is_err());
}

fn instruction<P, S>(place: P, shift: S) -> impl Strategy<Value = Instruction>
where
    P: Strategy<Value = usize> + Clone,
    S: Strategy<Value = isize> + Clone,
{
    prop_oneof![
        (place.clone(), place.clone())
            .prop_map(|(width, height)| Instruction::Rect { width, height }),
        (place.clone(), shift.clone()).prop_map(|(y, by)| Instruction::RotateRow { y, by }),
        (place, shift).prop_map(|(x, by)| Instruction::RotateColumn { x, by }),
    ]
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn an_instruction_prints_as_it_parses(instruction in instruction(any::<usize>(), any::<isize>())) {
        prop_assert_eq!(instruction.to_string().parse(), Ok(instruction));
    }

    #[test]
    fn a_run_equals_one_on_a_plain_grid(
        mut screen in common::screen(70, 8),
        program in prop::collection::vec(instruction(0..9usize, -80..80isize), 30),
    ) {
        let mut plain = Grid::from(screen.pixels());
        for instruction in program {
            let expected = match instruction {
                Instruction::Rect { width, height } => plain.fill_rect(Rect::new((0, 0), width, height), true),
                Instruction::RotateRow { y, by } => plain.rotate_row(y, by),
                Instruction::RotateColumn { x, by } => plain.rotate_column(x, by),
                _ => unreachable!(),
            };
            prop_assert_eq!(screen.run(&instruction.to_string()).is_ok(), expected.is_ok());
            prop_assert_eq!(&Grid::from(screen.pixels()), &plain);
        }
    }

    #[test]
    fn a_damaged_program_runs_or_is_refused_at_a_place(
        damage in prop::collection::vec((0..50usize, any::<u8>()), 1..4),
    ) {
        let mut bytes = b"rect 3x2\nrotate column x=1 by 1\nrotate row y=0 by 4\n".to_vec();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Err(gridworks_display::StreamError::Program(error)) = Screen::default().run_stream(&bytes[..]) {
            prop_assert!(error.position().is_some());
        }
    }
}
