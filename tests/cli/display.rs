//! `display run` and `display read`, on good input.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::{Sandbox, corpus, gridworks, sample};

fn read(path: String) -> String {
    fs::read_to_string(path).unwrap()
}

fn hello() -> String {
    read(sample("display/hello.txt"))
}

fn example() -> String {
    read(sample("display/example.txt"))
}

#[test]
fn a_run_prints_the_picture_the_count_and_the_letters() {
    assert_snapshot!(gridworks(&["display", &sample("display/hello.txt")], ""), @r"
    exit 0
    --- stdout
    #..#.####.#....#.....##...........................
    #..#.#....#....#....#..#..........................
    ####.###..#....#....#..#..........................
    #..#.#....#....#....#..#..........................
    #..#.#....#....#....#..#..........................
    #..#.####.####.####..##...........................
    lit: 58
    letters: HELLO
    ");
}

#[test]
fn a_part_is_one_answer_alone() {
    assert_eq!(gridworks(&["display", "run", "--part", "1"], hello()).ok(), "58\n");
    assert_eq!(gridworks(&["display", "-", "--part", "2"], hello()).ok(), "HELLO\n");
    assert_eq!(gridworks(&["display", "--part", "2", "--json"], hello()).json(), "HELLO");
}

#[test]
fn json_has_null_where_there_are_no_letters() {
    assert_eq!(
        gridworks(&["display", "run", "--size", "7x3", "--json"], example()).ok(),
        "{\"width\":7,\"height\":3,\"lit\":6,\"letters\":null,\
         \"rows\":[\".#..#.#\",\"#.#....\",\".#.....\"]}\n"
    );
}

#[test]
fn a_trace_shows_every_step() {
    let trace = |flags: &[&str]| {
        gridworks(&[&["display", "--size", "7x3", "--trace"], flags].concat(), example()).ok()
    };
    assert_snapshot!(trace(&["--style", "blocks"]));
    let lines: Vec<Value> = trace(&["--json"]).lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 5);
    assert_eq!(
        (&lines[2]["step"], &lines[2]["instruction"]),
        (&json!(3), &json!("rotate row y=0 by 4"))
    );
    assert_eq!(lines[2]["rows"], json!(["....#.#", "###....", ".#....."]));
}

#[test]
fn a_program_saved_by_powershell_runs() {
    let text = format!("\u{feff}{}", hello().replace('\n', "\r\n"));
    let saved: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(gridworks(&["display", "--trace"], saved).ok().ends_with("letters: HELLO\n"));
}

#[test]
fn a_program_copied_with_its_colours_runs() {
    let coloured =
        hello().replace("rotate", "\x1b[1;32mrotate\x1b(B\x1b[m").replace('\n', "\x1b[K\n");
    assert_eq!(gridworks(&["display", "--part", "2"], coloured).ok(), "HELLO\n");
}

#[test]
fn whatever_a_run_prints_reads_back() {
    let sandbox = Sandbox::new();
    let styles: [&[&str]; 5] =
        [&[], &["--style", "blocks"], &["--json"], &["--trace"], &["--trace", "--json"]];
    let programs = [
        ("50x6", hello()),
        ("4x2", "rect 0x0\nrect 0x0".into()),
        ("1x3", "rect 1x1\nrect 1x2".into()),
    ];
    for ((size, program), style) in
        programs.iter().flat_map(|case| styles.map(|style| (case, style)))
    {
        let run = |flags: &[&str]| {
            sandbox.run(&[&["display", "--size", size], flags].concat(), program).ok()
        };
        let printed = run(style);
        sandbox.write("printed.txt", &printed);
        assert_eq!(run(&["--expect", "printed.txt"]), run(&[]));
        if *size == "50x6" {
            assert_eq!(sandbox.run(&["display", "read"], printed).ok(), "HELLO\n");
        }
    }
}

#[test]
fn read_tells_what_it_did() {
    let picture = read(sample("display/hello-picture.txt"));
    assert_eq!(gridworks(&["display", "read", "--json"], &picture).json()["letters"], "HELLO");
    assert_snapshot!(gridworks(&["display", "read"], "Part 2:\n█  █ █▀▀▄\n█▀▀█ █  █\n▀▄▄▀ █▄▄▀"), @r"
    exit 0
    --- stdout
    AD
    --- stderr
    note: the picture was read as upside down
    note: read in glyphs that are not the puzzle's own: D
    ");
}

#[test]
fn an_unknown_glyph_is_a_question_mark_and_no_answer() {
    let program = hello() + "rect 2x2\n";
    let run = gridworks(&["display"], &program);
    assert_eq!(
        run.stderr,
        "warning: `?` stands for an unknown glyph at x=0; the nearest is H, which differs in 2 pixels\n"
    );
    let printed = run.ok();
    assert!(printed.ends_with("letters: ?ELLO\n"));
    for failed in
        [gridworks(&["display", "--part", "2"], program), gridworks(&["display", "read"], printed)]
    {
        assert_eq!((failed.code, failed.stdout.as_str()), (1, "?ELLO\n"));
    }
}

#[test]
fn expect_shows_the_first_wrong_step() {
    let sandbox = Sandbox::new();
    // This solver rotates rows to the left.
    let wrong = example().replace("by 4", "by -4");
    sandbox.write("mine.txt", sandbox.run(&["display", "--size", "7x3", "--trace"], wrong).ok());
    let arguments = ["display", "--size", "7x3", "--expect", "mine.txt", "--json"];
    assert_snapshot!(sandbox.run(&arguments[..5], example()));
    let run = sandbox.run(&arguments, example());
    let mismatch: Value = run.stdout.parse().unwrap();
    assert_eq!((run.code, &mismatch["line"], &mismatch["differing"]), (1, &json!(3), &json!(4)));
}

/// The fields of each line of a corpus folder's `answers.tsv`.
fn answers(folder: &str) -> Vec<Vec<String>> {
    let table = read(corpus(&format!("display/{folder}/answers.tsv")));
    table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_programs_give_their_answers() {
    let answers = answers("programs");
    assert_eq!(answers.len(), 8);
    for answer in answers {
        let file = corpus(&format!("display/programs/{}", answer[0]));
        let result = gridworks(&["display", &file, "--json"], "").json();
        // One spells CDNERYVHKP, with an N and a V of its author's own.
        let letters = if answer[2] == "-" { "CD?ERY?HKP" } else { &answer[2] };
        assert_eq!(
            (result["lit"].to_string(), &result["letters"]),
            (answer[1].clone(), &json!(letters))
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_pictures_and_every_known_glyph_are_read() {
    let answers = answers("screens");
    assert_eq!(answers.len(), 16);
    for answer in answers {
        let file = corpus(&format!("display/screens/{}", answer[0]));
        assert_eq!(gridworks(&["display", "read", &file], "").ok().trim(), answer[1]);
    }
    let fonts = ["font6", "font10"].map(|font| read(corpus(&format!("display/fonts/{font}.txt"))));
    for glyph in fonts.iter().flat_map(|font| font.split("\n\n")) {
        let (letter, picture) = glyph.split_once('\n').unwrap();
        let run = gridworks(&["display", "read"], picture);
        assert_eq!((run.stdout.trim(), run.stderr.as_str()), (letter, ""));
    }
}
