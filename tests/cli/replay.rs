//! `2048 replay`.

use insta::assert_snapshot;
use serde_json::json;

use crate::harness::{Run, Sandbox, corpus, gridworks};

const RECORD: &str = r#"{"format":"gridworks-2048","version":1,"seed":1,"grid":[[2,2,0],[0,0,4]]}
{"move":"left","spawn":{"x":2,"y":0,"tile":2}}
{"move":"down","spawn":{"x":1,"y":0,"tile":4}}
"#;

fn replay(record: &str) -> Run {
    gridworks(&["2048", "replay"], record)
}

#[test]
fn a_record_gives_its_board_its_score_and_its_moves() {
    assert_eq!(replay(RECORD).ok(), ". 4 .\n8 . 2\nscore: 12\nmoves: 2\n");
    let answer = gridworks(&["2048", "replay", "-", "--json"], RECORD).json();
    assert_eq!(answer, json!({"grid": [[0, 4, 0], [8, 0, 2]], "score": 12, "moves": 2}));
}

#[test]
fn a_saved_game_is_found_by_its_number() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("data/games")).unwrap();
    sandbox.write("data/games/1.jsonl", RECORD);
    assert_eq!(sandbox.run(&["2048", "replay", "1"], "").ok(), replay(RECORD).ok());
    assert_eq!(sandbox.run(&["2048", "replay", "2"], "").code, 1);
}

#[test]
fn what_is_not_counted_is_told() {
    assert_snapshot!(replay(&format!("{RECORD}{{\"undo\":1}}\n{{\"red")));
}

#[test]
fn an_impossible_move_is_an_error_with_its_number() {
    assert_snapshot!(replay(&RECORD.replace(r#""x":1,"y":0"#, r#""x":0,"y":1"#)));
}

#[test]
fn what_is_no_record_is_refused() {
    let texts = ["", "2 2\n0 4\n", "\0\u{1}", &RECORD.replace("\"down\"", "down")];
    assert_snapshot!(texts.map(|text| replay(text).to_string()).join("\n"));
}

#[test]
fn a_trace_is_a_log_and_converts_to_the_same_game() {
    let (sandbox, game) = (Sandbox::new(), ["2048", "run", "--seed", "7", "--path", "LLDRUULDDR"]);
    sandbox.write(
        "log",
        sandbox.run(&[&game[..], &["--trace", "--record", "played"]].concat(), "").ok(),
    );
    let end = sandbox.run(&["2048", "replay", "log", "--record", "converted"], "").ok();
    assert!(end.starts_with(&sandbox.run(&game, "").ok()), "{end}");
    for record in ["played", "converted"] {
        assert_eq!(sandbox.run(&["2048", "replay", record], "").ok(), end);
    }
    assert_eq!(sandbox.run(&["2048", "replay", "log", "--record", "log"], "").code, 1);
}

#[test]
fn a_broken_log_gets_its_step_its_boards_and_its_cause() {
    let logs = ["2 0\n4 0\nleft\n2 2\n4 0\n", "2 2/0 0\n4 0/0 2\n0 2/0 2\n"];
    assert_snapshot!(logs.map(|log| replay(log).to_string()).join("\n"));
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_replay_from_2048verse_has_its_known_score() {
    let file = corpus("2048/two-rows-score-5228.vrs");
    let answer = gridworks(&["2048", "replay", &file, "--json"], "").json();
    assert_eq!((&answer["moves"], &answer["score"]), (&json!(343), &json!(5228)));
}
