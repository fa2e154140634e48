mod act;
mod assist;
mod review;

use std::{fmt, sync::Arc, time::Instant};

use gridworks_game2048::{Board, record::History};
use gridworks_players::{Plan, PlayerKind};

use crate::{
    Folder, Key, LastMove, Mode, OpenError, Start, View,
    autoplay::Autoplay,
    hint::Hint,
    review::{Original, Reviewer},
    storage::Storage,
    worker::Wake,
};

/// A game in progress. Each event is saved as it happens, and the game is locked until the session
/// is dropped. Drop it before the process ends, since a best score may be waiting to be written.
pub struct Session {
    history: History,
    /// How many of the steps autoplay must play again, and not replace.
    recorded_steps: usize,
    storage: Storage,
    player: PlayerKind,
    hint: Hint,
    plan: Option<Plan>,
    autoplay: Autoplay,
    reviewer: Reviewer,
    /// While a review is open, a copy of `history` at the step that is being looked at.
    review_position: Option<History>,
    /// The game that this one is a copy of, if it was started from a review.
    original: Option<Original>,
    wake: Wake,
    state: State,
    win: Win,
    revision: u64,
    last_move: Option<LastMove>,
    notes: Vec<String>,
}

/// A [`Mode`], with what it needs. A review stays open behind a question or the help.
enum State {
    Playing,
    Resizing { preview: Board },
    AskingNewGame,
    Help,
}

#[derive(Clone, Copy, PartialEq)]
enum Win {
    NotYet,
    Announcing,
    Announced,
}

impl Win {
    fn on_opening(history: &History) -> Self {
        if history.game().board().has_won() { Self::Announced } else { Self::NotYet }
    }
}

impl Session {
    /// Opens a game. If `folder` is missing or cannot be written, the view has a warning.
    ///
    /// # Errors
    /// If the start is a [`Start::saved`] game that cannot be read.
    pub fn open(folder: Option<Folder>, start: Start) -> Result<Self, OpenError> {
        let (mut storage, mut notes) = (Storage::new(folder), Vec::new());
        let history = storage.open(start, None, &mut notes)?;
        Ok(Self {
            win: Win::on_opening(&history),
            recorded_steps: history.steps(),
            history,
            storage,
            player: PlayerKind::default(),
            hint: Hint::default(),
            plan: None,
            autoplay: Autoplay::default(),
            reviewer: Reviewer::default(),
            review_position: None,
            original: None,
            wake: Arc::new(|| {}),
            state: State::Playing,
            revision: 0,
            last_move: None,
            notes,
        })
    }

    /// Leaves this game in the folder and plays another, without asking. Autoplay stops.
    ///
    /// # Errors
    /// As [`Session::open`]. This game goes on then.
    pub fn switch(&mut self, start: Start) -> Result<(), OpenError> {
        let mut notes = Vec::new();
        self.history = self.storage.open(start, Some(&self.history), &mut notes)?;
        (self.state, self.notes) = (State::Playing, notes);
        self.win = Win::on_opening(&self.history);
        self.recorded_steps = self.history.steps();
        self.stop_assisting();
        // A player remembers its game, so each game gets one of its own.
        self.hint = Hint::default();
        self.reviewer.clear();
        (self.review_position, self.original) = (None, None);
        self.revise();
        Ok(())
    }

    /// Has `wake` called, on another thread, when a hint or a review has news. The front end
    /// should then call [`Session::tick`].
    pub fn on_wake(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake = Arc::new(wake);
    }

    /// Carries out the action that `key` stands for just now, if there is one.
    pub fn press(&mut self, key: Key) {
        if let Some(action) = key.action(&self.view()) {
            self.act(action);
        }
    }

    /// When to call [`Session::tick`] even if nothing else happens. `None` while all is idle.
    pub fn deadline(&self) -> Option<Instant> {
        let next_move = self.autoplay.deadline(Instant::now()).filter(|_| self.can_autoplay());
        next_move.into_iter().chain(self.storage.deadline()).min()
    }

    /// Takes what has come of a hint or a review, and does what is due at `now`. Tells whether the
    /// view may have changed.
    pub fn tick(&mut self, now: Instant) -> bool {
        let stored = self.storage.tick(now, &self.history, &mut self.notes);
        let advised = self.receive_hint();
        let reviewed = self.receive_review();
        let moved = self.autoplay_if_due(now);
        stored || advised || reviewed || moved
    }

    /// What to show.
    pub fn view(&self) -> View<'_> {
        let (game, base) = (self.shown().game(), self.history.base());
        let (mode, preview) = match &self.state {
            State::Playing if self.is_reviewing() => (Mode::Reviewing, None),
            State::Playing => (Mode::Playing, None),
            State::Resizing { preview } => (Mode::Resizing, Some(preview)),
            State::AskingNewGame => (Mode::AskingNewGame, None),
            State::Help => (Mode::Help, None),
        };
        View {
            revision: self.revision,
            mode,
            board: preview.unwrap_or(game.board()),
            base,
            score: base.score(game.score()),
            best: base.score(&self.storage.best(&self.history)),
            aided: self.history.is_aided(),
            just_won: self.win == Win::Announcing,
            over: preview.is_none() && !self.is_reviewing() && game.board().is_over(),
            moves: game.moves(),
            step: self.shown().step(),
            steps: self.history.steps(),
            last_move: self.last_move.as_ref(),
            player: self.player,
            speed: self.autoplay.speed,
            autoplay: self.autoplay.is_on,
            replaying: self.is_replaying(),
            thinking: self.hint.is_pending(),
            advice: self.hint.advice().filter(|_| preview.is_none()),
            explanation: self.hint.explanation().filter(|_| preview.is_none()),
            chances: self.hint.chances().filter(|_| preview.is_none() && !self.autoplay.is_on),
            offers_review: preview.is_none() && self.offers_review(),
            review: self.review_view(),
            can_return_to_review: self.original.is_some(),
            plan: self.plan.as_ref().filter(|_| preview.is_none()),
            notes: &self.notes,
            saved: self.storage.is_saved(),
            warning: self.storage.warning(),
        }
    }

    /// The game with all its steps. [`History::write`] gives its record.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Whether no question, help or preview is in the way.
    fn is_playing(&self) -> bool {
        matches!(self.state, State::Playing)
    }

    /// The board that is shown has been replaced.
    fn revise(&mut self) {
        self.revision += 1;
        self.last_move = None;
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.storage.close(&self.history);
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Session").field(&self.view()).finish()
    }
}
