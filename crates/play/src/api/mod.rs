//! A session as a web page speaks to it: commands and views as JSON. How they travel is the
//! host's business, so the server and the WebAssembly module share all of this.

mod command;
mod listed;
mod reading;
mod refusal;
mod snapshot;
mod stamp;

use std::time::Duration;

use gridworks_game2048::Direction;
use serde::Deserialize;

use self::{
    command::{Command, Intent},
    stamp::AutoplayMoves,
};
pub use self::{
    listed::ListedGame,
    reading::Reading,
    refusal::Refusal,
    snapshot::{Snapshot, ViewId},
};
use crate::{Action, Mode, Session, View};

/// Numbers a session's views, and keeps a tab from acting on one that it has not shown.
///
/// After each change, the host carries out the session's requests. It then calls [`Api::answer`]
/// if a tab asked for the change, and else [`Api::notice`].
#[derive(Debug)]
pub struct Api {
    id: ViewId,
    /// The board's revision, and whether autoplay was on, after the last change.
    seen: (u64, bool),
    /// Only those since a user last changed the board or switched autoplay.
    autoplay_moves: AutoplayMoves,
}

/// What has come of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is done.
    Done,
    /// It was a move in this direction, which changed nothing.
    Blocked(Direction),
    /// The host is to resume the saved game with this number.
    Resume(u64),
    /// The host is to end.
    Quit,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with a stamp and an action")]
struct ActRequest {
    stamp: String,
    action: Command,
}

impl Api {
    /// `run` tells this session from any earlier one, whose views also started at version 0.
    pub fn new(session: &Session, run: u64) -> Self {
        let id = ViewId { server: format!("{run:x}"), version: 0 };
        Self { id, seen: seen(&session.view()), autoplay_moves: AutoplayMoves::default() }
    }

    /// Which view is the present one.
    pub fn id(&self) -> &ViewId {
        &self.id
    }

    /// The present view.
    pub fn view(&self, session: &Session) -> Snapshot {
        Snapshot::new(self.id.clone(), &session.view())
    }

    /// Carries out `{"stamp": …, "action": …}`. `now` is by the session's clock.
    ///
    /// # Errors
    /// If the request is malformed or its stamp is stale. Nothing changes then.
    pub fn act(
        &self,
        session: &mut Session,
        request: &[u8],
        now: Duration,
    ) -> Result<Outcome, Refusal> {
        let ActRequest { stamp, action } =
            serde_json::from_slice(request).map_err(Refusal::malformed)?;
        let view = session.view();
        match action.intent(&view)? {
            Intent::Act(action) => {
                if command::depends_on_board(action, view.mode) {
                    self.check(session, &stamp, now)?;
                }
                let blocked = blocked_move(&view, action);
                session.act(action);
                Ok(blocked.map_or(Outcome::Done, Outcome::Blocked))
            }
            Intent::Resume(number) => {
                self.check(session, &stamp, now).map(|()| Outcome::Resume(number))
            }
            Intent::Quit => Ok(Outcome::Quit),
            Intent::Nothing => Ok(Outcome::Done),
        }
    }

    /// Whether a tab that shows the view with this `stamp` may change the board.
    ///
    /// # Errors
    /// [`Refusal::Stale`] if not.
    pub fn check(&self, session: &Session, stamp: &str, now: Duration) -> Result<(), Refusal> {
        match self.autoplay_moves.accepts(stamp, &self.id.server, &session.view(), now) {
            true => Ok(()),
            false => Err(Refusal::Stale(Box::new(self.view(session)))),
        }
    }

    /// Counts a change that a tab asked for, and gives the view for that tab.
    pub fn answer(&mut self, session: &Session, outcome: Outcome) -> Snapshot {
        if self.advance(session) != self.seen {
            self.autoplay_moves.clear();
        }
        let blocked =
            if let Outcome::Blocked(direction) = outcome { Some(direction) } else { None };
        self.view(session).with_blocked(blocked)
    }

    /// Counts a change that no tab asked for, such as a hint that has come or autoplay's move.
    pub fn notice(&mut self, session: &Session, now: Duration) {
        let (revision, _) = self.advance(session);
        if revision != self.seen.0 {
            self.autoplay_moves.push(revision, now);
        }
    }

    /// Starts the next version, and returns what was seen in the last.
    fn advance(&mut self, session: &Session) -> (u64, bool) {
        self.id.version += 1;
        std::mem::replace(&mut self.seen, seen(&session.view()))
    }
}

fn seen(view: &View<'_>) -> (u64, bool) {
    (view.revision, view.autoplay)
}

/// The direction of `action`, if it is a move that would change nothing.
fn blocked_move(view: &View<'_>, action: Action) -> Option<Direction> {
    let Action::Move(direction) = action else { return None };
    (view.mode != Mode::Resizing && !view.board.legal_moves().contains(direction))
        .then_some(direction)
}
