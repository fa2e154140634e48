//! The host of a session in an ordinary process: threads, the clock and the data folder.

mod best_file;
mod folder;
mod games;
mod lock;
mod replace;
mod save;
mod save_file;
mod worker;

use std::{
    collections::{HashMap, hash_map::Entry},
    fmt,
    sync::Arc,
    time::{Duration, Instant},
};

use gridworks_game2048::{Seed, record::Record};

pub use self::folder::{Folder, SavedGame};
use self::{
    best_file::BestFile,
    games::Games,
    worker::{Wake, Worker},
};
use crate::{Action, Answer, Job, Key, Lane, OpenError, Request, SaveState, Session, Start, View};

/// A [`Session`] whose events are saved as they happen, and whose players think on other threads.
/// Its game is locked until it is closed or dropped.
pub struct Host {
    session: Session,
    folder: Option<Folder>,
    games: Games,
    best_file: BestFile,
    workers: HashMap<Lane, Worker>,
    wake: Wake,
    started: Instant,
    is_closed: bool,
}

/// A [`Host`] was closed with a game that is not saved. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsaved(String);

impl Host {
    /// Starts a game. If `folder` is missing or cannot be written, the view has a warning.
    pub fn new(folder: Option<Folder>, start: Start) -> Self {
        Self::with(Games::new(folder.clone()), folder, start)
    }

    /// Resumes the game that was played last, or else starts one on 4x4.
    pub fn latest(folder: Option<Folder>) -> Self {
        let mut games = Games::new(folder.clone());
        let start = games.latest();
        Self::with(games, folder, start)
    }

    /// Resumes the saved game with this number, or a copy of it if it is open elsewhere.
    ///
    /// # Errors
    /// If there is no such game, or it cannot be read.
    pub fn saved(folder: Folder, number: u64) -> Result<Self, OpenError> {
        let mut games = Games::new(Some(folder.clone()));
        let start = games.resume(number)?;
        Ok(Self::with(games, Some(folder), start))
    }

    fn with(games: Games, folder: Option<Folder>, start: Start) -> Self {
        let mut host = Self {
            session: Session::new(start, Seed::fresh().run),
            best_file: BestFile::new(folder.clone()),
            folder,
            games,
            workers: HashMap::new(),
            wake: Arc::new(|| {}),
            started: Instant::now(),
            is_closed: false,
        };
        host.serve(true);
        host
    }

    /// Leaves this game for a saved one, as [`Host::saved`] opens it.
    ///
    /// # Errors
    /// As [`Host::saved`]. This game goes on then.
    pub fn resume(&mut self, number: u64) -> Result<(), OpenError> {
        self.session.switch(self.games.resume(number)?);
        self.serve(true);
        Ok(())
    }

    /// The session.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Where its games are kept.
    pub fn folder(&self) -> Option<&Folder> {
        self.folder.as_ref()
    }

    /// Does something with the session, and then all that the session asks for.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let outcome = change(&mut self.session);
        self.serve(false);
        outcome
    }

    /// As [`Session::act`].
    pub fn act(&mut self, action: Action) {
        self.update(|session| session.act(action));
    }

    /// As [`Session::press`].
    pub fn press(&mut self, key: Key) {
        self.update(|session| session.press(key));
    }

    /// As [`Session::view`].
    pub fn view(&self) -> View<'_> {
        self.session.view()
    }

    /// Has `wake` called, on another thread, when a hint or a review has news. The front end
    /// should then call [`Host::tick`].
    pub fn on_wake(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake = Arc::new(wake);
    }

    /// The time on the clock that the session goes by.
    pub fn clock(&self) -> Duration {
        self.started.elapsed()
    }

    /// When to call [`Host::tick`] even if nothing else happens. `None` while all is idle.
    pub fn deadline(&self) -> Option<Instant> {
        let next_move = self.session.deadline().map(|due| self.started + due);
        [next_move, self.games.retry_due, self.best_file.write_due].into_iter().flatten().min()
    }

    /// Takes what has come of a hint or a review, and does what is due at `now`. Tells whether the
    /// view may have changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let mut has_news = false;
        if self.games.retry_due.is_some_and(|due| due <= now) {
            self.games.flush();
        }
        if self.best_file.write_due.is_some_and(|due| due <= now) {
            let before = self.session.best_scores().clone();
            self.best_file.sync(self.session.best_scores());
            has_news |= before != *self.session.best_scores();
        }
        for answer in self.workers.values().filter_map(Worker::take_answer) {
            has_news |= self.session.receive(answer);
        }
        has_news |= self.session.tick(now.saturating_duration_since(self.started));
        self.serve(false) || has_news
    }

    /// Makes a last try at writing whatever is not saved. Dropping it does too, in silence.
    ///
    /// # Errors
    /// If a game is still not saved.
    pub fn close(&mut self) -> Result<(), Unsaved> {
        self.is_closed = true;
        self.games.flush();
        self.best_file.close(self.session.best_scores());
        self.serve(false);
        self.games.warning().map_or(Ok(()), |reason| Err(Unsaved(reason)))
    }

    /// Carries out the session's requests, and tells whether the state of its saves has changed.
    /// A game that has just been opened gets the best scores of the moment.
    fn serve(&mut self, mut has_opened: bool) -> bool {
        while let Some(request) = self.session.next_request() {
            has_opened |= matches!(request, Request::Create { .. } | Request::Reopen(_));
            self.carry_out(request);
        }
        if has_opened {
            self.best_file.sync(self.session.best_scores());
        }
        self.games.notes.drain(..).for_each(|note| self.session.note(note));
        self.session.set_save_state(SaveState {
            number: self.games.number(),
            is_saved: self.games.is_saved(),
            warning: self.games.warning().or_else(|| self.best_file.warning.clone()),
        })
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Create { history, copy_of } => {
                let mut record = Record::from(*history);
                record.copy_of = copy_of;
                self.games.create(record);
            }
            Request::Append(event) => self.games.append(event),
            Request::Reopen(number) => self.session.reopen(self.games.resume(number)),
            Request::SaveBestScores => self.best_file.write_soon(),
            Request::Think(job) => self.think(job),
            Request::Forget(lane) => {
                self.workers.get_mut(&lane).into_iter().for_each(Worker::forget);
            }
        }
    }

    /// A lane's thread starts when it is first needed.
    fn think(&mut self, job: Job) {
        let worker = match self.workers.entry(job.lane()) {
            Entry::Occupied(entry) => Ok(entry.into_mut()),
            Entry::Vacant(entry) => Worker::spawn().map(|worker| entry.insert(worker)),
        };
        match worker {
            Ok(worker) => worker.start(job, self.wake.clone()),
            Err(error) => {
                let reason = format!("the player cannot start: {error}");
                self.session.receive(Answer::failure(job.id(), reason));
            }
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if !self.is_closed {
            _ = self.close();
        }
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Host").field(&self.view()).finish()
    }
}
