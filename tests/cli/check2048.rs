//! Finding the bug in another engine: `2048 cases`, then `2048 run --batch --check`.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::harness::{Run, Sandbox, gridworks};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    MergesTwice,
    FarPairFirst,
    OneMergeARow,
    Overflows16Bits,
    StopsAt32768,
    SwapsUpAndDown,
}

fn slide_line(line: &[u64], bug: Option<Bug>) -> Vec<u64> {
    let mut tiles: Vec<u64> = line.iter().copied().filter(|&tile| tile != 0).collect();
    let turn = |tiles: &mut Vec<u64>| {
        if bug == Some(Bug::FarPairFirst) {
            tiles.reverse();
        }
    };
    turn(&mut tiles);
    let mut at = 0;
    while at + 1 < tiles.len() {
        if tiles[at] == tiles[at + 1] && !(bug == Some(Bug::StopsAt32768) && tiles[at] == 32768) {
            tiles[at] += tiles.remove(at + 1);
            match bug {
                Some(Bug::MergesTwice) => continue,
                Some(Bug::OneMergeARow) => break,
                Some(Bug::Overflows16Bits) => tiles[at] %= 1 << 16,
                _ => {}
            }
        }
        at += 1;
    }
    turn(&mut tiles);
    tiles.resize(line.len(), 0);
    tiles
}

