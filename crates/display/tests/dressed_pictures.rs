//! A picture reads the same whatever surrounds it, and a damaged one never reads as anything else.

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
    ["# ", "", ""],
    [" * ", "", ""],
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

    /// The rows of a screen, with one pixel or one row garbled.
    fn damaged(&self, screen: &Screen, place: Index, damage: Damage) -> Vec<Vec<String>> {
        let (width, mut rows) = (screen.size().width(), self.rows(screen));
        let at = place.index(screen.size().area());
        let (x, y) = (at % width, at / width);
        let inverse = self.rows(&(!screen.pixels()).try_into().unwrap());
        match damage {
            Damage::Flip => rows[y][x].clone_from(&inverse[y][x]),
            Damage::Typo(typo) => rows[y][x] = typo.repeat(self.tones[0].chars().count()),
            Damage::LostPixel => drop(rows[y].remove(x)),
            Damage::LostRow => drop(rows.remove(y)),
            Damage::RepeatedRow => rows.insert(y, rows[y].clone()),
            Damage::JunkRow => rows[y] = vec!["Segmentation fault".into()],
        }
        rows
    }
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    Flip,
    Typo(&'static str),
    LostPixel,
    LostRow,
    RepeatedRow,
    JunkRow,
}

fn damage() -> impl Strategy<Value = Damage> {
    use Damage::*;
    select(&[Flip, Typo("e"), Typo("?"), LostPixel, LostRow, RepeatedRow, JunkRow][..])
}

const WORD: &str = "[ABCEFGHIJKLOPRSUYZ]{2,8}";

/// What `display read` would answer with exit 0.
fn answer(text: &str) -> Option<String> {
    let letters = read_picture(text).ok()?.letters;
    letters.is_complete().then(|| letters.to_string())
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
    fn dressed_letters_read_the_same(word in WORD, dress in dress()) {
        let text = dress.text(&dress.rows(&spelled(&word)));
        let reading = read_picture(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!((reading.letters.text(), reading.turn), (&*word, None), "{}", text);
    }

    #[test]
    fn garbled_letters_give_themselves_or_no_answer(word in WORD, dress in dress(), place: Index, damage in damage()) {
        let text = dress.text(&dress.damaged(&spelled(&word), place, damage));
        prop_assert!(answer(&text).is_none_or(|it| it == word), "{}", text);
    }

    #[test]
    fn an_earlier_picture_never_answers_for_a_garbled_last_one(
        word in WORD,
        dress in dress(),
        place: Index,
        damage in prop::option::weighted(0.9, damage()),
        between in "\n|rect 1x1\n",
    ) {
        let (earlier, last) = (spelled(&"H".repeat(word.len())), spelled(&word));
        let dark = Screen::new(last.size()).unwrap();
        let rows = damage.map_or(dress.rows(&dark), |damage| dress.damaged(&last, place, damage));
        let text = dress.text(&dress.rows(&earlier)) + &between + &dress.text(&rows);
        prop_assert!(answer(&text).is_none_or(|it| it == word && damage.is_some()), "{}", text);
    }

    #[test]
    fn two_words_are_read_only_as_a_trace(first in WORD, last in WORD, dress in dress()) {
        let [above, below] = [&first, &last].map(|word| dress.text(&dress.rows(&spelled(word))));
        let text = format!("{above}\n{below}");
        prop_assert_eq!(answer(&text), (first == last).then_some(first), "{}", text);
        let text = format!("{above}After rotate row y=0 by 5:\n{below}");
        prop_assert_eq!(answer(&text), Some(last), "{}", text);
    }

    #[test]
    fn a_dressed_trace_agrees(program in program(), dress in dress()) {
        let text: String = screens(&program).iter().map(|it| dress.text(&dress.rows(it))).collect();
        prop_assert!(agrees(&program, &text), "{}", text);
    }

    #[test]
    fn a_wrong_pixel_never_agrees(
        program in program(),
        dress in dress(),
        place: Index,
        damage in select(&[Damage::Flip, Damage::Typo("e"), Damage::Typo("?")][..]),
    ) {
        let text = dress.text(&dress.damaged(screens(&program).last().unwrap(), place, damage));
        prop_assert!(!agrees(&program, &text), "{}", text);
    }

    #[test]
    fn a_trace_that_stops_short_of_the_final_screen_never_agrees(program in program(), dress in dress(), end: Index) {
        let screens = screens(&program);
        let shown = &screens[..=end.index(screens.len())];
        let text: String = shown.iter().map(|it| dress.text(&dress.rows(it))).collect();
        prop_assert_eq!(agrees(&program, &text), shown.last() == screens.last(), "{}", text);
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
fn a_picture_is_found_in_source_code_and_in_a_readme() {
    // What stands before the first row, between two rows, and after the last.
    let surroundings = [
        [
            "import sys\n\n# Part 2:\n#\n# ",
            "\n# ",
            "\n# That spells it\nprint('#' if lit else '.')",
        ],
        ["x = 1\n#", "\n#", "\n\n# -------------------------\n"],
        [
            "/* ",
            "\n * ",
            "\n */\nint main() {\n                    }\n                }\n            }",
        ],
        ["-- >>> part2\n-- ", "\n-- ", "\n-- done"],
        ["## Part 2\n", "\n", "\n## Day 9\n* a\n* b\n\n---"],
        ["| 8 | <pre>", "<br>", "</pre> |"],
        ["let expected = r#\"", "\n", "\"#;\nlet example = \"\n.#..#.#\n#.#....\n.#.....\";"],
        ["let expected = \"", "\\n\\\n                ", "\";"],
        ["String expected = \"", "\\n\"\n    + \"", "\";"],
        ["val expected = \"\"\"", "\n    |", "\"\"\".stripMargin"],
        ["const expected = [\n  '", "',\n  '", "',\n].join('\\n');"],
        ["print(\"", "\")\nprint(\"", "\")"],
        ["Part 1: 110\nPart 2: ", "\n", "\nTime: 1.2 ms"],
        ["Part 2: ", "\n        ", ""],
        ["", "\n\n", ""],
    ];
    for [start, between, end] in surroundings {
        for (word, dark) in [(FLAGS, "."), (FLAGS, " "), ("JOKER", " ")] {
            let text =
                [start, &common::drawn(&spelled(word), "#", dark).replace('\n', between), end]
                    .concat();
            assert_eq!(answer(&text).as_deref(), Some(word), "\n{text}");
        }
    }
}

#[test]
fn a_last_letter_that_is_cut_down_to_its_stem_is_unknown() {
    let rows: String =
        spelled("HE").to_string().lines().flat_map(|row| [&row[..6], "\n"]).collect();
    assert_eq!(read_picture(&rows).unwrap().letters.text(), "H?");
}
