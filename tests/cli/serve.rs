//! `2048 serve` as a process. Its routes are tested in `crates/web`, and its page in `browser/`.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use crate::harness::Sandbox;

/// Starts a server, and checks that it answers at the address on its first line.
fn serving(mut command: Command) -> Child {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let host = url.strip_prefix("http://").unwrap().strip_suffix('/').unwrap();
    let (mut stream, mut page) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    stream.read_to_string(&mut page).unwrap();
    assert!(page.contains("<title>2048"), "{page}");
    child
}

#[test]
fn a_signal_ends_it_and_the_terminal_has_the_same_game() {
    for signal in ["INT", "TERM"] {
        let sandbox = Sandbox::new();
        let mut server = serving(sandbox.command(&["2048", "serve", "--port", "0"]));
        let kill = format!("kill -{signal} {}", server.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(server.wait().unwrap().success());
        assert!(sandbox.run(&["2048", "play", "--list"], "").ok().contains("4x4"));
    }
}

#[test]
fn a_busy_port_is_named_before_any_game_is_started() {
    let (sandbox, other) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = other.local_addr().unwrap().port().to_string();
    let run = sandbox.run(&["2048", "serve", "--port", &port], "");
    insta::assert_snapshot!(run.to_string().replace(&port, "N"), @r"
    exit 1
    --- stderr
    error: port N is already in use
     |
     = help: choose another with --port, or a free one with --port 0
    ");
    assert!(!sandbox.path("data").exists());
}
