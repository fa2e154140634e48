use std::{fs, io::ErrorKind, path::Path, time::Duration};

use gridworks_game2048::record;
use serde_json::{Value, json};

use crate::{Reply, Running};

#[test]
fn every_file_of_the_page_is_served() {
    let server = Running::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("page")).unwrap() {
        let path = file.unwrap().path();
        let address = format!("/page/{}", path.file_name().unwrap().display());
        let (address, kind) = match path.extension().unwrap().to_str().unwrap() {
            "html" => ("/", "text/html"),
            "js" => (&*address, "text/javascript"),
            "css" => (&*address, "text/css"),
            "svg" => (&*address, "image/svg+xml"),
            _ => continue,
        };
        let reply = server.ask(&format!("GET {address}"), "");
        assert!(reply.header("content-type").starts_with(kind), "{address}");
        assert_eq!(reply.body, fs::read_to_string(path).unwrap());
    }
}

#[test]
fn a_view_has_the_documented_fields() {
    let mut view = Running::new().act(json!({"move": "left"}));
    for varying in ["server", "version", "stamp", "page"] {
        view.as_object_mut().unwrap().remove(varying).unwrap();
    }
    let expected = json!({
        "mode": "playing", "grid": [[4, 8, 0, 0], [2, 0, 0, 0], [0, 0, 0, 0]],
        "labels": {"2": "2", "4": "4", "8": "8"}, "base": 2, "score": "12", "best": "12",
        "aided": true, "just_won": false, "over": false, "moves": 1, "step": 1, "steps": 1,
        "autoplay": false, "player": "best", "speed": "5 moves/s", "hint": null,
        "notes": [], "warning": null, "stopped": false,
    });
    assert_eq!(view, expected);
}

#[test]
fn each_action_does_what_it_says() {
    let server = Running::new();
    for (action, field, expected) in [
        (json!({"move": "left"}), "score", json!("12")),
        (json!({"key": "ArrowDown"}), "moves", json!(2)),
        (json!("undo"), "step", json!(1)),
        (json!("redo"), "step", json!(2)),
        (json!({"go_to": 1}), "step", json!(1)),
        (json!({"key": "x"}), "step", json!(1)),
        (json!({"base": -3}), "score", json!("-18")),
        (json!("resize"), "mode", json!("resizing")),
        (json!("cancel"), "mode", json!("playing")),
        (json!("help"), "mode", json!("help")),
        (json!({"player": "snake"}), "player", json!("snake")),
        (json!({"speed": "1 move/s"}), "speed", json!("1 move/s")),
        (json!("new_game"), "mode", json!("asking_new_game")),
        (json!("confirm"), "steps", json!(0)),
        (json!({"resume": 1}), "steps", json!(2)),
        (json!({"autoplay": true}), "autoplay", json!(true)),
    ] {
        assert_eq!(server.act(action.clone())[field], expected, "{action}");
    }
}

fn follow(server: &Running, mut view: Value, is_awaited: impl Fn(&Value) -> bool) -> Value {
    while !is_awaited(&view) {
        view = Reply::read(server.poll(&view)).ok();
    }
    view
}

#[test]
fn a_poll_waits_for_a_change() {
    let server = Running::new();
    let poll = server.poll(&server.view());
    poll.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
    let silence = poll.peek(&mut [0]).unwrap_err();
    assert!(matches!(silence.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut));
    poll.set_read_timeout(None).unwrap();
    server.act(json!({"move": "left"}));
    assert_eq!(Reply::read(poll).ok()["moves"], 1);
}

#[test]
fn a_hint_comes_with_a_later_view() {
    let server = Running::new();
    server.open("8\n4\n0").ok();
    let view = follow(&server, server.act(json!("hint")), |view| !view["hint"].is_null());
    assert_eq!(view["hint"]["move"], "down");
}

#[test]
fn autoplay_plays_to_the_end_with_no_tab_acting() {
    let server = Running::new();
    server.act(json!({"player": "random"}));
    server.act(json!({"speed": "top speed"}));
    let view = follow(&server, server.act(json!({"autoplay": true})), |view| view["over"] == true);
    assert_eq!(view["autoplay"], false);
}

#[test]
fn the_record_is_the_game_and_opens_again() {
    let server = Running::new();
    let played = server.act(json!({"move": "down"}));
    let reply = server.ask("GET /api/record", "");
    assert!(reply.header("content-disposition").starts_with("attachment"));
    let history = record::read(reply.body.as_bytes()).unwrap().history;
    assert_eq!(json!(history.game().board().to_rows()), played["grid"]);

    assert_eq!(server.open("2 4/8 .").ok()["grid"], json!([[2, 4], [8, 0]]));
    let opened = server.open(&reply.body).ok();
    assert_eq!((&opened["grid"], &opened["moves"]), (&played["grid"], &json!(1)));
}

#[test]
fn saved_games_are_listed_even_if_damaged() {
    let server = Running::new();
    server.act(json!({"move": "left"}));
    fs::write(server.data.path().join("games/2.jsonl"), "junk").unwrap();
    let mut games = server.ask("GET /api/games", "").ok();
    let games = games.as_array_mut().unwrap();
    games.sort_by_key(|game| game["number"].as_u64());
    assert!(games[0].as_object_mut().unwrap().remove("played").unwrap().is_u64());
    let expected = json!({"number": 1, "size": "4x3", "score": "12", "moves": 1, "over": false});
    assert_eq!(games[0], expected);
    assert!(games[1]["error"].is_string());
    server.act_on(&server.view(), &json!({"resume": 2})).assert_refused(422, "neither a record");
}

#[test]
fn quitting_answers_those_who_wait_and_keeps_the_game() {
    let mut server = Running::new();
    let played = server.act(json!({"move": "left"}));
    let poll = server.poll(&played);
    assert_eq!(server.act(json!("quit"))["stopped"], true);
    assert_eq!(Reply::read(poll).ok()["stopped"], true);
    server.thread.take().unwrap().join().unwrap();

    let view = server.restart().view();
    assert_eq!((&view["grid"], &view["best"]), (&played["grid"], &json!("12")));
}
