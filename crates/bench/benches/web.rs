//! The browser game's server at move 30,000: how soon a move is answered.
//!
//! A move's time runs from the request to the last byte of the view that answers it, over loopback
//! on a connection that is kept open, as a browser's is. It includes writing the save.

use std::{error::Error, thread, time::Instant};

use gridworks_game2048::{Direction, Size};
use gridworks_play::{Action, Folder, Host, Start};
use gridworks_web::Server;
use serde_json::{Value, json};

const MOVES: u64 = 30_000;
const SAMPLES: usize = 500;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Tab {
    agent: ureq::Agent,
    url: String,
    view: Value,
}

impl Tab {
    fn open(url: String) -> Outcome<Self> {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        Ok(Self { view: Self::get(&agent, format!("{url}api/view"))?, agent, url })
    }

    fn get(agent: &ureq::Agent, url: String) -> Outcome<Value> {
        Ok(serde_json::from_str(&agent.get(url).call()?.body_mut().read_to_string()?)?)
    }

    /// Acts, and tells how many milliseconds the answer took.
    fn act(&mut self, action: &Value) -> Outcome<f64> {
        let body = json!({"stamp": self.view["stamp"], "action": action}).to_string();
        let (request, start) = (self.agent.post(format!("{}api/act", self.url)), Instant::now());
        let text = request.send(body)?.body_mut().read_to_string()?;
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        self.view = serde_json::from_str(&text)?;
        Ok(milliseconds)
    }

    /// How many milliseconds a hint takes, which shows whether a move can fall within one.
    fn time_hint(&mut self) -> Outcome<f64> {
        let start = Instant::now();
        self.act(&json!("hint"))?;
        while self.view["hint"].is_null() {
            let (server, version) = (&self.view["server"], &self.view["version"]);
            let query = format!("server={}&version={version}", server.as_str().unwrap_or_default());
            self.view = Self::get(&self.agent, format!("{}api/view?{query}", self.url))?;
        }
        let milliseconds = start.elapsed().as_secs_f64() * 1e3;
        self.act(&json!("cancel"))?;
        Ok(milliseconds)
    }

    /// Times moves that change the board. Each is undone, so that the game neither ends nor grows.
    fn time_moves(&mut self, name: &str, while_hinting: bool) -> Outcome<()> {
        let (mut times, moves) = (Vec::new(), self.view["moves"].clone());
        for direction in Direction::ALL.iter().cycle() {
            if while_hinting {
                self.act(&json!("hint"))?;
            }
            let time = self.act(&json!({"move": direction.name()}))?;
            if self.view["moves"] != moves {
                times.push(time);
                self.act(&json!("undo"))?;
            } else {
                // The next hint must be computed afresh.
                self.act(&json!("cancel"))?;
            }
            if times.len() == SAMPLES {
                break;
            }
        }
        assert!(self.view["warning"].is_null());
        times.sort_by(f64::total_cmp);
        let [median, high, slowest] = [50, 99, 100].map(|rank| times[(SAMPLES - 1) * rank / 100]);
        println!("| {name}, at move {moves} | {median:.2} | {high:.2} | {slowest:.2} | 5 |");
        Ok(())
    }
}

fn main() -> Outcome<()> {
    println!("| a move answered, in ms | median | 99th percentile | slowest | goal |");
    println!("| --- | --- | --- | --- | --- |");
    // Random play lasts that long only on a large board. The strongest player thinks hardest on 4x4.
    for (size, moves) in [(Size::of::<4, 4>(), 60), (Size::of::<8, 8>(), MOVES)] {
        let data = tempfile::tempdir()?;
        let folder = Some(Folder::at(data.path()));
        let mut host = Host::new(folder.clone(), Start::new(size, Some(1))?);
        for _ in 0..moves {
            let direction =
                host.session().history().game().random_move().ok_or("the game ended early")?;
            host.act(Action::Move(direction));
        }
        drop(host);

        let server = Server::bind(0)?;
        let (url, stopper) = (server.url(), server.stopper());
        let serving = thread::spawn(move || server.run(Host::latest(folder)));
        let mut tab = Tab::open(url)?;
        assert_eq!(tab.view["moves"], moves);
        tab.time_moves(&format!("{size}"), false)?;
        let hint = tab.time_hint()?.min(tab.time_hint()?);
        tab.time_moves(&format!("{size}, during a hint of {hint:.1} ms"), true)?;
        stopper.stop();
        serving.join().expect("the server panicked")?;
    }
    Ok(())
}
