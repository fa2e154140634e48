//! A session for `page/host.js`, which gives it the time, workers and storage. Values cross as
//! JSON text, and so does each error: it is a refusal, as the server would send it.

use std::time::Duration;

use gridworks_game2048::record::{self, History, Record};
use gridworks_play::{
    Answer, BestScores, GameSummary, OpenError, Request, Session, Start,
    api::{Api, ListedGame, Outcome, Reading, Refusal},
};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// A game in progress.
#[wasm_bindgen]
pub struct Game {
    session: Session,
    api: Api,
    /// What has come of the action that is not answered yet.
    outcome: Outcome,
}

#[wasm_bindgen]
impl Game {
    /// Resumes the game with this `record`, or starts one. `luck` is a random whole number.
    #[wasm_bindgen(constructor)]
    pub fn new(record: Option<String>, luck: u64) -> Result<Self, String> {
        let start =
            record.map_or_else(|| Ok(Start::default()), |text| read(&text).map(Start::resumed));
        let session = Session::new(start.map_err(refusal)?, luck);
        Ok(Self { api: Api::new(&session, luck), session, outcome: Outcome::Done })
    }

    /// The present view.
    pub fn view(&self) -> String {
        to_json(&self.api.view(&self.session))
    }

    /// Carries out `{"stamp": …, "action": …}`, or returns the number of a game to resume.
    pub fn act(&mut self, request: &str, now: f64) -> Result<Option<f64>, String> {
        self.outcome =
            self.api.act(&mut self.session, request.as_bytes(), clock(now)).map_err(refusal)?;
        Ok(if let Outcome::Resume(number) = self.outcome { Some(number as f64) } else { None })
    }

    /// Starts a game from whatever was pasted or chosen.
    pub fn open(
        &mut self,
        bytes: &[u8],
        reading: &str,
        stamp: &str,
        now: f64,
    ) -> Result<(), String> {
        let reading = serde_json::from_str::<Reading>(reading).map_err(Refusal::malformed);
        let start = reading.and_then(|reading| reading.open(bytes)).map_err(refusal)?;
        self.api.check(&self.session, stamp, clock(now)).map_err(refusal)?;
        self.session.switch(start);
        Ok(())
    }

    /// Leaves the game for the saved one with this `record`.
    pub fn resume(&mut self, record: &str) -> Result<(), String> {
        self.session.switch(Start::resumed(read(record).map_err(refusal)?));
        Ok(())
    }

    /// As `resume`, in answer to a request to reopen a game.
    pub fn reopen(&mut self, record: &str) -> Result<(), String> {
        self.session.reopen(Ok::<_, OpenError>(Start::resumed(read(record).map_err(refusal)?)));
        Ok(())
    }

    /// The view that answers `act` or `open`.
    pub fn answer(&mut self) -> String {
        let outcome = std::mem::replace(&mut self.outcome, Outcome::Done);
        to_json(&self.api.answer(&self.session, outcome))
    }

    /// Counts a change that the user did not ask for.
    pub fn notice(&mut self, now: f64) {
        self.api.notice(&self.session, clock(now));
    }

    /// What the host must do next. `Request` in `page/host.js` has the shapes.
    #[wasm_bindgen(js_name = nextRequest)]
    pub fn next_request(&mut self) -> Option<String> {
        let request = match self.session.next_request()? {
            Request::Create { history, copy_of } => {
                json!({"kind": "create", "text": write(&history, copy_of)})
            }
            Request::Append(event) => json!({"kind": "append", "text": format!("{event}\n")}),
            Request::Reopen(number) => json!({"kind": "reopen", "number": number}),
            Request::SaveBestScores => json!({"kind": "save_best_scores"}),
            Request::Think(job) => {
                json!({"kind": "think", "lane": job.lane(), "id": job.id(), "text": to_json(&job)})
            }
            Request::Forget(lane) => json!({"kind": "forget", "lane": lane}),
        };
        Some(request.to_string())
    }

    /// Takes a worker's answer, and tells whether it was still wanted.
    pub fn receive(&mut self, answer: &str) -> Result<bool, JsError> {
        Ok(self.session.receive(serde_json::from_str(answer)?))
    }

    /// A worker could not do the job with this `id`.
    pub fn fail(&mut self, id: f64, reason: String) {
        self.session.receive(Answer::failure(id as u64, reason));
    }

    /// Makes autoplay's move if that is due, and tells whether it was.
    pub fn tick(&mut self, now: f64) -> bool {
        self.session.tick(clock(now))
    }

    /// When to call `tick`.
    pub fn deadline(&self) -> Option<f64> {
        self.session.deadline().map(|due| due.as_secs_f64() * 1e3)
    }

    /// Tells the user something.
    pub fn note(&mut self, note: String) {
        self.session.note(note);
    }

    /// Tells it how its games are saved, and whether that is news.
    #[wasm_bindgen(js_name = setSaveState)]
    pub fn set_save_state(&mut self, state: &str) -> Result<bool, JsError> {
        Ok(self.session.set_save_state(serde_json::from_str(state)?))
    }

    /// Takes the better of the `stored` best scores, and returns what is to be stored.
    #[wasm_bindgen(js_name = mergeBestScores)]
    pub fn merge_best_scores(&mut self, stored: Option<String>) -> Result<String, JsError> {
        if let Some(stored) = stored {
            self.session.best_scores().merge(&stored.parse::<BestScores>()?);
        }
        Ok(to_json(self.session.best_scores()))
    }

    /// The game's record.
    pub fn record(&self) -> String {
        write(self.session.history(), None)
    }
}

/// A saved game's entry in the list.
#[wasm_bindgen]
pub fn listed(number: f64, played: f64, record: &str) -> String {
    let summary = record::read(record.as_bytes()).map(|record| GameSummary::from(&record));
    to_json(&ListedGame::new(number as u64, played as u64, summary))
}

/// The same game's record, marked as a copy of the game with this `number`.
#[wasm_bindgen(js_name = copyOf)]
pub fn copy_of(number: f64, record: &str) -> Result<String, JsError> {
    Ok(write(&read(record)?.history, Some(number as u64)))
}

fn read(record: &str) -> Result<Record, OpenError> {
    Ok(record::read(record.as_bytes())?)
}

fn write(history: &History, copy_of: Option<u64>) -> String {
    let mut record = Vec::new();
    history.write_copy(&mut record, copy_of).expect("a game starts with a score of 64 bits");
    String::from_utf8(record).expect("a record is ASCII")
}

/// Times are in milliseconds, as `performance.now()` gives them.
fn clock(now: f64) -> Duration {
    Duration::from_secs_f64(now / 1e3)
}

fn refusal(reason: impl Into<Refusal>) -> String {
    to_json(&reason.into())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all of these can be JSON")
}
