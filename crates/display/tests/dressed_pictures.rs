//! A picture reads the same whatever surrounds it, and a damaged one is never read as whole in silence.

mod common;

use gridworks_display::{Comparison, Screen, Size, Steps, Verdict, read_picture};
use proptest::{prelude::*, sample::Index, sample::select};

const ABOVE: &[&str] = &[
    "",
    "Part 2:",
    "Part 1: 110",
    "104",
    "$ python3 day08.py",
    "=== Day 8 ===",
    "************************************************************\n*   my solver   *",
];
const BELOW: &[&str] = &["", "101", "Done in 3ms", "lit: 58", "========"];
/// A lit and a dark pixel.
const TONES: &[[&str; 2]] = &[
    ["#", "."],
    ["#", " "],
    ["█", " "],
    ["1", "0"],
    ["⬜", "⬛"],
    ["%", " "],
    ["●", "○"],
    ["##", ".."],
    ["# ", ". "],
];
/// What starts a row and ends it, and what the lines above and below the rows are drawn with.
/// `@` stands for the row's number.
const FRAMES: &[[&str; 3]] = &[
    ["", "", ""],
    ["    ", "", ""],
    ["// ", "", ""],
    ["> ", "", ""],
    ["[INFO] ", "", ""],
    ["row @: ", "", ""],
    ["\"", "\",", ""],
    ["    \"", "\\n\" +", ""],
    ["", "<br>", ""],
    ["│", "│", "─"],
    ["| ", " |", "="],
];

