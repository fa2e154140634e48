//! Reviewing a game through the routes.

use std::fs;

use serde_json::{Value, json};

use crate::Running;

/// A server that has reviewed a short game with several mistakes, and its view.
fn reviewed() -> (Running, Value) {
    let server = Running::new();
    let opened = server.open(include_str!("mistakes.jsonl")).ok();
    assert_eq!(opened["page"]["offers_review"], true);
    let is_done = |view: &Value| view["page"]["review"]["summary"].is_string();
    let started = server.act(json!("review"));
    assert!(!is_done(&started), "the answer waited for the review");
    let view = server.follow(started, is_done);
    (server, view)
}

#[test]
fn the_actions_step_between_mistakes() {
    let (server, view) = reviewed();
    let mistakes = &view["page"]["review"]["mistakes"];
    assert_eq!((&view["mode"], &view["step"]), (&json!("playing"), &mistakes[0]["step"]));
    for (action, index) in [
        (json!("previous_mistake"), 0),
        (json!("next_mistake"), 1),
        (json!("previous_mistake"), 0),
        (json!({"mistake": 1}), 1),
    ] {
        let view = server.act(action.clone());
        assert_eq!(view["page"]["review"]["shown"], index, "{action}");
        assert_eq!(view["step"], mistakes[index]["step"], "{action}");
    }
}

#[test]
fn playing_on_from_a_mistake_leaves_the_record_alone() {
    let (server, view) = reviewed();
    let saved = || fs::read_to_string(server.data.path().join("games/2.jsonl")).unwrap();
    let before = saved();
    let mistake = &view["page"]["review"]["mistakes"][0];
    let played = server.act(json!({"move": mistake["better"]}));
    assert_eq!((&played["moves"], &played["steps"]), (&mistake["move"], &mistake["move"]));
    assert_eq!(saved(), before);

    server.act_on(&view, &json!("return_to_review")).assert_refused(409, "has changed");
    let back = server.act(json!("return_to_review"));
    assert_eq!((&back["grid"], &back["page"]["review"]), (&view["grid"], &view["page"]["review"]));
}
