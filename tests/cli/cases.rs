//! Small inputs as people really bring them. `tests/cases/cases.jsonl` has each one's right result.

use std::{fs, path::Path};

use serde::Deserialize;
use serde_json::Value;

use crate::harness::Sandbox;

#[derive(Debug, Deserialize)]
struct Case {
    args: Vec<String>,
    #[serde(flatten)]
    expected: Expected,
    /// The form is rare, so an error will do as well.
    #[serde(default)]
    or_fails: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Expected {
    /// All of standard output.
    Prints(String),
    /// That key of the JSON answer.
    Grid(Value),
    /// A word in the message of a command that exits 1.
    Fails(String),
}

/// Runs every case whose command line is `wanted`, and reports all that go wrong.
fn check(wanted: impl Fn(&str) -> bool) {
    let (folder, sandbox) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases"), Sandbox::new());
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        sandbox.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    let list = fs::read_to_string(sandbox.path("cases.jsonl")).unwrap();
    let cases = list.lines().map(|line| serde_json::from_str::<Case>(line).unwrap());
    let cases: Vec<Case> = cases.filter(|case| wanted(&case.args.join(" "))).collect();
    assert!(!cases.is_empty());

    let mut wrong = Vec::new();
    for case in cases {
        let json = matches!(case.expected, Expected::Grid(_)).then_some("--json");
        let arguments: Vec<&str> = case.args.iter().map(String::as_str).chain(json).collect();
        let run = sandbox.run(&arguments, "");
        let holds = match &case.expected {
            Expected::Prints(text) => run.code == 0 && run.stdout == format!("{text}\n"),
            Expected::Grid(rows) => {
                run.code == 0 && run.stdout.parse::<Value>().is_ok_and(|it| it["grid"] == *rows)
            }
            Expected::Fails(word) => run.code == 1 && run.stderr.contains(word),
        };
        if !(holds || case.or_fails && run.code == 1) {
            wrong.push(format!("{case:?}\n{run}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[cfg(feature = "full")]
fn every_replay_is_read() {
    check(|command| command.starts_with("2048 replay"));
}

#[test]
fn every_picture_is_read() {
    check(|command| command.starts_with("display"));
}

#[test]
fn every_board_is_read() {
    check(|command| command.starts_with("2048 run"));
}

#[test]
#[cfg(feature = "full")]
fn every_board_for_a_hint_is_read() {
    check(|command| command.starts_with("2048 hint"));
}