/// An engine that shares no code with ours.
fn engine(mut rows: Vec<Vec<u64>>, path: &str, bug: Option<Bug>) -> Vec<Vec<u64>> {
    let transposed = |rows: Vec<Vec<u64>>| {
        (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect()
    };
    for letter in path.chars() {
        let is_vertical = "UD".contains(letter);
        let is_backwards =
            "RD".contains(letter) != (is_vertical && bug == Some(Bug::SwapsUpAndDown));
        rows = if is_vertical { transposed(rows) } else { rows };
        for row in &mut rows {
            if is_backwards {
                *row = slide_line(&row.iter().rev().copied().collect::<Vec<_>>(), bug);
                row.reverse();
            } else {
                *row = slide_line(row, bug);
            }
        }
        rows = if is_vertical { transposed(rows) } else { rows };
    }
    rows
}

fn cases(flags: &[&str]) -> Vec<Value> {
    let lines = gridworks(&[&["2048", "cases"], flags].concat(), "").ok();
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

fn rows(value: &Value) -> Vec<Vec<u64>> {
    serde_json::from_value(value.clone()).unwrap()
}

fn answers(mut cases: Vec<Value>, bug: Option<Bug>) -> Vec<Value> {
    for case in &mut cases {
        case["expect"] = json!(engine(rows(&case["grid"]), case["path"].as_str().unwrap(), bug));
    }
    cases
}

fn check_lines(lines: impl IntoIterator<Item = impl ToString>) -> Run {
    let lines: Vec<String> = lines.into_iter().map(|line| line.to_string()).collect();
    gridworks(&["2048", "run", "--batch", "--check"], lines.join("\n"))
}

fn check(cases: Vec<Value>, bug: Option<Bug>) -> Run {
    check_lines(answers(cases, bug))
}

#[test]
fn a_case_with_no_answer_is_named() {
    let mut lines = answers(cases(&["--count", "50"]), None);
    lines.truncate(40);
    lines.remove(6);
    lines.push(lines[0].clone());
    let run = check_lines(&lines);
    assert_eq!((run.code, &*run.stderr), (1, "error: 11 of 50 cases are missing: 7, 41 to 50\n"));

    let whole = answers(cases(&["--count", "3"]), None)
        .iter()
        .map(|it| format!("{it}\n"))
        .collect::<String>();
    assert_eq!(check_lines([&whole]).code, 0);
    assert!(check_lines([&whole[..whole.len() - 9]]).stderr.contains("missing: 3"));
}

#[test]
fn a_score_is_checked_under_either_name() {
    for (key, score, code) in
        [("score", 4, 0), ("score", 2, 1), ("expect_score", 4, 0), ("expect_score", 2, 1)]
    {
        let line = json!({"grid": [[2, 2]], "path": "L", "expect": [[4, 0]], key: score});
        assert_eq!(check_lines([&line]).code, code, "{line}");
    }
}

#[test]
fn stray_prints_are_told_once() {
    let chatty = |bug| {
        let lines = answers(cases(&["--count", "50"]), bug);
        check_lines(
            lines
                .iter()
                .flat_map(|it| ["solving".to_owned(), it["grid"].to_string(), it.to_string()]),
        )
    };
    let (right, wrong) = (chatty(None), chatty(Some(Bug::MergesTwice)));
    let warning =
        "warning: 100 lines have no \"expect\", and so no answer; the first is line 1: `solving`\n";
    assert_eq!((right.code, &*right.stderr), (0, warning));
    assert!(wrong.code == 1 && wrong.stdout.lines().next().unwrap().contains("cells"), "{wrong}");
}

#[test]
fn a_solver_that_changes_its_board_in_place_is_judged_by_the_case_as_it_was() {
    let echo = |result: fn(&Value) -> Value| {
        let mut lines = answers(cases(&["--count", "200"]), None);
        lines.iter_mut().for_each(|it| (it["grid"], it["expect"]) = (result(it), result(it)));
        check_lines(lines)
    };
    let right = echo(|line| line["expect"].clone());
    assert!(right.code == 0 && right.stderr.contains("in place"), "{right}");
    assert!(echo(|_| json!(vec![[0; 4]; 4])).stderr.contains("200 mismatched"));
}

#[test]
fn a_correct_engine_passes_on_any_size() {
    for size in ["4x4", "1x1", "2x1", "1x5", "3x7"] {
        let counts = check(cases(&["--size", size, "--count", "300"]), None).json();
        assert_eq!(counts, json!({"matched": 300, "mismatched": 0, "bad": 0}), "{size}");
    }
}

#[test]
fn each_usual_bug_shows_first_in_one_move_of_a_few_tiles() {
    use Bug::*;
    for size in ["4x4", "3x5"] {
        let cases = cases(&["--size", size, "--count", "200"]);
        for bug in
            [MergesTwice, FarPairFirst, OneMergeARow, Overflows16Bits, StopsAt32768, SwapsUpAndDown]
        {
            let run = check(cases.clone(), Some(bug));
            let first: Value = run.stdout.lines().next().unwrap().parse().unwrap();
            let case = &cases[first["line"].as_u64().unwrap() as usize - 1];
            assert_eq!(
                (run.code, &first["start"], &first["path"]),
                (1, &case["grid"], &case["path"])
            );
            let tiles = rows(&first["start"]).concat().iter().filter(|&&tile| tile != 0).count();
            assert!(tiles <= 4 && first["path"].as_str().unwrap().len() == 1, "{bug:?}: {first}");
            assert_ne!(first["cells"], json!([]), "{bug:?}");
        }
    }
}

#[test]
fn cases_repeat_and_reach_stuck_boards_and_long_paths() {
    let all = cases(&[]);
    assert_eq!(
        (all.len(), &all[149]["case"], &all[149]["total"]),
        (1000, &json!(150), &json!(1000))
    );
    assert!(
        all.iter().zip(cases(&["--count", "150"])).all(|(a, b)| a["original"] == b["original"])
    );
    assert_ne!(all, cases(&["--seed", "1"]));
    assert_eq!(all[999]["path"].as_str().unwrap().len(), 200);
    let is_stuck = |case: &Value| {
        engine(rows(&case["grid"]), "LURD", None) == rows(&case["grid"])
            && !rows(&case["grid"]).concat().contains(&0)
    };
    assert!(all.iter().any(is_stuck));
    assert_eq!(gridworks(&["2048", "cases", "--size", "257x1"], "").code, 1);
}

#[test]
fn an_answer_that_is_no_board_is_a_mismatch() {
    for (expect, cells) in [
        (json!([[3, 0]]), json!([{"x": 0, "y": 0, "grid": 4, "expect": 3}])),
        (json!([[4, -8]]), json!([{"x": 1, "y": 0, "grid": 0, "expect": -8}])),
        (json!([[4], [0, 0]]), json!([])),
        (json!("Traceback"), json!([])),
        (json!(null), json!([])),
    ] {
        let line = json!({"grid": [[2, 2]], "path": "L", "expect": expect});
        let run = gridworks(&["2048", "run", "--batch", "--check"], line.to_string());
        let answers: Vec<Value> = run.stdout.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!((run.code, &answers[0]["expect"], &answers[0]["cells"]), (1, &expect, &cells));
        assert!(answers[0]["expect_error"].is_string(), "{run}");
        assert_eq!(answers[1], json!({"matched": 0, "mismatched": 1, "bad": 0}));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_python_engine_is_caught_and_passes_once_mended() {
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/2048.md")).unwrap();
    let script = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let round = |script: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("cases", gridworks(&["2048", "cases"], "").ok()).write("solver.py", script);
        let cases = fs::File::open(sandbox.path("cases")).unwrap();
        let answers = Command::new("python3").arg(sandbox.path("solver.py")).stdin(cases).output();
        gridworks(&["2048", "run", "--batch", "--check"], answers.unwrap().stdout)
    };
    let run = round(script);
    assert!(run.code == 1 && manual.contains(run.stdout.lines().next().unwrap()), "{run}");
    assert_eq!(
        round(&script.replace("while tiles[i + 1:]", "if tiles[i + 1:]")).json()["matched"],
        1000
    );
}
