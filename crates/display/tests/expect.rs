//! Comparing a run with another solver's pictures.

mod common;

use common::{drawn, stripped};
use gridworks_display::{
    Comparison, Mistake, PictureErrorKind, Screen, Shown, Size, Step, Steps, Verdict,
};

const SIZE: Size = Size::of::<7, 3>();
const PROGRAM: &str =
    "rect 1x1\nrotate column x=0 by 1\n\nrotate column x=0 by 1\nrect 3x1\nrotate row y=0 by 4";

fn run(program: &str) -> Vec<(Step, Screen)> {
    let mut screen = Screen::new(SIZE).unwrap();
    let after =
        |step: Step| screen.apply(step.instruction).map(|()| (step, screen.clone())).unwrap();
    Steps::new(program.as_bytes()).map(Result::unwrap).map(after).collect()
}

fn verdict(program: &str, pictures: &str) -> Verdict {
    let run = run(program);
    let mut comparison = Comparison::new(pictures, SIZE, run.len() as u64).unwrap();
    run.iter().for_each(|(step, screen)| comparison.record(*step, screen));
    comparison.verdict()
}

/// A run as all kinds of solver print it.
fn printouts(run: &[(Step, Screen)]) -> Vec<String> {
    let forms: [fn(&Step, &Screen) -> String; 11] = [
        |_, screen| format!("{} \n\n", drawn(screen, "#", " ").replace('\n', " \n")),
        |_, screen| format!("{screen}\n"),
        |_, screen| format!("{screen}\r\n\r\n"),
        |step, screen| format!("{}\n{screen}\n\n", step.instruction),
        |step, screen| {
            format!(
                "[step {}]\n  {}\nlit: 10\n",
                step.line,
                screen.to_string().replace('\n', "\n  ")
            )
        },
        |step, screen| format!("{}\n{screen}\n-------\n", step.line + 9),
        |_, screen| format!("{}\n\n", screen.to_string().replace('\n', "\n\n")),
        |_, screen| format!("{}\n\n", drawn(screen, "█", " ")),
        |step, screen| {
            stripped(&format!("{}\n{}\n\n\n", step.instruction, drawn(screen, "#", " ")))
        },
        |_, screen| format!("[[{}]]\n", drawn(screen, "1 ", "0 ").replace('\n', "]\n [")),
        |_, screen| format!("[{}]\n\n", drawn(screen, "1, ", "0, ").replace('\n', "]\n[")),
    ];
    let (first, last) = ((run[0].0, Screen::new(SIZE).unwrap()), run[run.len() - 1].clone());
    let series = [run.to_vec(), [&[first], run].concat(), [run, &[last]].concat()];
    let print = |series: &Vec<_>| {
        forms.map(|form| series.iter().map(|(step, screen)| form(step, screen)).collect())
    };
    series.iter().flat_map(print).collect()
}

#[test]
fn right_pictures_agree_however_they_are_printed() {
    for program in [PROGRAM, &format!("rotate row y=0 by 1\n{PROGRAM}")] {
        for printout in printouts(&run(program)) {
            assert!(matches!(verdict(program, &printout), Verdict::Agrees { .. }), "\n{printout}");
        }
    }
}

#[test]
fn the_first_wrong_picture_is_found_however_they_are_printed() {
    for printout in printouts(&run(
        &PROGRAM.replace("\n\nrotate column x=0 by 1", "\n\nrotate column x=0 by 2")
    )) {
        let Verdict::Differs(mismatch) = verdict(PROGRAM, &printout) else {
            panic!("\n{printout}")
        };
        assert_eq!((mismatch.number, mismatch.step.line), (3, 4), "\n{printout}");
        assert!(mismatch.differences().eq([(0, 0).into(), (0, 2).into()]), "\n{printout}");
    }
}

#[test]
fn one_picture_is_the_final_screen() {
    for right in ["....###\n.......\n#......", "Part 2:\n    ###\n\n#\n"] {
        assert_eq!(verdict(PROGRAM, right), Verdict::Agrees { steps_shown: 1 });
    }
    assert_eq!(
        verdict("rect 1x1\nrotate column x=0 by 1", "\n#\n\n"),
        Verdict::Agrees { steps_shown: 1 }
    );
    let wrong = verdict(PROGRAM, "...###.\n.......\n#......");
    assert!(matches!(wrong, Verdict::Differs(at) if at.shown == Shown::Final && at.number == 5));
}

#[test]
fn too_few_or_too_many_pictures_do_not_agree() {
    let pictures =
        |program| run(program).iter().map(|(_, screen)| format!("{screen}\n")).collect::<String>();
    let longer = format!("{PROGRAM}\nrect 7x3");
    assert!(
        matches!(verdict(&longer, &pictures(PROGRAM)), Verdict::TooFew { missing } if missing.line == 7)
    );
    assert_eq!(verdict(PROGRAM, &pictures(&longer)), Verdict::TooMany { pictures: 6 });
}

