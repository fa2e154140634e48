//! Hints and autoplay: when to ask a player, and when to make its move.

use std::time::Instant;

use gridworks_game2048::record::{Aid, Event};
use gridworks_players::{Advice, PlayerKind, Reason};

use super::Session;

impl Session {
    /// Asks the player about the board, and marks the game as having had that `aid`.
    pub(super) fn ask_player(&mut self, aid: Aid) {
        if self.history.game().board().is_over() {
            return self.stop_assisting();
        }
        if self.history.aids().all(|known| known != aid) {
            self.apply_event(Event::Aid(aid));
        }
        if let Err(error) = self.hint.ask(self.player, self.history.game(), &self.wake) {
            self.refuse(format!("the player cannot start: {error}"));
        }
    }

    pub(super) fn set_player(&mut self, player: PlayerKind) {
        let was_hinting = self.hint.is_asked() && !self.autoplay.is_on;
        self.player = player;
        self.clear_hint();
        if was_hinting {
            self.ask_player(Aid::Hint);
        }
    }

    /// The board or the player has changed. In autoplay, the snake's plan stays until the next.
    pub(super) fn clear_hint(&mut self) {
        self.hint.clear();
        self.plan.take_if(|_| !self.autoplay.is_on);
    }

    pub(super) fn stop_assisting(&mut self) {
        self.autoplay.stop();
        self.clear_hint();
    }

    /// Whether advice has just come.
    pub(super) fn receive_hint(&mut self) -> bool {
        let Some(advice) = self.hint.receive_advice() else { return false };
        self.plan =
            if let Reason::Snake(plan) = advice.reason() { Some(plan.clone()) } else { None };
        true
    }

    /// Whether autoplay is playing recorded steps, and not a player's moves.
    pub(super) fn is_replaying(&self) -> bool {
        self.autoplay.is_on && self.history.step() < self.recorded_steps
    }

    /// Whether autoplay knows its next move, and nothing is in its way.
    pub(super) fn can_autoplay(&self) -> bool {
        self.is_playing() && (self.is_replaying() || self.hint.advice().is_some())
    }

    /// Makes autoplay's move if that is due, and tells whether it was.
    pub(super) fn autoplay_if_due(&mut self, now: Instant) -> bool {
        if !(self.can_autoplay() && self.autoplay.take_turn(now)) {
            return false;
        }
        self.dismiss_win();
        match self.hint.advice().and_then(Advice::best) {
            _ if self.is_replaying() => self.apply_event(Event::Redo(1)),
            Some(direction) => self.slide(direction),
            None => self.stop_assisting(),
        }
        self.keep_autoplay_going();
        true
    }

    pub(super) fn keep_autoplay_going(&mut self) {
        if self.autoplay.is_on && !self.is_replaying() {
            self.ask_player(Aid::Autoplay);
        }
    }
}
