use std::{fs, io::ErrorKind, path::Path, time::Duration};

use gridworks_game2048::record;
use serde_json::json;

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
fn a_hint_and_its_chances_come_with_later_views() {
    let server = Running::new();
    server.open("8\n4\n0").ok();
    let view = server.follow(server.act(json!("hint")), |view| !view["hint"].is_null());
    assert_eq!(view["hint"]["move"], "down");
    let view = server.follow(view, |view| !view["page"]["chances"].is_null());
    assert_eq!(view["page"]["chances"]["moves"], json!([["down", 0.0]]));
}

#[test]
fn autoplay_plays_to_the_end_with_no_tab_acting() {
    let server = Running::new();
    server.act(json!({"player": "random"}));
    server.act(json!({"speed": "top speed"}));
    let view = server.follow(server.act(json!({"autoplay": true})), |view| view["over"] == true);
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
fn a_text_with_two_readings_asks_for_the_choice_that_settles_it() {
    let server = Running::new();
    let open = |choice: &str, text| {
        let stamp = server.view()["stamp"].as_str().unwrap().to_owned();
        server.ask(&format!("POST /api/open?stamp={stamp}&{choice}"), text)
    };
    let two_games = "[[8,8],[0,0]]\n[[16,0],[2,0]]\n[[0,4],[0,4]]\n[[0,8],[2,0]]";
    for (text, asks, choice, first_row) in [
        ("1 2\n0 4", "numbers", "exponents", json!([2, 4])),
        ("2 4 8 2 4 8 0 0 0", "size", "3x3", json!([2, 4, 8])),
        ("0x0100200304105228", "hex", "bottom-right", json!([256, 4, 4, 32])),
        (two_games, "game", "2", json!([0, 8])),
    ] {
        assert_eq!(open("", text).json(422)["asks"], asks);
        assert_eq!(open(&format!("{asks}={choice}"), text).ok()["grid"][0], first_row);
    }
    assert_eq!(open("", two_games).json(422)["games"], 2);
    open("hex=middle", "2 2").assert_refused(400, "top-left or bottom-right");
}

#[test]
fn a_record_of_over_16_mib_opens() {
    let server = Running::new();
    server.act(json!({"move": "left"}));
    // Padding makes the size with few lines, which keeps the test quick.
    let padding = " ".repeat(16 << 10);
    let steps = format!("{{\"undo\":1{padding}}}\n{{\"redo\":1{padding}}}\n").repeat(520);
    let record = server.ask("GET /api/record", "").body + &steps + "{\"undo\":1}\n";
    assert!(record.len() > 16 << 20);
    let opened = server.open(record).ok();
    assert_eq!((&opened["step"], &opened["steps"]), (&json!(0), &json!(1)));
}

#[test]
fn every_saved_game_is_listed_and_can_be_resumed() {
    let server = Running::new();
    let first = server.act(json!({"move": "left"}));
    for _ in 2..=25 {
        server.open("2 4/8 .").ok();
    }
    let numbers = |query: &str| -> Vec<u64> {
        let games = server.ask(&format!("GET /api/games{query}"), "").ok();
        games.as_array().unwrap().iter().map(|game| game["number"].as_u64().unwrap()).collect()
    };
    assert_eq!(numbers(""), Vec::from_iter((1..=25).rev()));
    assert_eq!(numbers("?skip=20&limit=2"), [5, 4]);
    assert_eq!(server.act(json!({"resume": 1}))["grid"], first["grid"]);
}

#[test]
fn the_list_tells_which_game_a_copy_came_from() {
    let server = Running::new();
    server.act(json!({"move": "left"}));
    assert_eq!(server.act(json!({"go_to": 0}))["page"]["looking"], true);
    server.act(json!({"move": "down"}));
    let games = server.ask("GET /api/games", "").ok();
    assert_eq!((&games[0]["from"], &games[1]["from"]), (&json!(1), &json!(null)));
    assert_eq!((&games[1]["number"], &games[1]["score"]), (&json!(1), &json!("12")));
}

#[test]
fn quitting_answers_those_who_wait_and_keeps_the_game() {
    let mut server = Running::new();
    // A board, since a record from elsewhere sets no best score.
    server.open("2 2 4 4/0 0 0 0").ok();
    let played = server.act(json!({"move": "left"}));
    let poll = server.poll(&played);
    assert_eq!(server.act(json!("quit"))["stopped"], true);
    assert_eq!(Reply::read(poll).ok()["stopped"], true);
    server.thread.take().unwrap().join().unwrap();

    let view = server.restart().view();
    assert_eq!((&view["grid"], &view["best"]), (&played["grid"], &json!("12")));
}
