//! `gridworks 2048 run`, alone and in batches.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use gridworks_game2048::{Game, Path, Size};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::{Run, Sandbox, corpus, gridworks, sample};

fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    gridworks(&[&["2048", "run"], arguments].concat(), stdin)
}

#[test]
fn the_puzzles_example_in_every_style() {
    let example = sample("2048/example.txt");
    let styles: [&[&str]; 6] = [
        &[],
        &["--style", "list"],
        &["--json"],
        &["--base", "-3"],
        &["--trace"],
        &["--trace", "--json"],
    ];
    assert_snapshot!(
        styles.map(|style| run(&[&[&*example], style].concat(), "").ok()).join("---\n")
    );
}

#[test]
fn what_is_printed_reads_back() {
    let grid = json!([[0, 2, 4096, 4]]);
    for style in [
        &["--style", "table"][..],
        &["--style", "list"],
        &["--json"],
        &["--base", "-10"],
        &["--base", "4"],
    ] {
        let printed = run(&[&["--grid", ". 2 4096 4"], style].concat(), "").ok();
        assert_eq!(run(&["--json"], &printed).json()["grid"], grid, "{printed}");
    }
}

#[test]
fn flags_come_before_the_file() {
    let grid = |arguments: &[&str], stdin| {
        run(&[arguments, &["--json"]].concat(), stdin).json()["grid"].take()
    };
    assert_eq!(grid(&["--path", "L"], "2 . 2\nwasd"), json!([[4, 0, 0]]));
    assert_eq!(grid(&["-", "--grid", "8 ."], "2 . 2\nR"), json!([[0, 8]]));
    assert_eq!(grid(&["-", "--grid", "[[0,8]]", "--digits", "LURD"], "0 1 2\n"), json!([[0, 8]]));
    assert_eq!(grid(&["-", "--grid", "[[8,0]]", "--digits", "LURD"], "2"), json!([[0, 8]]));
    assert_eq!(grid(&["-", "--grid", "8 ."], "right\n"), json!([[0, 8]]));
    assert_eq!(grid(&["--exponents", "--keys", "hjkl"], "1 1 0\nl"), json!([[0, 0, 4]]));
}

#[test]
fn each_refusal_points_at_its_cause() {
    let long_line = format!("[[{}3]]", "2, ".repeat(200));
    let cases: [(&[&str], &str); 20] = [
        (&[], ""),
        (&[], "2 4\n2 4 8\n"),
        (&[], "2 4 abc 8\n2 2 2 2\n"),
        (&[], "O O O O\n2 2 2 2\n"),
        (&[], "[[2, 4],\n [3, 8]]"),
        (&[], "2 100\n"),
        (&[], "[[2, 4],\n [2, 8]\n"),
        (&[], "{\"gríd\": 1, \"grid\": [[2 4]]}"),
        (&[], "2 9007199254740992"),
        (&[], "1 1\nbase: 1"),
        (&[], "2 4\n0123\n"),
        (&[], "2 4 8\x07\n"),
        (&[], &long_line),
        (&[], &"[".repeat(1_000_000)),
        (&[], &"2 ".repeat(1_000_000)),
        (&["--path", "LRXD"], "2"),
        (&["--path", "wasd"], "2"),
        (&["--path", "0123"], "2"),
        (&["--path", "L"], "4503599627370496 4503599627370496"),
        (&["missing.txt"], ""),
    ];
    let refusals = cases.map(|(arguments, stdin)| {
        let run = run(arguments, stdin);
        assert_eq!((run.code, &*run.stdout), (1, ""), "{run}");
        run.stderr
    });
    assert_snapshot!(refusals.join("\n"));
}

#[test]
fn two_readings_are_named_with_the_flag_that_settles_them() {
    let texts = [
        "1 2/0 4",
        "0x0100200304105228",
        "2 0 0 0 4 0 0 0 8",
        "Level 2\n2 2 0\n0 4 4",
        "Dull\n2 2\n0 4",
    ];
    assert_snapshot!(texts.map(|text| run(&[], text).to_string()).join("\n"));
}

#[test]
fn a_seed_gives_the_spawns_of_that_game() {
    let play = |mut game: Game| {
        for direction in "LLDRUULD".parse::<Path>().unwrap() {
            game.play(direction).unwrap();
        }
        json!([game.board().to_rows(), game.score().points(), game.moves()])
    };
    let answer = |arguments: &[&str], stdin: &str| {
        let printed = run(&[arguments, &["--seed", "7", "--json"]].concat(), stdin).ok();
        let last: Value = printed.lines().last().unwrap().parse().unwrap();
        json!([last["grid"], last["score"], last["moves"]])
    };
    let new_game = |size: &str| play(Game::new(size.parse().unwrap(), 7).unwrap());
    assert_eq!(answer(&["--path", "LLDRUULD"], ""), new_game("4x4"));
    assert_eq!(answer(&["--path", "LLDRUULD", "--trace"], ""), new_game("4x4"));
    assert_eq!(answer(&["--size", "5x3"], "LLDR\nUULD\n"), new_game("5x3"));

    let from_board = play(Game::from_board("2 2 0/0 0 2".parse().unwrap(), 7));
    assert_eq!(answer(&["--grid", "2 2 0/0 0 2", "--path", "LLDRUULD"], ""), from_board);
    assert_eq!(answer(&["--digits", "LURD", "--path", "00321103"], "2 2 0\n0 0 2"), from_board);
}

#[test]
fn a_record_stands_for_its_last_board() {
    let run = run(&[&sample("2048/game.jsonl"), "--json"], "");
    assert!(run.stderr.contains("the record of a game"), "{run}");
    assert_eq!(run.json()["moves"], 0);
}

