//! Each route and each error, against a server that the test starts.

mod errors;
mod released;
mod review;
mod routes;
mod stamps;

use std::{
    io::{Read, Write},
    net::TcpStream,
    thread::{self, JoinHandle},
};

use gridworks_play::{Folder, Host, Start};
use gridworks_web::{Server, Stopper};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A game with a fixed seed, so that its spawns are always the same.
const PAIRS: &str =
    r#"{"format":"gridworks-2048","version":1,"seed":7,"grid":[[2,2,4,4],[0,0,0,0],[0,0,0,0]]}"#;

struct Running {
    /// Such as `127.0.0.1:2048`.
    host: String,
    stopper: Stopper,
    thread: Option<JoinHandle<()>>,
    data: TempDir,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Running {
    fn new() -> Self {
        let start = Start::read(PAIRS.as_bytes()).unwrap();
        Self::start(TempDir::new().unwrap(), |folder| Host::new(folder, start))
    }

    fn start(data: TempDir, open: impl FnOnce(Option<Folder>) -> Host) -> Self {
        let server = Server::bind(0).unwrap();
        let host = server.url()["http://".len()..].trim_end_matches('/').to_owned();
        let (stopper, game) = (server.stopper(), open(Some(Folder::at(data.path()))));
        let thread = Some(thread::spawn(move || server.run(game).unwrap()));
        Self { host, stopper, thread, data }
    }

    fn restart(mut self) -> Self {
        let data = std::mem::replace(&mut self.data, TempDir::new().unwrap());
        drop(self);
        Self::start(data, Host::latest)
    }

    /// Sends exactly these headers, as no client library would: a `Host` may be wrong or missing.
    fn send(&self, request: &str, headers: &[String], body: &[u8]) -> TcpStream {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let length = body.len();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n"
        );
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    fn begin(&self, request: &str, body: impl AsRef<[u8]>) -> TcpStream {
        self.send(request, &[format!("Host: {}", self.host)], body.as_ref())
    }

    fn ask(&self, request: &str, body: impl AsRef<[u8]>) -> Reply {
        Reply::read(self.begin(request, body))
    }

    fn view(&self) -> Value {
        self.ask("GET /api/view", "").ok()
    }

    /// Starts to wait for the view after `seen`.
    fn poll(&self, seen: &Value) -> TcpStream {
        let (server, version) = (seen["server"].as_str().unwrap(), &seen["version"]);
        self.begin(&format!("GET /api/view?server={server}&version={version}"), "")
    }

    /// Follows the game from `view` until it is the one that is awaited.
    fn follow(&self, mut view: Value, is_awaited: impl Fn(&Value) -> bool) -> Value {
        while !is_awaited(&view) {
            view = Reply::read(self.poll(&view)).ok();
        }
        view
    }

    fn act_on(&self, shown: &Value, action: &Value) -> Reply {
        self.ask("POST /api/act", json!({"stamp": shown["stamp"], "action": action}).to_string())
    }

    fn act(&self, action: Value) -> Value {
        self.act_on(&self.view(), &action).ok()
    }

    fn open_on(&self, shown: &Value, bytes: impl AsRef<[u8]>) -> Reply {
        self.ask(&format!("POST /api/open?stamp={}", shown["stamp"].as_str().unwrap()), bytes)
    }

    fn open(&self, bytes: impl AsRef<[u8]>) -> Reply {
        self.open_on(&self.view(), bytes)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stopper.stop();
        let ending = self.thread.take().map_or(Ok(()), JoinHandle::join);
        assert!(ending.is_ok() || thread::panicking(), "the server panicked");
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Self { status, head: head.to_owned(), body: body.to_owned() }
    }

    fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or("")
    }

    #[track_caller]
    fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    #[track_caller]
    fn ok(&self) -> Value {
        self.json(200)
    }

    #[track_caller]
    fn assert_refused(&self, status: u16, reason: &str) {
        assert!(self.json(status)["error"].as_str().unwrap().contains(reason), "{}", self.body);
    }
}
