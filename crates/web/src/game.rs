//! The one game that every tab shares: acting on it, waiting for it to change, and keeping it going.

use std::{
    convert::Infallible,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use gridworks_game2048::Seed;
use gridworks_play::{
    Folder, Host, SavedGame, Start, Unsaved,
    api::{Api, Outcome, Refusal, Snapshot, ViewId},
};
use tokio::{
    sync::{Notify, watch},
    task, time,
};

use crate::stopper::Stopper;

/// How long a request for the next view waits before it gets the present one.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub(crate) struct SharedGame {
    state: Mutex<State>,
    latest: watch::Sender<ViewId>,
    wake: Arc<Notify>,
    stopper: Stopper,
}

struct State {
    host: Host,
    api: Api,
}

impl SharedGame {
    pub(crate) fn new(mut host: Host, stopper: Stopper) -> Arc<Self> {
        let wake = Arc::new(Notify::new());
        let waker = wake.clone();
        host.on_wake(move || waker.notify_one());
        let api = Api::new(host.session(), Seed::fresh().run);
        let latest = watch::Sender::new(api.id().clone());
        Arc::new(Self { state: Mutex::new(State { host, api }), latest, wake, stopper })
    }

    /// Collects work done in the background and makes autoplay's moves. It sleeps in between.
    pub(crate) async fn drive(&self) -> Infallible {
        loop {
            match self.tick() {
                Some(due) => drop(time::timeout_at(due.into(), self.wake.notified()).await),
                None => self.wake.notified().await,
            }
            // At top speed there is always more to do, and requests must get their turn.
            task::yield_now().await;
        }
    }

    /// Does what is due, and returns when to do so again.
    fn tick(&self) -> Option<Instant> {
        let State { host, api } = &mut *self.state();
        if host.tick(Instant::now()) {
            api.notice(host.session(), host.clock());
            self.latest.send_replace(api.id().clone());
        }
        host.deadline()
    }

    pub(crate) fn view(&self) -> Snapshot {
        let State { host, api } = &*self.state();
        self.with_stopped(api.view(host.session()))
    }

    /// Waits while the view is still the one that was `seen`.
    pub(crate) async fn wait_for_change(&self, seen: &ViewId) {
        let mut latest = self.latest.subscribe();
        tokio::select! {
            _ = time::timeout(LONGEST_WAIT, latest.wait_for(|now| now != seen)) => {}
            () = self.stopper.stopped() => {}
        }
    }

    pub(crate) fn act(&self, request: &[u8]) -> Result<Snapshot, Refusal> {
        let state = &mut *self.state();
        let now = state.host.clock();
        let outcome = state.host.update(|session| state.api.act(session, request, now))?;
        match outcome {
            Outcome::Resume(number) => state.host.resume(number)?,
            Outcome::Quit => self.stopper.stop(),
            Outcome::Done | Outcome::Blocked(_) => {}
        }
        Ok(self.answer(state, outcome))
    }

    /// Leaves the game for another, for a tab that shows the view with this `stamp`.
    pub(crate) fn switch(&self, stamp: &str, start: Start) -> Result<Snapshot, Refusal> {
        let state = &mut *self.state();
        state.api.check(state.host.session(), stamp, state.host.clock())?;
        state.host.update(|session| session.switch(start));
        Ok(self.answer(state, Outcome::Done))
    }

    pub(crate) fn record(&self) -> io::Result<Vec<u8>> {
        let mut record = Vec::new();
        self.state().host.session().history().write(&mut record)?;
        Ok(record)
    }

    pub(crate) fn games(&self) -> io::Result<Vec<SavedGame>> {
        self.state().host.folder().map_or(Ok(Vec::new()), Folder::games)
    }

    pub(crate) fn close(&self) -> Result<(), Unsaved> {
        self.state().host.close()
    }

    /// Tells the waiting tabs of an action, and returns the view for the tab that sent it.
    fn answer(&self, State { host, api }: &mut State, outcome: Outcome) -> Snapshot {
        let view = api.answer(host.session(), outcome);
        self.latest.send_replace(api.id().clone());
        // The host's deadline may have moved.
        self.wake.notify_one();
        self.with_stopped(view)
    }

    fn with_stopped(&self, mut view: Snapshot) -> Snapshot {
        view.stopped = self.stopper.is_stopped();
        view
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
