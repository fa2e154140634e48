//! The state machine. `act` says what each action does, `look` changes what is shown, and `change`
//! alone changes the game.

mod act;
mod assist;
mod autoplay;
mod change;
mod look;
mod outbox;
mod review;
mod state;

use std::{fmt, time::Duration};

use gridworks_game2048::record::{Aid, History};
use gridworks_players::PlayerKind;

use self::{
    autoplay::Autoplay,
    outbox::Outbox,
    state::{Advice, Luck, Original, ReviewStatus, State, Win},
};
use crate::{
    Answer, BestScores, Key, Lane, LastMove, Mode, Plan, Request, SaveState, Start, View,
    job::Finding, start::Saving,
};

/// A game in progress. It has no threads, clock or files: its host gives it the time and its luck,
/// and carries out its [`Request`]s after each call.
pub struct Session {
    history: History,
    /// While the user looks through the game, a copy of `history` at the step that is shown.
    looking: Option<History>,
    is_reviewing: bool,
    review: Option<ReviewStatus>,
    /// The reviewed game that this one was played on from.
    original: Option<Original>,
    /// Whether this is a copy that has no step of its own yet, so that none can be lost.
    is_spare: bool,
    /// Whether this game was played elsewhere, and the user has not added to it.
    is_replay: bool,
    player: PlayerKind,
    advice: Option<Advice>,
    plan: Option<Plan>,
    autoplay: Autoplay,
    state: State,
    win: Win,
    revision: u64,
    last_move: Option<LastMove>,
    notes: Vec<String>,
    luck: Luck,
    best_scores: BestScores,
    save: SaveState,
    outbox: Outbox,
}

impl Session {
    /// Opens a game. The seeds of new games are drawn from `luck`, which should be unpredictable.
    pub fn new(start: Start, luck: u64) -> Self {
        let mut luck = Luck { seed: luck, games: 0 };
        let (history, saving, notes) = start.begin(luck.next_game());
        let mut session = Self {
            history,
            looking: None,
            is_reviewing: false,
            review: None,
            original: None,
            is_spare: false,
            is_replay: false,
            player: PlayerKind::default(),
            advice: None,
            plan: None,
            autoplay: Autoplay::default(),
            state: State::Playing,
            win: Win::NotYet,
            revision: 0,
            last_move: None,
            notes,
            luck,
            best_scores: BestScores::default(),
            save: SaveState::default(),
            outbox: Outbox::default(),
        };
        session.enter(saving);
        session
    }

    /// Leaves this game and plays another, without asking. Autoplay stops.
    pub fn switch(&mut self, start: Start) {
        let saving;
        (self.history, saving, self.notes) = start.begin(self.luck.next_game());
        self.original = None;
        self.enter(saving);
    }

    /// Drops all that belonged to the last game, now that `history` is another.
    fn enter(&mut self, saving: Saving) {
        (self.state, self.looking, self.is_reviewing) = (State::Playing, None, false);
        self.is_spare = false;
        self.is_replay = self.history.aids().any(|aid| aid == Aid::Import);
        self.win = if self.history.game().board().has_won() { Win::Announced } else { Win::NotYet };
        self.stop_assisting();
        self.drop_review();
        self.revise();
        if let Saving::New { copy_of } = saving {
            self.create(copy_of);
        }
        self.offer_score();
    }

    /// Carries out the action that `key` stands for just now, if there is one.
    pub fn press(&mut self, key: Key) {
        if let Some(action) = key.action(&self.view()) {
            self.act(action);
        }
    }

    /// What the host must do next, if anything.
    pub fn next_request(&mut self) -> Option<Request> {
        self.outbox.pop()
    }

    /// Takes an answer to a [`Request::Think`], and tells whether it was still wanted.
    pub fn receive(&mut self, answer: Answer) -> bool {
        let Some(lane) = self.outbox.accept(&answer) else { return false };
        match answer.finding {
            Finding::Advice { hint, plan } => self.receive_advice(hint, plan),
            Finding::Evaluation { hint, chances, objection } => {
                self.receive_evaluation(hint, chances, objection);
            }
            Finding::Progress(progress) => self.review = Some(ReviewStatus::Working { progress }),
            Finding::Review(review) => self.receive_review(review),
            Finding::Failure(reason) => {
                if lane == Lane::Review {
                    self.close_review();
                }
                self.refuse(reason);
            }
        }
        true
    }

    /// When to call [`Session::tick`], by the host's clock. `None` while nothing will be due.
    pub fn deadline(&self) -> Option<Duration> {
        self.autoplay.deadline().filter(|_| self.can_autoplay())
    }

    /// Tells it how its games are saved, and whether that is news.
    pub fn set_save_state(&mut self, state: SaveState) -> bool {
        std::mem::replace(&mut self.save, state) != self.save
    }

    /// Tells the user something, until the next action.
    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// The best scores, which the host merges with the stored ones.
    pub fn best_scores(&mut self) -> &mut BestScores {
        &mut self.best_scores
    }

    /// What to show.
    pub fn view(&self) -> View<'_> {
        let (game, base) = (self.shown().game(), self.history.base());
        let (mode, preview) = match &self.state {
            State::Playing if self.is_reviewing => (Mode::Reviewing, None),
            State::Playing => (Mode::Playing, None),
            State::Resizing { preview } => (Mode::Resizing, Some(preview)),
            State::AskingNewGame => (Mode::AskingNewGame, None),
            State::Help => (Mode::Help, None),
        };
        let advice = self.advice.as_ref().filter(|_| preview.is_none());
        View {
            revision: self.revision,
            mode,
            board: preview.unwrap_or(game.board()),
            base,
            score: base.score(game.score()),
            best: base.score(&self.best_scores.of(&self.history)),
            aided: self.history.is_aided(),
            just_won: self.win == Win::Announcing,
            over: preview.is_none() && !self.is_reviewing && game.board().is_over(),
            moves: game.moves(),
            step: self.shown().step(),
            steps: self.history.steps(),
            looking: self.looking.is_some(),
            last_move: self.last_move.as_ref(),
            player: self.player,
            speed: self.autoplay.speed,
            autoplay: self.autoplay.is_on,
            replaying: self.is_replaying(),
            thinking: advice.is_some_and(|advice| advice.hint.is_none()),
            hint: advice.and_then(|advice| advice.hint.as_ref()),
            chances: advice.and_then(|advice| advice.chances.as_ref()),
            objection: advice.and_then(|advice| advice.objection.as_deref()),
            plan: self.plan.as_ref().filter(|_| preview.is_none()),
            offers_review: preview.is_none() && self.offers_review(),
            review: self.review_view().filter(|_| preview.is_none()),
            can_return_to_review: self.original.is_some(),
            notes: &self.notes,
            number: self.save.number,
            saved: self.save.is_saved,
            warning: self.save.warning.as_deref(),
        }
    }

    /// The game with all its steps. Looking through it leaves this as it is.
    pub fn history(&self) -> &History {
        &self.history
    }

    fn is_resizing(&self) -> bool {
        matches!(self.state, State::Resizing { .. })
    }

    /// The board that is shown has been replaced.
    fn revise(&mut self) {
        self.revision += 1;
        self.last_move = None;
    }

    fn refuse(&mut self, reason: impl ToString) {
        self.note(reason.to_string());
        self.stop_assisting();
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Session").field(&self.view()).finish()
    }
}
