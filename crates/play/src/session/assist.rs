//! Hints and autoplay: when to ask a player, and when to make its move.

use std::time::Duration;

use gridworks_game2048::{
    Score,
    record::{Aid, Event, History},
};
use gridworks_players::PlayerKind;

use super::{
    Session,
    state::{Advice, State},
};
use crate::{Chances, Hint, Lane, Plan, job::Task};

const NO_MOVE: &str = "no move is left";

impl Session {
    pub(super) fn give_hint(&mut self) {
        if self.shown().game().board().is_over() {
            return self.refuse(NO_MOVE);
        }
        // A hint is about one board, so it ends a playback.
        if self.is_replaying() {
            self.autoplay.stop();
        }
        self.ask_player(Aid::Hint);
    }

    /// While the user is looking through the game, autoplay plays it back. Otherwise the player moves.
    pub(super) fn start_autoplay(&mut self) {
        if !self.is_reviewing && self.shown().step() == self.history.steps() {
            if self.shown().game().board().is_over() {
                return self.refuse(NO_MOVE);
            }
            self.play_on();
        }
        if !self.autoplay.is_on {
            self.stop_assisting();
            self.autoplay.is_on = true;
        }
    }

    /// Asks the player about the board, and marks the game as having had that `aid`.
    fn ask_player(&mut self, aid: Aid) {
        // A hint about another board is no help with the game's own.
        let is_help = self.shown().step() == self.history.step();
        if is_help && self.history.aids().all(|known| known != aid) {
            self.record(Event::Aid(aid));
        }
        if self.advice.is_none() {
            self.advice = Some(Advice::default());
            self.ask(match self.player {
                // Its hint and its chances are one piece of work, so that they agree.
                PlayerKind::Best if !self.autoplay.is_on => Task::Evaluate { advised: None },
                player => Task::Advise { player, game: self.luck.games },
            });
        }
    }

    fn ask(&mut self, task: Task) {
        // No player needs the score, which may be too large for a record's header.
        let mut position = History::new(self.shown().game().clone().with_score(Score::default()));
        position.apply(Event::Base(self.history.base())).expect("a base is never refused");
        self.outbox.ask(task, position);
    }

    /// The player or the base has changed, and so must a hint that is shown.
    pub(super) fn ask_again(&mut self) {
        let was_hinting = self.advice.is_some() && !self.autoplay.is_on;
        self.drop_advice();
        if was_hinting {
            self.ask_player(Aid::Hint);
        }
    }

    /// While the snake is playing, its plan stays until the next one comes.
    pub(super) fn drop_advice(&mut self) {
        self.advice = None;
        self.plan.take_if(|_| !self.autoplay.is_on);
        self.outbox.forget(Lane::Player);
        self.outbox.forget(Lane::Chances);
    }

    pub(super) fn is_assisting(&self) -> bool {
        self.autoplay.is_on || self.advice.is_some()
    }

    pub(super) fn stop_assisting(&mut self) {
        self.autoplay.stop();
        self.drop_advice();
    }

    /// The hint gets the processor first, so the chances are asked for only now.
    pub(super) fn receive_advice(&mut self, hint: Option<Hint>, plan: Option<Plan>) {
        let Some(hint) = hint else { return self.refuse(NO_MOVE) };
        if !self.autoplay.is_on {
            self.ask(Task::Evaluate { advised: Some(hint.direction) });
        }
        (self.advice, self.plan) = (Some(Advice { hint: Some(hint), ..Advice::default() }), plan);
    }

    pub(super) fn receive_evaluation(
        &mut self,
        default_hint: Option<Hint>,
        chances: Chances,
        objection: Option<String>,
    ) {
        match self.advice.take().and_then(|advice| advice.hint).or(default_hint) {
            None => self.refuse(NO_MOVE),
            hint => self.advice = Some(Advice { hint, chances: Some(chances), objection }),
        }
    }

    pub(super) fn is_replaying(&self) -> bool {
        self.autoplay.is_on && self.looking.is_some()
    }

    /// Whether autoplay knows its next move, and no question, help or preview is in its way.
    pub(super) fn can_autoplay(&self) -> bool {
        let has_hint = self.advice.as_ref().is_some_and(|advice| advice.hint.is_some());
        matches!(self.state, State::Playing) && (self.is_replaying() || has_hint)
    }

    /// Makes autoplay's move if that is due at `now`, by the host's clock, and tells whether it was.
    pub fn tick(&mut self, now: Duration) -> bool {
        if !(self.can_autoplay() && self.autoplay.take_turn(now)) {
            return false;
        }
        self.dismiss_win();
        if self.is_replaying() {
            self.look_at(self.shown().step() + 1);
            let is_at_mistake = self.review_view().is_some_and(|review| review.shown().is_some());
            if is_at_mistake || self.looking.is_none() {
                self.autoplay.stop();
            }
        } else if let Some(hint) = self.advice.take().and_then(|advice| advice.hint) {
            self.slide(hint.direction);
        }
        self.keep_autoplay_going();
        true
    }

    /// Asks for autoplay's next move, or stops it if there can be none.
    pub(super) fn keep_autoplay_going(&mut self) {
        match &self.looking {
            _ if !self.autoplay.is_on => {}
            Some(shown) if shown.step() < shown.steps() => {}
            None if !self.history.game().board().is_over() => self.ask_player(Aid::Autoplay),
            _ => self.stop_assisting(),
        }
    }
}
