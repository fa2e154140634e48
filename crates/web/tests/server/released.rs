//! The JSON of release 0.1. Keys may be added, but these keep their names, types and meanings.

use std::fs;

use serde_json::{Value, json};

use crate::Running;

/// Checks that `actual` has every key of `expected`, with the same value.
#[track_caller]
fn assert_has(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(key), Some(value), "{key}");
    }
}

#[test]
fn a_view_has_the_released_keys() {
    let server = Running::new();
    let expected = json!({
        "mode": "playing", "grid": [[4, 8, 0, 0], [2, 0, 0, 0], [0, 0, 0, 0]],
        "labels": {"2": "2", "4": "4", "8": "8"}, "base": 2, "score": "12",
        "aided": true, "just_won": false, "over": false, "moves": 1, "step": 1, "steps": 1,
        "autoplay": false, "player": "best", "speed": "5 moves/s", "hint": null,
        "notes": [], "warning": null, "stopped": false,
    });
    for view in [server.act(json!({"move": "left"})), server.view()] {
        assert_has(&view, expected.clone());
        assert!(["server", "stamp", "best"].iter().all(|key| view[key].is_string()), "{view}");
        assert!(view["version"].is_u64() && view["page"].is_object(), "{view}");
    }
}

#[test]
fn a_hint_has_the_released_keys() {
    let server = Running::new();
    server.open("8\n4\n0").ok();
    let view = server.follow(server.act(json!("hint")), |view| !view["hint"].is_null());
    assert_has(&view["hint"], json!({"move": "down"}));
    assert!(view["hint"]["reason"].is_string());
}

#[test]
fn a_listed_game_has_the_released_keys_even_if_damaged() {
    let server = Running::new();
    server.act(json!({"move": "left"}));
    fs::write(server.data.path().join("games/2.jsonl"), "junk").unwrap();
    let mut games = server.ask("GET /api/games", "").ok();
    games.as_array_mut().unwrap().sort_by_key(|game| game["number"].as_u64());

    let sound = json!({"number": 1, "size": "4x3", "score": "12", "moves": 1, "over": false});
    assert_has(&games[0], sound);
    assert_has(&games[1], json!({"number": 2}));
    assert!(games[0]["played"].is_u64() && games[1]["played"].is_u64(), "{games}");
    assert!(games[1]["error"].is_string(), "{games}");
    server.act_on(&server.view(), &json!({"resume": 2})).assert_refused(422, "neither a record");
}

#[test]
fn an_error_has_the_released_keys() {
    let server = Running::new();
    let old = server.view();
    let fresh = server.act(json!({"move": "left"}));
    let stale = server.act_on(&old, &json!("undo")).json(409);
    assert!(stale["error"].is_string());
    assert_has(&stale, json!({"view": fresh}));
    assert!(server.ask("GET /nowhere", "").json(404)["error"].is_string());
}
