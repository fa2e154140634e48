//! A host whose folder is in memory, and whose players think only when they are told to.

use std::{ops::ControlFlow, time::Duration};

use gridworks_game2048::record::{self, History, Record};
use gridworks_play::{Action, Answer, Job, Request, SaveState, Session, Start, Thinker, View};

use crate::keys;

#[derive(Debug)]
pub struct Memory {
    pub session: Session,
    /// The record of game 1, then that of game 2, and so on.
    pub folder: Vec<Vec<u8>>,
    pub best_score_writes: usize,
    open: usize,
    jobs: Vec<Job>,
}

impl Memory {
    pub fn new(start: Start) -> Self {
        Self::with(start, Vec::new())
    }

    /// `history` is game 1, and is resumed.
    pub fn saved(history: &History) -> Self {
        Self::with(Start::resumed(history.clone().into()), vec![crate::record(history)])
    }

    fn with(start: Start, folder: Vec<Vec<u8>>) -> Self {
        let session = Session::new(start, 1);
        let mut host = Self { session, folder, best_score_writes: 0, open: 1, jobs: Vec::new() };
        host.serve();
        host
    }

    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    pub fn history(&self) -> &History {
        self.session.history()
    }

    pub fn rows(&self) -> Vec<Vec<u64>> {
        self.view().board.to_rows()
    }

    pub fn game(&self, number: usize) -> Record {
        record::read(self.folder[number - 1].as_slice()).unwrap()
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        self.session.act(action);
        self.serve()
    }

    pub fn press(&mut self, text: &str) -> &mut Self {
        for key in keys(text) {
            self.session.press(key);
            self.serve();
        }
        self
    }

    pub fn resume(&mut self, number: usize) -> &mut Self {
        self.open = number;
        self.session.switch(Start::resumed(self.game(number)));
        self.serve()
    }

    pub fn tick(&mut self, now: Duration) -> &mut Self {
        self.session.tick(now);
        self.serve()
    }

    /// Does the jobs that are waiting. Jobs and answers travel as JSON, as they do in a page.
    pub fn answers(&mut self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for job in self.jobs.drain(..) {
            let job = serde_json::from_value(serde_json::json!(job)).unwrap();
            Thinker::default().work(&job, |answer| {
                answers.push(serde_json::from_value(serde_json::json!(answer)).unwrap());
                ControlFlow::Continue(())
            });
        }
        answers
    }

    pub fn think(&mut self) -> &mut Self {
        for answer in self.answers() {
            assert!(self.session.receive(answer));
        }
        self.serve()
    }

    pub fn fail(&mut self, reason: &str) -> &mut Self {
        let job = self.jobs.pop().unwrap();
        self.session.receive(Answer::failure(job.id(), reason.to_owned()));
        self.serve()
    }

    /// Lets autoplay make its next move, and tells whether it is still on.
    pub fn autoplay_once(&mut self) -> bool {
        if let Some(due) = self.think().session.deadline() {
            self.tick(due);
        }
        self.view().autoplay
    }

    pub fn autoplay(&mut self) -> &mut Self {
        while self.autoplay_once() {}
        self
    }

    fn serve(&mut self) -> &mut Self {
        while let Some(request) = self.session.next_request() {
            match request {
                Request::Create { history, copy_of } => {
                    self.folder.push(Vec::new());
                    self.open = self.folder.len();
                    history.write_copy(&mut self.folder[self.open - 1], copy_of).unwrap();
                }
                Request::Append(event) => {
                    self.folder[self.open - 1].extend(format!("{event}\n").bytes());
                }
                Request::Reopen(number) => {
                    self.open = number as usize;
                    self.session.reopen(Ok::<_, String>(Start::resumed(self.game(self.open))));
                }
                Request::SaveBestScores => self.best_score_writes += 1,
                Request::Think(job) => self.jobs.push(job),
                Request::Forget(lane) => self.jobs.retain(|job| job.lane() != lane),
            }
        }
        let number = Some(self.open as u64);
        self.session.set_save_state(SaveState { number, is_saved: true, warning: None });
        self
    }
}
