//! The one game that every tab shares: acting on it, waiting for it to change, and keeping it going.

use std::{
    convert::Infallible,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use gridworks_game2048::{Direction, Seed};
use gridworks_play::{Action, Folder, Mode, OpenError, SavedGame, Session, Start};
use tokio::{
    sync::{Notify, watch},
    task, time,
};

use crate::{
    Stopper,
    command::{self, Command, Intent},
    refusal::Refusal,
    view::{Edition, Snapshot, stamp},
};

/// How long a request for the next view waits before it gets the present one.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub(crate) struct Table {
    session: Mutex<Session>,
    folder: Option<Folder>,
    /// Tells this run from an earlier one, whose revisions also started at 0.
    server: String,
    version: watch::Sender<u64>,
    wake: Arc<Notify>,
    stopper: Stopper,
}

impl Table {
    pub(crate) fn open(
        folder: Option<Folder>,
        start: Start,
        stopper: Stopper,
    ) -> Result<Arc<Self>, OpenError> {
        let mut session = Session::open(folder.clone(), start)?;
        let wake = Arc::new(Notify::new());
        let waker = wake.clone();
        session.on_wake(move || waker.notify_one());
        let (session, server) = (Mutex::new(session), format!("{:x}", Seed::fresh().run));
        Ok(Arc::new(Self {
            session,
            folder,
            server,
            version: watch::Sender::new(0),
            wake,
            stopper,
        }))
    }

    /// Takes the players' advice and makes autoplay's moves. It sleeps while there are none.
    pub(crate) async fn drive(&self) -> Infallible {
        loop {
            let deadline = {
                let mut session = self.session();
                if session.tick(Instant::now()) {
                    self.publish();
                }
                session.deadline()
            };
            match deadline {
                Some(due) => drop(time::timeout_at(due.into(), self.wake.notified()).await),
                None => self.wake.notified().await,
            }
            // At top speed there is always more to do, and requests must get their turn.
            task::yield_now().await;
        }
    }

    pub(crate) fn view(&self) -> Snapshot {
        self.snapshot(&self.session())
    }

    /// Waits while the view is still the one that was `seen`.
    pub(crate) async fn outdate(&self, seen: &Edition) {
        let mut version = self.version.subscribe();
        let changed = version.wait_for(|&now| seen.server != self.server || seen.version != now);
        tokio::select! {
            _ = time::timeout(LONGEST_WAIT, changed) => {}
            () = self.stopper.stopped() => {}
        }
    }

    /// Carries out a command from a tab that shows the view with the stamp `shown`.
    pub(crate) fn act(&self, shown: &str, command: Command) -> Result<Snapshot, Refusal> {
        let intent = command.intent(&self.session().view())?;
        match intent {
            Intent::Act(action) => self.carry_out(shown, action),
            Intent::Resume(number) => self.switch(shown, self.saved(number)?),
            Intent::Quit => {
                self.stopper.stop();
                Ok(self.acted(&self.session()))
            }
            Intent::Nothing => Ok(self.view()),
        }
    }

    fn carry_out(&self, shown: &str, action: Action) -> Result<Snapshot, Refusal> {
        let mut session = self.session();
        if command::depends_on_board(action, session.view().mode) {
            self.check(&session, shown)?;
        }
        let blocked = blocked_move(&session, action);
        session.act(action);
        Ok(self.acted(&session).with_blocked(blocked))
    }

    /// Leaves the game for another.
    pub(crate) fn switch(&self, shown: &str, start: Start) -> Result<Snapshot, Refusal> {
        let mut session = self.session();
        self.check(&session, shown)?;
        session.switch(start)?;
        Ok(self.acted(&session))
    }

    pub(crate) fn record(&self) -> io::Result<Vec<u8>> {
        let mut record = Vec::new();
        self.session().history().write(&mut record)?;
        Ok(record)
    }

    pub(crate) fn games(&self) -> io::Result<Vec<SavedGame>> {
        self.folder.as_ref().map_or(Ok(Vec::new()), Folder::games)
    }

    fn saved(&self, number: u64) -> Result<Start, Refusal> {
        let game = self.games()?.into_iter().find(|game| game.number == number);
        game.map(Start::saved).ok_or(Refusal::NoSuchGame(number))
    }

    fn check(&self, session: &Session, shown: &str) -> Result<(), Refusal> {
        if shown == stamp(&self.server, &session.view()) {
            Ok(())
        } else {
            Err(Refusal::Stale(Box::new(self.snapshot(session))))
        }
    }

    fn acted(&self, session: &Session) -> Snapshot {
        self.publish();
        // The session's deadline may have moved.
        self.wake.notify_one();
        self.snapshot(session)
    }

    fn publish(&self) {
        self.version.send_modify(|version| *version += 1);
    }

    fn snapshot(&self, session: &Session) -> Snapshot {
        let edition = Edition { server: self.server.clone(), version: *self.version.borrow() };
        Snapshot::new(edition, &session.view(), self.stopper.is_stopped())
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The direction of `action`, if it is a move that would change nothing.
fn blocked_move(session: &Session, action: Action) -> Option<Direction> {
    let Action::Move(direction) = action else { return None };
    let view = session.view();
    (view.mode != Mode::Resizing && !view.board.legal_moves().contains(direction))
        .then_some(direction)
}
