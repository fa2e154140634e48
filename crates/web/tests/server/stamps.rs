//! Which tabs may act, and which are behind.

use serde_json::{Value, json};

use crate::{Reply, Running};

#[test]
fn a_tab_that_is_behind_gets_the_fresh_view_and_cannot_act() {
    let server = Running::new();
    let old = server.view();
    let fresh = server.act(json!({"move": "left"}));
    for action in [
        json!({"move": "down"}),
        json!({"key": "s"}),
        json!({"key": "p"}),
        json!({"go_to": 0}),
        json!({"autoplay": true}),
        json!({"resume": 1}),
        json!("undo"),
        json!("redo"),
        json!("hint"),
        json!("confirm"),
    ] {
        assert_eq!(server.act_on(&old, &action).json(409)["view"], fresh, "{action}");
    }
    server.open_on(&old, "2 2").assert_refused(409, "has changed");

    for harmless in [json!({"autoplay": false}), json!({"key": "]"}), json!({"base": 3})] {
        assert_eq!(server.act_on(&old, &harmless).ok()["grid"], fresh["grid"]);
    }
}

#[test]
fn a_key_cannot_answer_a_question_that_its_tab_has_not_shown() {
    let server = Running::new();
    for (question, key) in [("new_game", "y"), ("resize", "r")] {
        let old = server.view();
        server.act(json!(question));
        server.act_on(&old, &json!({"key": key})).assert_refused(409, "has changed");
        server.act(json!("cancel"));
    }
}

#[test]
fn a_view_from_before_a_restart_is_behind() {
    let server = Running::new();
    let old = server.view();
    let server = server.restart();
    server.act_on(&old, &json!({"move": "left"})).assert_refused(409, "has changed");
    assert_ne!(Reply::read(server.poll(&old)).ok()["server"], old["server"]);
}

/// A server whose autoplay is too fast to follow, on a board too roomy for the game to end.
fn autoplaying() -> Running {
    let server = Running::new();
    server.open(json!(vec![[2; 16]; 16]).to_string()).ok();
    server.act(json!({"player": "random"}));
    server.act(json!({"speed": "50 moves/s"}));
    server
}

/// A view that shows autoplay running, and that autoplay has since left behind.
fn overtaken_view(server: &Running) -> Value {
    let shown = server.act(json!({"autoplay": true}));
    server.follow(shown.clone(), |view| view["moves"] != shown["moves"]);
    shown
}

#[test]
fn a_key_counts_although_autoplay_has_moved_on() {
    let server = autoplaying();
    let moved = server.act_on(&overtaken_view(&server), &json!({"key": "a"})).ok();
    assert_eq!(moved["autoplay"], true);

    let undone = server.act_on(&overtaken_view(&server), &json!("undo")).ok();
    assert_eq!(undone["step"].as_u64().unwrap() + 1, undone["steps"]);
    assert_eq!(server.act_on(&overtaken_view(&server), &json!({"key": "Home"})).ok()["step"], 0);
}

#[test]
fn autoplay_excuses_no_tab_that_missed_what_a_user_did() {
    let server = autoplaying();
    let before_autoplay = server.view();
    let shown = overtaken_view(&server);
    server.act_on(&before_autoplay, &json!("undo")).assert_refused(409, "has changed");

    server.act(json!("undo"));
    server.act_on(&shown, &json!({"move": "left"})).assert_refused(409, "has changed");
}