#[test]
fn a_picture_of_another_size_or_with_a_mistake_is_refused() {
    let refusal = |pictures| Comparison::new(pictures, SIZE, 2).unwrap_err().to_string();
    assert_eq!(
        refusal("#......\n......"),
        "line 2, column 1: this row has 6 pixels, but the screen is 7x3"
    );
    assert_eq!(
        refusal("#      #"),
        "line 1, column 1: this row has 8 pixels, but the screen is 7x3"
    );
    assert_eq!(
        refusal("one\n#......\n......."),
        "line 2, column 1: this picture has 2 rows, but the screen is 7x3"
    );
    assert_eq!(
        refusal("#      \n       \n       \n      #\n"),
        "line 1, column 1: this picture has 4 rows, but the screen is 7x3"
    );
    assert!(refusal("#......\n...e...\n.......").starts_with("line 2, column 4: expected a pixel"));
    assert_eq!(refusal("only words"), "there is no picture");
}

#[test]
fn pictures_are_refused_just_past_the_limits() {
    let widest = Comparison::MAX_PIXELS / 16_384;
    for (width, limit) in [(2, Comparison::MAX_ROWS), (16_384, widest)] {
        let compare = |rows: usize| {
            Comparison::new(&"#\n".repeat(rows), Size::new(width, 8_192).unwrap(), 2).map(drop)
        };
        assert_eq!(compare(limit), Ok(()));
        assert!(compare(limit + 1).unwrap_err().to_string().contains(&format!("{limit} rows")));
    }
}

#[test]
fn a_picture_that_lacks_a_row_is_not_filled_from_the_next() {
    let rows = |count: usize| "#......\n".repeat(count);
    let error = Comparison::new(&format!("{}\n{}", rows(2), rows(4)), SIZE, 2).unwrap_err();
    assert_eq!(error.kind(), &PictureErrorKind::WrongHeight { found: 2, size: SIZE });
}

#[test]
fn a_steps_number_or_a_rule_is_not_a_row() {
    for pictures in [
        "1\n**\n\n\n",
        "1\n%%     \n       \n       \n",
        "1\n##...................\n----------\n",
        "--- 1 ---\n[INFO] ##.....\n[INFO] .......\n[INFO] .......\n",
        "step 1\n1100000\n0000000\n0000000\n--------------\n",
    ] {
        assert_eq!(verdict("rect 2x1", pictures), Verdict::Agrees { steps_shown: 1 }, "{pictures}");
        assert!(matches!(verdict("rect 1x1", pictures), Verdict::Differs(_)), "{pictures}");
    }
}

#[test]
fn blank_lines_that_may_be_dark_rows_or_gaps_are_refused() {
    let error = Comparison::new("#\n\n\n\n #\n\n\n", SIZE, 2).unwrap_err();
    assert_eq!(error.kind(), &PictureErrorKind::BlankRows);
}

/// The mistakes that are named for a solver that runs `theirs` in place of `program`.
fn mistakes(program: &str, theirs: &str) -> Vec<Mistake> {
    let pictures: String = run(theirs).iter().map(|(_, screen)| format!("{screen}\n\n")).collect();
    let Verdict::Differs(mismatch) = verdict(program, &pictures) else { panic!("{pictures}") };
    mismatch.mistakes
}

#[test]
fn a_mistake_is_named_only_if_the_pictures_prove_it() {
    let program = |shifts: [i8; 2]| {
        format!("rect 3x2\nrotate row y=0 by {}\nrotate row y=1 by {}", shifts[0], shifts[1])
    };
    let named = |ours, theirs| mistakes(&program(ours), &program(theirs));
    assert_eq!(named([9, 2], [0, 2]), [Mistake::MissingModulo]);
    assert_eq!(named([9, 0], [0, 0]), [Mistake::MissingModulo]);
    // Four to the left is three to the right, so only the second shift tells these two apart.
    assert_eq!(named([4, 2], [-4, -2]), [Mistake::WrongDirection]);
    assert_eq!(named([4, 2], [3, 1]), [Mistake::OffByOne]);
    // A shift that was right speaks against both, whether it came before or after.
    assert_eq!(named([2, 4], [2, 3]), []);
    assert_eq!(named([4, 2], [3, 2]), []);
    // A rotation that did nothing may have been skipped for any reason.
    assert_eq!(named([1, 1], [0, 0]), []);
    assert_eq!(named([1, 3], [0, 2]), [Mistake::OffByOne]);
}

#[test]
fn there_is_no_pass_before_the_last_step() {
    let (step, screen) = run("rect 1x1").remove(0);
    let mut comparison = Comparison::new(&screen.to_string(), SIZE, 2).unwrap();
    comparison.record(step, &screen);
    assert_eq!(comparison.verdict(), Verdict::Unfinished);
}