#[test]
fn boards_on_a_line_each_are_sent_to_batch_which_reads_them() {
    for line in
        ["2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,4", "2 2/0 4", "[[2,2],[0,4]]", "0x1100000000000002"]
    {
        let run = |flags: &[&str], text: &str| run(&[flags, &["--hex", "top-left"]].concat(), text);
        let text = format!("{line}\n{line}\n");
        assert!(run(&[], &text).stderr.contains("batch"), "{line}");
        assert_eq!(run(&["--batch", "-"], &text).ok(), run(&["--json"], line).ok().repeat(2));
    }
}

#[test]
fn a_json_list_of_cases_is_told_about_json_lines() {
    let case = json!({"grid": [[2, 2], [0, 4]], "path": "L"});
    for cases in [json!([case]), json!([case, case])] {
        for text in [format!("{cases}"), format!("{cases:#}")] {
            let answers = run(&["--batch", "-"], &text).stdout;
            assert!(answers.lines().next().unwrap().contains("JSON Lines"), "{answers}");
        }
    }
}

#[test]
fn packed_lines_get_the_answers_of_plain_ones() {
    let mut game = Game::new(Size::of::<4, 4>(), 3).unwrap();
    let mut grids = vec![vec![vec![2; 8]; 2], vec![vec![0; 4]; 4]];
    while let Some(direction) = game.random_move() {
        game.play(direction).unwrap();
        grids.push(game.board().to_rows());
    }
    for tile in [1, 3, 6, 1024, 2048, 1 << 15, 1 << 16, 1 << 30, 1 << 31, 1 << 52, u64::MAX] {
        grids.push(vec![vec![tile, tile, 0, 0], vec![0; 4], vec![0; 4], vec![0; 4]]);
    }
    // Only rows under "grid" take the packed path.
    let answers = |key: &str, flags: &[&str]| {
        let cases = grids.iter().flat_map(|grid| {
            ["", "L", "DRUL"].map(|path| format!("{}\n", json!({key: grid, "path": path})))
        });
        let answers = run(&[&["--batch", "-"], flags].concat(), cases.collect::<String>()).stdout;
        // An error's column depends on the key's length.
        let parse = |line: &str| line.parse().ok().filter(|it: &Value| it.get("error").is_none());
        answers.lines().map(parse).collect::<Vec<_>>()
    };
    for flags in [&[][..], &["--exponents"], &["--base", "3"]] {
        let packed = answers("grid", flags);
        assert_eq!(packed.len(), 3 * grids.len());
        assert_eq!(packed, answers("board", flags), "{flags:?}");
    }
}

#[test]
fn bad_usage_exits_2() {
    for arguments in [
        &["--base", "11"][..],
        &["a", "--batch", "b"],
        &["--digits", "LLRR"],
        &["--tiles", "--exponents"],
        &["--record", "game.jsonl"],
        &["--seed", "1", "--batch", "-"],
        &["--batch", "-", "--path", "L"],
    ] {
        assert_eq!(run(arguments, "2").code, 2, "{arguments:?}");
    }
}

const MIXED_BATCH: &str = r#"{"grid":[[2,2]],"path":"L","id":7,"expect":[[4,0]]}

{"grid":[[2,3]],"path":"L"}
not JSON
{"grid":[[2,2]]}
{"grid":[[2,2]],"path":[0]}
{"grid":[[2,2]],"path":"R","expect":[[4,0]]}
{"grid":[[1024,1024]],"path":"R","expect":[[0,2048]],"score":1024}
"#;

#[test]
fn a_bad_line_gets_an_error_in_its_place() {
    assert_snapshot!(run(&["--batch", "-"], MIXED_BATCH));
}

#[test]
fn a_check_shows_the_mismatches_and_counts_the_rest() {
    assert_snapshot!(run(&["--batch", "-", "--check"], MIXED_BATCH));
    let counts = run(&["--batch", &sample("2048/cases.jsonl"), "--check"], "").json();
    assert_eq!(counts, json!({"matched": 3, "mismatched": 0, "bad": 0}));
    assert_eq!(run(&[&sample("2048/cases.jsonl"), "--check"], "").json(), counts);
    assert_eq!(run(&["--batch", "-", "--check"], "").code, 1);
}

#[test]
fn a_batch_answers_each_line_before_it_gets_the_next() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["2048", "run", "--batch", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for tile in [2, 4, 8] {
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"grid":[[{tile},{tile}]],"path":"L"}}"#)
            .unwrap();
        let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
        assert_eq!(answer["score"], 2 * tile);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "needs the corpus, in GRIDWORKS_CORPUS"]
fn every_case_of_the_corpus_gives_its_board_and_score() {
    let mut checked = 0;
    for file in ["2048/original-rules.jsonl", "2048/public-tests.jsonl"].map(corpus) {
        let (cases, answers) =
            (fs::read_to_string(&file).unwrap(), run(&["--batch", &file], "").ok());
        for (case, answer) in cases.lines().zip(answers.lines()) {
            let (case, answer): (Value, Value) = (case.parse().unwrap(), answer.parse().unwrap());
            assert_eq!(
                (&answer["grid"], &answer["score"]),
                (&case["expect"], &case["score"]),
                "{case}"
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 2100);
    let state = run(&[&corpus("2048/web-game-state.json"), "--json"], "").json();
    assert_eq!(state["grid"], json!([[0, 0, 2, 0], [2, 0, 0, 0], [2, 8, 0, 0], [2, 16, 4, 0]]));
}
