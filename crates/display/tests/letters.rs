//! Recognising letters, on a screen and in a picture.

mod common;

use common::{drawn, stripped};
use gridworks_display::{BitGrid, Screen, Size, Turn, read_picture, read_pixels};
use gridworks_grid::{Corner, Rect};
use proptest::prelude::*;

const OFFICIAL: &str = "ABCEFGHIJKLOPRSUYZ";
const ADDED: &str = "DMNQTVWX0123456789";

fn spelled(text: &str) -> Screen {
    Screen::spelling(text, Size::new(5 * text.len(), 6).unwrap()).unwrap()
}

fn changed(screen: &Screen, change: impl FnOnce(&mut BitGrid)) -> Screen {
    let mut pixels = screen.pixels().clone();
    change(&mut pixels);
    pixels.try_into().unwrap()
}

fn turned(screen: &Screen, turn: Turn) -> Screen {
    changed(screen, |pixels| match turn {
        Turn::UpsideDown => pixels.flip_vertical(),
        Turn::Mirrored => pixels.flip_horizontal(),
        _ => (0..2).for_each(|_| pixels.turn_clockwise()),
    })
}

fn in_half_blocks(screen: &Screen) -> String {
    let pixels = screen.pixels();
    let block = |x, y| match (pixels[(x, y)], pixels.get((x, y + 1)) == Some(true)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let row = |y| (0..pixels.width()).map(move |x| block(x, y)).chain(['\n']);
    (0..pixels.height()).step_by(2).flat_map(row).collect()
}

#[test]
fn every_pair_of_glyphs_reads_back() {
    let all = || OFFICIAL.chars().chain(ADDED.chars());
    for pair in all().flat_map(|first| all().map(move |second| format!("{first}{second}"))) {
        assert_eq!(spelled(&pair).letters().unwrap().text(), pair);
    }
    assert_eq!(spelled(OFFICIAL).letters().unwrap().unofficial(), "");
    assert_eq!(spelled(&ADDED.repeat(2)).letters().unwrap().unofficial(), ADDED);
}

#[test]
fn no_turned_puzzle_letter_is_another_glyph() {
    for letter in OFFICIAL.chars().map(String::from) {
        for turn in [Turn::UpsideDown, Turn::Mirrored, Turn::HalfTurn] {
            let text = turned(&spelled(&letter), turn).letters().unwrap().to_string();
            assert!(text == letter || text == "?", "{letter} {turn} is {text}");
        }
    }
}

#[test]
fn a_wrong_pixel_gives_a_question_mark_and_spares_the_neighbours() {
    for (x, y) in [(6, 1), (9, 3), (5, 0)] {
        let screen =
            changed(&spelled("YHEL"), |pixels| pixels.set((x, y), !pixels[(x, y)]).unwrap());
        let letters = screen.letters().unwrap();
        assert_eq!((letters.text(), letters.unknown_columns()), ("Y?EL", &[5][..]));
    }
}

#[test]
fn only_a_fonts_height_has_letters() {
    let letters =
        |rect: &str| Screen::new(Size::of::<9, 12>()).unwrap().run(rect).unwrap().letters();
    assert_eq!([letters("rect 0x0"), letters("rect 2x5"), letters("rect 2x7")], [None, None, None]);
    assert_eq!(letters("rect 2x10").unwrap().text(), "?");
}

#[test]
fn the_large_font_is_read() {
    let picture = "#....#..#.....\n".repeat(4)
        + "######..#.....\n"
        + &"#....#..#.....\n".repeat(4)
        + "#....#..######";
    assert_eq!(read_picture(&picture).unwrap().letters.text(), "HL");
}

#[test]
fn a_turned_picture_is_read_and_said_to_be() {
    for turn in [Turn::UpsideDown, Turn::Mirrored, Turn::HalfTurn] {
        let reading = read_picture(&drawn(&turned(&spelled("JKZLY"), turn), "##", "  ")).unwrap();
        assert_eq!((reading.letters.text(), reading.turn), ("JKZLY", Some(turn)));
    }
}

#[test]
fn two_turns_that_spell_different_words_are_refused() {
    let turned = turned(&spelled("AH"), Turn::UpsideDown);
    for reading in [read_picture(&turned.to_string()), read_pixels(turned.pixels())] {
        assert_eq!(
            reading.unwrap_err().to_string(),
            "the picture spells AH if it is upside down, and HA if it is upside down and mirrored"
        );
    }
}

#[test]
fn a_worn_first_letter_is_unknown_in_every_form() {
    for (word, worn) in [("FLAG", "?LAG"), ("HIKE", "?IKE")] {
        let screen =
            changed(&spelled(word), |it| it.fill_rect(Rect::new((1, 0), 4, 6), false).unwrap());
        let points = screen.pixels().cells().filter(|&(_, lit)| lit);
        for text in [
            screen.to_string(),
            drawn(&screen, "#", " "),
            drawn(&screen, "*", " "),
            drawn(&screen, "# ", ". "),
            drawn(&screen, "# ", "  "),
            drawn(&screen, "██", "  "),
            format!("# {}", screen.to_string().replace('\n', "\n# ")),
            format!("[[{}]]", drawn(&screen, "'#',", "' ',").replace('\n', "],[")),
            points.map(|(at, _)| format!("{},{}\n", at.x, at.y)).collect(),
        ] {
            assert_eq!(read_picture(&text).expect(&text).letters.text(), worn, "\n{text}");
        }
    }
}

#[test]
fn a_lit_column_in_an_array_is_no_margin() {
    for gap in 0..4 {
        let picture = format!("#{}", ".".repeat(gap));
        let picture = format!(
            "{picture}{}",
            spelled("FLAG").to_string().replace('\n', &format!("\n{picture}"))
        );
        let screen: Screen = picture.parse().unwrap();
        let list = format!("[[{}]]", drawn(&screen, "'#',", "' ',").replace('\n', "],["));
        for reading in [read_pixels(screen.pixels()), read_picture(&list)] {
            assert!(!reading.unwrap().letters.is_complete(), "\n{picture}");
        }
    }
}

#[test]
fn letters_in_another_ink_are_no_margin() {
    for (lit, dark) in [("@", "."), ("@", " "), ("X", ".")] {
        let (first, last) = (drawn(&spelled("FEE"), "#", dark), drawn(&spelled("L"), lit, dark));
        let rows = first.lines().zip(last.lines()).map(|(first, last)| format!("{first}{last}\n"));
        assert_eq!(read_picture(&rows.collect::<String>()).unwrap().letters.text(), "FEEL");
    }
}

#[test]
fn a_last_row_that_is_cut_off_does_not_make_an_e_an_f() {
    let picture = spelled("FACE").to_string();
    assert!(read_picture(&picture[..picture.len() - 4]).is_err());
}

#[test]
fn an_error_names_the_pictures_that_spell() {
    let (first, last) = (spelled("FLAG"), spelled("ROSE"));
    let refusal = |text: String| read_picture(&text).unwrap_err().to_string();
    assert_eq!(
        refusal(format!("Part 2:\n{first}\n\n{last}")),
        "line 9, column 1: there are two words: FLAG on line 2, and ROSE here"
    );
    assert_eq!(
        refusal(format!("{first}\n\n{}", drawn(&last, ".", "."))),
        "line 8, column 1: the last picture has no letters; the one on line 1 spells FLAG"
    );
    let worn = first.to_string().replacen('#', ".", 1);
    assert!(refusal(format!("{worn}\n\n{last}")).contains("?LAG on line 1"));
    assert_eq!(read_picture(&format!("{worn}\n\n{first}")).unwrap().letters.text(), "FLAG");
}

#[test]
fn columns_are_dropped_only_if_they_tell_nothing() {
    let doubled = drawn(&spelled("L"), "##", "..");
    assert_eq!(read_picture(&doubled).unwrap().letters.text(), "L");
    assert!(!read_picture(&doubled.replacen("##..", "##.#", 1)).unwrap().letters.is_complete());
}

#[test]
fn a_caption_is_skipped_but_a_mistyped_row_is_not() {
    let picture = spelled("OK").to_string();
    let reading = read_picture(&format!("Part 1: 110\nPart 2:\n{picture}\n\ntook 10 ms")).unwrap();
    assert_eq!(reading.letters.text(), "OK");
    let error = read_picture(&picture.replacen('#', "e", 1)).unwrap_err();
    assert_eq!(error.position().map(|at| (at.line, at.column)), Some((1, 2)));
}

#[test]
fn points_may_be_written_as_floats() {
    let screen = spelled("OK");
    let lit = screen.pixels().cells().filter(|&(_, lit)| lit);
    let text: String = lit.map(|(at, _)| format!("{:.3e} {}.0\n", at.x as f64, at.y)).collect();
    assert_eq!(read_picture(&text).unwrap().letters.text(), "OK");
}

#[test]
fn a_picture_is_found_above_a_long_log_whose_lines_could_be_rows() {
    let log: String = (0..20_000).map(|n| format!("{},{}\n", n % 1000, n / 1000)).collect();
    let reading = read_picture(&format!("{}\n\n{log}", spelled("OK"))).unwrap();
    assert_eq!(reading.letters.text(), "OK");
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn any_text_is_read_in_any_form(text in "[A-Z0-9]{1,16}", margins in [0..70usize, 0..3usize, 0..4usize, 0..3usize]) {
        let [left, top, right, bottom] = margins;
        let screen = changed(&spelled(&text), |pixels| {
            for (x, y, anchor) in [(left, top, Corner::BottomRight), (right, bottom, Corner::TopLeft)] {
                pixels.resize(Size::new(pixels.width() + x, pixels.height() + y).unwrap(), anchor, false);
            }
        });
        for form in [
            screen.to_string(),
            stripped(&drawn(&screen, "█", " ")),
            stripped(&drawn(&screen, "██", "  ")),
            drawn(&screen, "##", ".."),
            stripped(&drawn(&screen, "# ", ". ")),
            stripped(&drawn(&screen, "# ", "  ")),
            drawn(&screen, "1,", "0,").replace(",\n", "\n").trim_end_matches(',').to_owned(),
            drawn(&screen, "1, ", "0, "),
            drawn(&screen, "1\t", "0\t"),
            stripped(&in_half_blocks(&screen)),
            format!("[[{}]]", drawn(&screen, "1,", "0,").replace('\n', "],[")),
        ] {
            let reading = read_picture(&form).map(|reading| (reading.letters.to_string(), reading.turn));
            prop_assert_eq!(reading, Ok((text.clone(), None)), "\n{}", form);
        }
    }
}
