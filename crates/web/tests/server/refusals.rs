use gridworks_web::{ServeError, Server};
use serde_json::json;

use crate::{Reply, Running};

const ROUTES: [&str; 9] = [
    "GET /",
    "GET /page/main.js",
    "GET /api/view",
    "POST /api/act",
    "POST /api/open",
    "GET /api/record",
    "GET /api/games",
    "GET /nowhere",
    "OPTIONS /api/act",
];

#[test]
fn a_foreign_host_or_origin_is_refused_on_every_route() {
    let server = Running::new();
    let (host, before) = (&server.host, server.view());
    let port = host.split_once(':').unwrap().1;
    let own = format!("Host: {host}");
    let order = json!({"stamp": before["stamp"], "action": {"move": "left"}}).to_string();
    for (headers, culprit) in [
        (vec![], "Host"),
        (vec![format!("Host: other.example:{port}")], "Host"),
        (vec![format!("Host: localhost.other.example:{port}")], "Host"),
        (vec!["Host: localhost".to_owned()], "Host"),
        (vec![own.clone(), "Host: other.example".to_owned()], "Host"),
        (vec![own.clone(), format!("Origin: http://other.example:{port}")], "Origin"),
        (vec![own.clone(), format!("Origin: http://{host}.other.example")], "Origin"),
        (vec![own.clone(), format!("Origin: https://{host}")], "Origin"),
        (vec![own.clone(), "Origin: http://127.0.0.1:1".to_owned()], "Origin"),
        (vec![own.clone(), "Origin: null".to_owned()], "Origin"),
        (vec![own.clone(), "Origin: http://é".to_owned()], "Origin"),
    ] {
        for route in ROUTES {
            Reply::read(server.send(route, &headers, order.as_bytes()))
                .assert_refused(403, culprit);
        }
    }
    assert_eq!(server.view(), before);

    let headers = [format!("Host: localhost:{port}"), format!("Origin: http://localhost:{port}")];
    assert_eq!(Reply::read(server.send(ROUTES[3], &headers, order.as_bytes())).ok()["moves"], 1);
}

#[test]
fn every_answer_has_the_strict_policy() {
    let server = Running::new();
    let refused = Reply::read(server.send("GET /", &[], b""));
    for reply in ROUTES.map(|route| server.ask(route, "")).into_iter().chain([refused]) {
        let policy = reply.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        assert!(policy.contains("frame-ancestors 'none'"));
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
        assert_eq!(reply.header("access-control-allow-origin"), "");
    }
}

#[test]
fn a_bad_request_gets_a_reason_and_changes_nothing() {
    let server = Running::new();
    let before = server.view();
    for (request, body, status, reason) in [
        ("GET /nowhere", "", 404, "nothing at this address"),
        ("GET /page/../Cargo.toml", "", 404, "nothing at this address"),
        ("GET /api/act", "", 405, "method"),
        ("POST /", "", 405, "method"),
        ("GET /api/view?server=a&version=x", "", 400, "version"),
        ("POST /api/open", "2 2", 400, "stamp"),
        ("POST /api/act", "", 400, "EOF"),
        ("POST /api/act", "7", 400, "a stamp and an action"),
        ("POST /api/act", r#"{"action":"undo"}"#, 400, "stamp"),
    ] {
        server.ask(request, body).assert_refused(status, reason);
    }
    for (action, status, reason) in [
        (json!("fly"), 400, "unknown variant `fly`"),
        (json!({"move": "north"}), 400, "the moves are left, up, right, down"),
        (json!({"base": 0}), 400, "a base is 1 to 10"),
        (json!({"go_to": -1}), 400, "-1"),
        (json!({"player": "nobody"}), 400, "the players are"),
        (json!({"speed": "warp"}), 400, "the speeds are 1 move/s"),
        (json!({"key": "F1"}), 400, "a key is one character"),
        (json!({"resume": 9}), 404, "no saved game 9"),
    ] {
        server.act_on(&before, &action).assert_refused(status, reason);
    }
    server.open("2 2\n2 3").assert_refused(422, "line 2, column 3");
    server.open(r#"{"format":"gridworks-2048","version":99}"#).assert_refused(422, "newer");
    server.open("").assert_refused(422, "board");
    assert_eq!(server.view(), before);
}

#[test]
fn bodies_are_limited() {
    let server = Running::new();
    server.ask("POST /api/act", [b' '; 4096]).assert_refused(400, "EOF");
    server.ask("POST /api/act", [b' '; 4097]).assert_refused(413, "4 KiB");
    server.open(vec![b' '; (16 << 20) + 1]).assert_refused(413, "16 MiB");
}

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

#[test]
fn it_listens_on_loopback_and_names_a_busy_port() {
    let server = Running::new();
    let port = server.host.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    assert!(matches!(Server::bind(port), Err(ServeError::PortBusy(busy)) if busy == port));
}
