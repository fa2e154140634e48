use gridworks_web::{ServeError, Server};
use serde_json::json;

use crate::{Reply, Running};

const ROUTES: [&str; 10] = [
    "GET /",
    "GET /page/main.js",
    "GET /api/view",
    "POST /api/act",
    "POST /api/open",
    "GET /api/record",
    "GET /api/games",
    "GET /api/ping",
    "GET /nowhere",
    "OPTIONS /api/act",
];

#[test]
fn a_foreign_host_or_origin_is_refused_on_every_route() {
    let server = Running::new();
    let (host, before) = (&server.host, server.view());
    let port = host.split_once(':').unwrap().1;
    let own = format!("Host: {host}");
    let action = json!({"stamp": before["stamp"], "action": {"move": "left"}}).to_string();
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
            Reply::read(server.send(route, &headers, action.as_bytes()))
                .assert_refused(403, culprit);
        }
    }
    assert_eq!(server.view(), before);

    let headers = [format!("Host: localhost:{port}"), format!("Origin: http://localhost:{port}")];
    assert_eq!(Reply::read(server.send(ROUTES[3], &headers, action.as_bytes())).ok()["moves"], 1);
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
        ("GET /api/games?skip=-1", "", 400, "skip"),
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
fn an_action_is_limited() {
    let server = Running::new();
    server.ask("POST /api/act", [b' '; 4096]).assert_refused(400, "EOF");
    server.ask("POST /api/act", [b' '; 4097]).assert_refused(413, "4 KiB");
}

#[test]
fn it_listens_on_loopback_and_names_a_busy_port() {
    let server = Running::new();
    let port = server.host.strip_prefix("127.0.0.1:").unwrap().parse().unwrap();
    assert!(matches!(Server::bind(port), Err(ServeError::PortBusy(busy)) if busy == port));
}

#[test]
fn the_ports_that_browsers_block_are_known() {
    let blocked = [2048, 2049, 6000, 8080].map(Server::is_blocked_by_browsers);
    assert_eq!(blocked, [false, true, true, false]);
}
