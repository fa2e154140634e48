//! Parsing pictures, pixel for pixel.

mod common;

use common::{drawn, stripped};
use gridworks_display::{Comparison, MAX_SIDE, PictureErrorKind, Screen, Size, read_picture};
use proptest::prelude::*;

const LIT: [&str; 10] = ["#", "█", "X", "x", "O", "*", "@", "1", "⬜\u{fe0f}", "🟨"];
const VISIBLY_DARK: [&str; 8] = [".", "0", "_", "-", "·", "░", "⬛", "◼\u{fe0f}"];

fn lines(text: &str, change: impl Fn(&str) -> String, between: &str) -> String {
    text.lines().map(change).collect::<Vec<_>>().join(between)
}

fn refusal(text: &str) -> String {
    text.parse::<Screen>().unwrap_err().to_string()
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn any_visible_pixels_read_back(
        screen in common::screen(70, 12),
        lit in prop::sample::select(&LIT[..]),
        dark in prop::sample::select(&VISIBLY_DARK[..]),
    ) {
        let picture = drawn(&screen, lit, dark);
        let mut forms = vec![
            picture.clone(),
            format!("\u{feff}\r\n{}\r\n\r\n", picture.replace('\n', "\r\n")),
            picture.replace('\n', "\r"),
            format!("```\n{picture}\n```\n"),
            format!("{picture}\nlit: 3\nletters: A?\n"),
            format!("rect 1x1\n{0}\n\nrect 1x1\n{0}\n\n{picture}\nlit: 3\n", picture.replace(lit, dark)),
            lines(&picture, |row| format!("\t{row}"), "\n"),
        ];
        // With no dark pixel to be seen, spaces and blank lines could be pixels.
        if screen.lit() < screen.size().area() {
            forms.push(lines(&picture, |row| format!("    {row} \u{a0}"), "\n\n"));
        }
        for form in forms {
            prop_assert_eq!(form.parse::<Screen>(), Ok(screen.clone()), "{}", form);
        }
    }

    #[test]
    fn spaces_read_back_as_dark_pixels(screen in common::screen(70, 12)) {
        prop_assert_eq!(drawn(&screen, "█", " ").parse::<Screen>(), Ok(screen.clone()));
        prop_assert_eq!(drawn(&screen, "#", "\u{a0}").parse::<Screen>(), Ok(screen));
    }

    #[test]
    fn lists_read_back(screen in common::screen(20, 8)) {
        let rows = |lit, dark, between| lines(&drawn(&screen, lit, dark), |row| format!("[{}]", row.trim_end_matches([',', ' '])), between);
        let strings = lines(&screen.to_string(), |row| format!("{row:?}"), ",");
        for form in [
            format!("[{}]", rows("1,", "0,", ",")),
            format!("```json\n[\n  {},\n]\n```", rows("1, ", "0, ", ",\n  ")),
            format!("[{}]", rows("1. ", "0. ", "\n ")),
            format!("[{}]", rows("True, ", "false, ", ", ")),
            rows("'#', ", "' ', ", "\n"),
            format!("{{\"rows\": [{strings}]}}"),
            format!("{{\"rows\":[\"#\"]}}\n{{\"lit\":1,\"letters\":null,\"rows\":[{strings}]}}\n"),
        ] {
            prop_assert_eq!(form.parse::<Screen>(), Ok(screen.clone()), "{}", form);
        }
    }

    #[test]
    fn any_text_is_a_picture_that_reads_back_or_an_error(
        text in "([#. 01\\[\\]{},\"'▀⬜\u{fe0f}\n\r\t]|lit:|\"rows\":|rect 1x1|```|\\PC){0,40}",
    ) {
        if let Ok(screen) = text.parse::<Screen>() {
            prop_assert_eq!(screen.to_string().parse(), Ok(screen));
        }
        drop((read_picture(&text), Comparison::new(&text, Size::of::<2, 2>(), 3)));
    }
}

#[test]
fn lost_spaces_are_restored_and_nothing_is_trimmed() {
    let screen: Screen = "..#\n...\n.#.".parse().unwrap();
    assert_eq!(stripped(&drawn(&screen, "#", " ")).parse(), Ok(screen));
    assert_eq!("rect 0x0\n#..\n\n   \nlit: 0".parse::<Screen>().unwrap().to_string(), "...");
    assert_eq!("# .\n  #".parse::<Screen>().unwrap().to_string(), "#..\n..#");
}

#[test]
fn a_mistake_is_refused_at_its_place() {
    let not_a_pixel = "expected a pixel, such as `#` for lit or `.` for dark";
    assert_eq!(refusal("##.\n█,."), format!("line 2, column 2: {not_a_pixel}"));
    assert_eq!(refusal("[\"#.\", \"#?\"]"), format!("line 1, column 10: {not_a_pixel}"));
    assert_eq!(
        refusal("##.\n#."),
        "line 2, column 1: this row has 2 pixels, but the first row has 3"
    );
    assert_eq!(
        refusal("[[1],[0,1]]"),
        "line 1, column 6: this row has 2 pixels, but the first row has 1"
    );
    for list in ["[[1],\n`[0]\n]", "[[1,10]]", "[[1,0],[1,e]]", "[[1,e],[1,0]]"] {
        assert!(refusal(list).ends_with(not_a_pixel), "{list}");
    }
    for cut_off in ["[[1,0]", &"[".repeat(1_000_000)] {
        assert_eq!(refusal(cut_off), "a list is not closed, so the picture may be cut off");
    }
    for empty in ["", "\n\n", "[]", "[[]]", "lit: 0"] {
        assert_eq!(refusal(empty), "there is no picture");
    }
}

#[test]
fn the_limit_on_a_side() {
    let forms: [fn(usize) -> String; 5] = [
        |side| "#".repeat(side),
        |side| "█".repeat(side),
        |side| ".\n".repeat(side),
        |side| format!("[[{}]]", "1,".repeat(side)),
        |side| format!("[{}]", "[0],".repeat(side)),
    ];
    for form in forms {
        assert_eq!(form(MAX_SIDE).parse::<Screen>().unwrap().size().area(), MAX_SIDE);
        for side in [MAX_SIDE + 1, 9 * MAX_SIDE] {
            let error = form(side).parse::<Screen>().unwrap_err();
            assert!(matches!(error.kind(), PictureErrorKind::TooLarge(_)), "{error}");
        }
    }
}

#[test]
fn a_matrix_may_keep_the_call_that_numpy_prints_around_it() {
    let screen: Screen = "#.\n.#".parse().unwrap();
    for text in ["array([[1, 0],\n       [0, 1]], dtype=uint8)", "tensor([[1., 0.], [0., 1.]])"] {
        assert_eq!(text.parse(), Ok(screen.clone()), "{text}");
    }
}