#[derive(Clone, Debug)]
struct Dress {
    captions: (&'static str, &'static str),
    tones: [&'static str; 2],
    frame: [&'static str; 3],
    is_coloured: bool,
}

fn dress() -> impl Strategy<Value = Dress> {
    ((select(ABOVE), select(BELOW)), select(TONES), select(FRAMES), any::<bool>()).prop_map(
        |(captions, tones, frame, is_coloured)| Dress { captions, tones, frame, is_coloured },
    )
}

impl Dress {
    fn rows(&self, screen: &Screen) -> Vec<Vec<String>> {
        let [lit, dark] = self.tones;
        let lit = if self.is_coloured { format!("\x1b[1;32m{lit}\x1b[0m") } else { lit.into() };
        let pixel = |is_lit| if is_lit { lit.clone() } else { dark.into() };
        screen.pixels().rows().map(|row| row.map(pixel).collect()).collect()
    }

    fn text(&self, rows: &[Vec<String>]) -> String {
        let [start, end, edge] = self.frame;
        let edge = edge.repeat(rows[0].len() + 2);
        let row = |(y, row): (usize, &Vec<String>)| {
            start.replace('@', &y.to_string()) + &row.concat() + end + "\n"
        };
        let rows: String = rows.iter().enumerate().map(row).collect();
        format!("{}\n{edge}\n{rows}{edge}\n{}\n", self.captions.0, self.captions.1)
    }

    /// The text with one pixel flipped, or with a `typo` in its place.
    fn damaged(&self, screen: &Screen, place: Index, typo: Option<&str>) -> String {
        let (width, mut pixels) = (screen.size().width(), screen.pixels().clone());
        let at = place.index(screen.size().area());
        let (x, y) = (at % width, at / width);
        pixels.set((x, y), !pixels[(x, y)]).unwrap();
        let mut rows = self.rows(&pixels.try_into().unwrap());
        if let Some(typo) = typo {
            rows[y][x] = typo.repeat(self.tones[0].chars().count());
        }
        self.text(&rows)
    }
}

fn typo() -> impl Strategy<Value = Option<&'static str>> {
    select(&[None, None, Some("e"), Some("?")][..])
}

fn spelled(text: &str) -> Screen {
    Screen::spelling(text, Size::new(5 * text.len(), 6).unwrap()).unwrap()
}

/// A short program for a 30x4 screen.
fn program() -> impl Strategy<Value = String> {
    "rect [2-9]x[1-3]\n((rotate row y=[0-3]|rotate column x=[0-8]) by [1-3]\n){0,5}"
}

/// The screen after each step.
fn screens(program: &str) -> Vec<Screen> {
    let mut screen = Screen::new(Size::of::<30, 4>()).unwrap();
    let steps = Steps::new(program.as_bytes()).map(Result::unwrap);
    steps.map(|step| screen.apply(step.instruction).map(|()| screen.clone()).unwrap()).collect()
}

fn agrees(program: &str, pictures: &str) -> bool {
    agrees_with(program, &screens(program), pictures)
}

/// Whether the `pictures` are right, if the steps of `program` give these `screens`.
fn agrees_with(program: &str, screens: &[Screen], pictures: &str) -> bool {
    Comparison::new(pictures, screens[0].size(), screens.len() as u64).is_ok_and(
        |mut comparison| {
            let steps = Steps::new(program.as_bytes()).map(Result::unwrap);
            steps.zip(screens).for_each(|(step, screen)| comparison.record(step, screen));
            matches!(comparison.verdict(), Verdict::Agrees { .. })
        },
    )
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn dressed_letters_read_the_same(letters in "[ABCEFGHIJKLOPRSUYZ]{2,8}", dress in dress()) {
        let text = dress.text(&dress.rows(&spelled(&letters)));
        let reading = read_picture(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!((reading.letters.text(), reading.turn), (&*letters, None), "{}", text);
    }

    #[test]
    fn a_flipped_pixel_never_gives_the_clean_letters(
        letters in "[ABCEFGHIJKLOPRSUYZ]{2,8}",
        dress in dress(),
        place: Index,
    ) {
        let text = dress.damaged(&spelled(&letters), place, None);
        if let Ok(reading) = read_picture(&text) {
            // One pixel turns a P into an R, but never drops a letter.
            let read = reading.letters.text();
            prop_assert!(read.contains('?') || read != letters && read.len() == letters.len(), "{}", text);
        }
    }

    #[test]
    fn a_mistyped_pixel_gives_an_error_an_unknown_glyph_or_a_note(
        letters in "[ABCEFGHIJKLOPRSUYZ]{2,8}",
        dress in dress(),
        place: Index,
        typo in "[e?]",
    ) {
        let text = dress.damaged(&spelled(&letters), place, Some(&typo));
        if let Ok(reading) = read_picture(&text) {
            let is_noted = reading.letters.text() == letters && reading.has_margin;
            prop_assert!(!reading.letters.is_complete() || is_noted, "{}", text);
        }
    }

    #[test]
    fn a_dressed_trace_agrees(program in program(), dress in dress()) {
        let text: String = screens(&program).iter().map(|it| dress.text(&dress.rows(it))).collect();
        prop_assert!(agrees(&program, &text), "{}", text);
    }

    #[test]
    fn a_damaged_screen_never_agrees(program in program(), dress in dress(), place: Index, typo in typo()) {
        let text = dress.damaged(screens(&program).last().unwrap(), place, typo);
        prop_assert!(!agrees(&program, &text), "{}", text);
    }
}

const FLAGS: &str = "FLAGS";

/// Whether `text` shows the final screen of a program that draws `FLAGS`.
fn shows_flags(text: &str) -> bool {
    agrees_with("rect 1x1", &[spelled(FLAGS)], text)
}

fn printouts(screen: &Screen) -> Vec<String> {
    let each_row = |change: &dyn Fn(usize, &str) -> String| -> String {
        screen.to_string().lines().enumerate().map(|(y, row)| change(y, row) + "\n").collect()
    };
    let in_cells = |row: &str| [0, 5, 10, 15, 20].map(|x| &row[x..x + 5]).join(" ");
    let rule = "#".repeat(screen.size().width());
    vec![
        common::drawn(screen, "\x1b[47m \x1b[0m", "\x1b[40m \x1b[0m"),
        common::drawn(screen, "\x1b[7m  \x1b[0m", "  "),
        common::drawn(screen, "\x1b[97m█", "\x1b[30m█"),
        common::drawn(screen, "🎄", "  "),
        format!("{screen}me@box:~/aoc$ "),
        format!("<pre>{screen}</pre>"),
        format!("{rule}\n{screen}\n{rule}"),
        format!("{rule}\n#  Advent of Code  #\n{rule}\n{screen}"),
        format!("#####\n{}", common::stripped(&common::drawn(screen, "█", " "))),
        format!("Running\n...\n{screen}"),
        format!("let expected = r#\"\n{screen}\"#;"),
        each_row(&|_, row| format!("#> {row}")),
        each_row(&|y, row| format!("{y} {row}")),
        each_row(&|_, row| in_cells(row)),
    ]
}

#[test]
fn a_printout_is_both_read_and_compared() {
    for text in printouts(&spelled(FLAGS)) {
        assert_eq!(read_picture(&text).expect(&text).letters.text(), FLAGS, "\n{text}");
        assert!(shows_flags(&text), "\n{text}");
    }
}

#[test]
fn no_printout_hides_a_flipped_pixel() {
    let screen = spelled(FLAGS);
    for (at, lit) in screen.pixels().cells().step_by(7) {
        let mut pixels = screen.pixels().clone();
        pixels.set(at, !lit).unwrap();
        for text in printouts(&pixels.try_into().unwrap()) {
            assert!(!read_picture(&text).is_ok_and(|it| it.letters.text() == FLAGS), "\n{text}");
            assert!(!shows_flags(&text), "\n{text}");
        }
    }
}

#[test]
fn a_frame_may_be_drawn_with_the_ink() {
    for word in ["HJYOK", "KHELP", "FLAGS"] {
        let (edge, picture) = ("#".repeat(29), common::drawn(&spelled(word), "#", " "));
        let text = format!("{edge}\n# {} #\n{edge}", picture.replace('\n', " #\n# "));
        assert_eq!(read_picture(&text).unwrap().letters.text(), word);
    }
}

#[test]
fn a_last_letter_that_is_cut_down_to_its_stem_is_unknown() {
    let rows: String =
        spelled("HE").to_string().lines().flat_map(|row| [&row[..6], "\n"]).collect();
    assert_eq!(read_picture(&rows).unwrap().letters.text(), "H?");
}
