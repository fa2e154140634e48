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
#[ignore = "needs the corpus"]
fn the_corpus_replay_from_2048verse_has_its_known_score() {
    let file = corpus("2048/two-rows-score-5228.vrs");
    let answer = gridworks(&["2048", "replay", &file, "--json"], "").json();
    assert_eq!((&answer["moves"], &answer["score"]), (&json!(343), &json!(5228)));
}
