//! The JSON keys that the 2048 commands have released. More may come, but none may go or change type.

use serde_json::Value;

use crate::harness::gridworks;

const RUN: &str = "grid:array score:number moves:number won:bool over:bool";

/// Checks each line of the output against a list of `key:type`.
#[track_caller]
fn assert_keys(command: &str, stdin: &str, lines: &[&str]) {
    let run = gridworks(&command.split(' ').collect::<Vec<_>>(), stdin);
    assert_eq!(run.stdout.lines().count(), lines.len(), "{run}");
    for (answer, keys) in run.stdout.lines().zip(lines) {
        let answer: Value = answer.parse().unwrap();
        for (key, expected) in keys.split(' ').map(|it| it.split_once(':').unwrap()) {
            let found = match answer.get(key) {
                None => "missing",
                Some(Value::Null) => "null",
                Some(Value::Bool(_)) => "bool",
                Some(Value::Number(_)) => "number",
                Some(Value::String(_)) => "string",
                Some(Value::Array(_)) => "array",
                Some(Value::Object(_)) => "object",
            };
            assert_eq!(found, expected, "`{key}` in {answer}");
        }
    }
}

#[test]
fn run() {
    assert_keys("2048 run --json", "2 2\nL", &[RUN]);
    assert_keys("2048 run --json --base 3", "2 2\nL", &[&format!("{RUN} score_in_base:string")]);
    assert_keys("2048 run --json --trace", "2 2\nL", &[&format!("{RUN} step:number move:string")]);
}

#[test]
fn batch_and_check() {
    let lines = "{\"grid\":[[2,2]],\"path\":\"L\",\"expect\":[[0,4]],\"score\":8}\n{}";
    let bad = "line:number error:string";
    assert_keys("2048 run --batch -", lines, &[RUN, bad]);
    let mismatch = "line:number grid:array expect:array score:number expect_score:number";
    assert_keys(
        "2048 run --batch - --check",
        lines,
        &[mismatch, bad, "matched:number mismatched:number bad:number"],
    );
}

#[test]
#[cfg(feature = "full")]
fn replay() {
    let record = std::fs::read_to_string(crate::harness::sample("2048/game.jsonl")).unwrap();
    assert_keys("2048 replay --json", &record, &["grid:array score:number moves:number"]);
}

#[test]
#[cfg(feature = "full")]
fn hint() {
    let (board, hint) =
        ("2 . . ./. . . ./. . . ./4 . . 2", "move:string values:object source:string");
    assert_keys("2048 hint --json --depth 1", board, &[hint]);
    assert_keys("2048 hint --json", "2 4/4 2", &["move:null values:object source:string"]);
    assert_keys("2048 hint --batch - --depth 1", &format!("{{\"grid\":\"{board}\"}}"), &[hint]);
    let plan = format!("{hint} phase:string goals:array prudent:array");
    assert_keys("2048 hint --json --player snake --depth 1", board, &[&plan]);
}
