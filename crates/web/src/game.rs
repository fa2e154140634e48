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
    command::{self, Command, Intent},
    error::RequestError,
    stamp::AutoplayMoves,
    stopper::Stopper,
    view::{Snapshot, ViewId},
};

/// How long a request for the next view waits before it gets the present one.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub(crate) struct SharedGame {
    state: Mutex<State>,
    folder: Option<Folder>,
    /// Tells this run from an earlier one, whose revisions also started at 0.
    server: String,
    version: watch::Sender<u64>,
    wake: Arc<Notify>,
    stopper: Stopper,
}

struct State {
    session: Session,
    /// Only those since a user last changed the board or switched autoplay.
    autoplay_moves: AutoplayMoves,
}

impl SharedGame {
    pub(crate) fn open(
        folder: Option<Folder>,
        start: Start,
        stopper: Stopper,
    ) -> Result<Arc<Self>, OpenError> {
        let mut session = Session::open(folder.clone(), start)?;
        let wake = Arc::new(Notify::new());
        let waker = wake.clone();
        session.on_wake(move || waker.notify_one());
        Ok(Arc::new(Self {
            state: Mutex::new(State { session, autoplay_moves: AutoplayMoves::default() }),
            folder,
            server: format!("{:x}", Seed::fresh().run),
            version: watch::Sender::new(0),
            wake,
            stopper,
        }))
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
        let State { session, autoplay_moves } = &mut *self.state();
        let (revision, now) = (session.view().revision, Instant::now());
        if session.tick(now) {
            self.publish();
        }
        if session.view().revision != revision {
            autoplay_moves.push(revision, now);
        }
        session.deadline()
    }

    pub(crate) fn view(&self) -> Snapshot {
        self.snapshot(&self.state().session)
    }

    /// Waits while the view is still the one that was `seen`.
    pub(crate) async fn wait_for_change(&self, seen: &ViewId) {
        let mut version = self.version.subscribe();
        let changed = version.wait_for(|&now| seen.server != self.server || seen.version != now);
        tokio::select! {
            _ = time::timeout(LONGEST_WAIT, changed) => {}
            () = self.stopper.stopped() => {}
        }
    }

    /// Carries out a command from a tab that shows the view with the stamp `shown`.
    pub(crate) fn act(&self, shown: &str, command: Command) -> Result<Snapshot, RequestError> {
        let intent = command.intent(&self.state().session.view())?;
        match intent {
            Intent::Act(action) => self.carry_out(shown, action),
            Intent::Resume(number) => self.switch(shown, self.saved(number)?),
            Intent::Quit => {
                self.stopper.stop();
                Ok(self.publish_action(&self.state().session))
            }
            Intent::Nothing => Ok(self.view()),
        }
    }

    fn carry_out(&self, shown: &str, action: Action) -> Result<Snapshot, RequestError> {
        let mut state = self.state();
        if command::depends_on_board(action, state.session.view().mode) {
            self.check_stamp(&state, shown)?;
        }
        let State { session, autoplay_moves } = &mut *state;
        let board_and_switch = |it: &Session| (it.view().revision, it.view().autoplay);
        let (before, blocked) = (board_and_switch(session), blocked_move(session, action));
        session.act(action);
        if board_and_switch(session) != before {
            autoplay_moves.clear();
        }
        Ok(self.publish_action(session).with_blocked(blocked))
    }

    /// Leaves the game for another.
    pub(crate) fn switch(&self, shown: &str, start: Start) -> Result<Snapshot, RequestError> {
        let mut state = self.state();
        self.check_stamp(&state, shown)?;
        state.session.switch(start)?;
        state.autoplay_moves.clear();
        Ok(self.publish_action(&state.session))
    }

    pub(crate) fn record(&self) -> io::Result<Vec<u8>> {
        let mut record = Vec::new();
        self.state().session.history().write(&mut record)?;
        Ok(record)
    }

    pub(crate) fn games(&self) -> io::Result<Vec<SavedGame>> {
        self.folder.as_ref().map_or(Ok(Vec::new()), Folder::games)
    }

    fn saved(&self, number: u64) -> Result<Start, RequestError> {
        let game = self.folder.as_ref().and_then(|folder| folder.game(number));
        game.map(Start::saved).ok_or(RequestError::NoSuchGame(number))
    }

    fn check_stamp(&self, state: &State, shown: &str) -> Result<(), RequestError> {
        let State { session, autoplay_moves } = state;
        if autoplay_moves.accepts(shown, &self.server, &session.view(), Instant::now()) {
            Ok(())
        } else {
            Err(RequestError::Stale(Box::new(self.snapshot(session))))
        }
    }

    /// Tells the waiting tabs of an action, and returns the view for the tab that sent it.
    fn publish_action(&self, session: &Session) -> Snapshot {
        self.publish();
        // The session's deadline may have moved.
        self.wake.notify_one();
        self.snapshot(session)
    }

    fn publish(&self) {
        self.version.send_modify(|version| *version += 1);
    }

    fn snapshot(&self, session: &Session) -> Snapshot {
        let id = ViewId { server: self.server.clone(), version: *self.version.borrow() };
        Snapshot::new(id, &session.view(), self.stopper.is_stopped())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The direction of `action`, if it is a move that would change nothing.
fn blocked_move(session: &Session, action: Action) -> Option<Direction> {
    let Action::Move(direction) = action else { return None };
    let view = session.view();
    (view.mode != Mode::Resizing && !view.board.legal_moves().contains(direction))
        .then_some(direction)
}
