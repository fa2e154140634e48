//! `gridworks 2048 review`, and looking into a record with `replay --at` and `--trace`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::harness::{Run, Sandbox};

/// A folder with `game.jsonl`, a random game on 3x3.
fn recorded() -> impl Fn(&str, &str) -> Run {
    let sandbox = Sandbox::new();
    let run = move |command: &str, stdin: &str| {
        sandbox.run(&["2048"].into_iter().chain(command.split(' ')).collect::<Vec<_>>(), stdin)
    };
    run("auto --player random --size 3x3 --seed 3 --record game.jsonl", "").ok();
    run
}

#[test]
fn a_review_shows_each_mistake_and_a_summary() {
    assert_snapshot!(recorded()("review game.jsonl", ""));
}

#[test]
fn a_mistakes_board_and_chances_are_those_of_replay_and_hint() {
    let run = recorded();
    let review = run("review game.jsonl --json", "").json();
    assert_eq!(review["moves"], run("replay game.jsonl --json", "").json()["moves"]);
    let mistake = &review["mistakes"][0];
    let at = format!("replay game.jsonl --at {}", mistake["move"].as_u64().unwrap() - 1);
    assert_eq!(run(&format!("{at} --json"), "").json()["grid"], mistake["grid"]);

    let hint = run("hint --chances --json", &run(&at, "").ok());
    assert_eq!(hint.stderr, "");
    let hint = hint.json();
    assert_eq!(hint["move"], mistake["better"]);
    let chances = &hint["chances"];
    assert_eq!(chances[mistake["played"].as_str().unwrap()], mistake["chance_played"]);
    assert_eq!(chances[mistake["better"].as_str().unwrap()], mistake["chance_better"]);
}

#[test]
fn a_trace_shows_every_step() {
    let run = recorded();
    assert_snapshot!(run("replay game.jsonl --trace --at 2", ""));
    let steps = run("replay game.jsonl --trace --json", "").ok();
    let steps: Vec<Value> = steps.lines().map(|line| line.parse().unwrap()).collect();
    let end = run("replay game.jsonl --json", "").json();
    assert_eq!(json!(steps.len() - 1), end["moves"]);
    assert_eq!(steps.last().unwrap()["grid"], end["grid"]);
}

#[test]
fn a_move_past_the_end_and_a_board_are_refused() {
    let run = recorded();
    let refused = [run("replay game.jsonl --at 999", ""), run("review", "2 2\n4 4\n")];
    assert_snapshot!(refused.map(|run| run.to_string()).concat());
}
