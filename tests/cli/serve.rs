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
fn ending_with_a_game_that_is_not_saved_fails() {
    let sandbox = Sandbox::new();
    let mut server =
        serving(sandbox.write("data", "a file").command(&["2048", "serve", "--port", "0"]));
    let kill = format!("kill {}", server.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(server.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_out_of_reach_of_our_ctrl_c() {
    use std::{fs, os::unix::fs::PermissionsExt, thread, time::Duration};

    // Ctrl-C goes to a process group, which is the fifth field of a process's `stat`.
    let group = |stat: &str| stat.split(' ').nth(4).unwrap().to_owned();
    let sandbox = Sandbox::new();
    sandbox.write("xdg-open", "#!/bin/sh\nread -r stat </proc/$$/stat\necho \"$stat\" >stat\n");
    fs::set_permissions(sandbox.path("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = sandbox.command(&["2048", "serve", "--port", "0", "--open"]);
    command.env("PATH", sandbox.path(""));
    let mut server = serving(command);

    let ours = fs::read_to_string(format!("/proc/{}/stat", server.id())).unwrap();
    let browsers = (0..6000).find_map(|_| {
        thread::sleep(Duration::from_millis(10));
        fs::read_to_string(sandbox.path("stat")).ok().filter(|stat| stat.ends_with('\n'))
    });
    server.kill().unwrap();
    server.wait().unwrap();
    assert_ne!(group(&browsers.expect("no browser was started")), group(&ours));
}

#[test]
fn a_port_that_browsers_refuse_is_warned_of() {
    // The warning comes before the port is tried, so the test does not need it to be free.
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["2048", "serve", "--port", "2049"]);
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(server.stderr.take().unwrap()).lines().next();
    server.kill().unwrap();
    server.wait().unwrap();
    insta::assert_snapshot!(first_line.unwrap().unwrap(), @"warning: browsers refuse to connect to port 2049; choose another with --port, or a free one with --port 0");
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
