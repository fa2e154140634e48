//! Hints and autoplay: when to ask a player, and when to make its move.

use std::time::Instant;

use gridworks_game2048::record::{Aid, Event};
use gridworks_players::{Advice, PlayerKind, Reason};

use super::Session;
use crate::hint::Question;

impl Session {
    /// Asks the player about the board, and marks the game as having had that `aid`.
    pub(super) fn ask_player(&mut self, aid: Aid) {
        if self.shown().game().board().is_over() {
            return self.stop_assisting();
        }
        // A hint about another board of a review is no help with the game's own.
        let is_help = self.shown().step() == self.history.step();
        if is_help && self.history.aids().all(|known| known != aid) {
            self.apply_event(Event::Aid(aid));
        }
        if self.hint.is_asked() {
            return;
        }
        let (game, base) = (self.shown().game().clone(), self.history.base());
        if let Err(error) = self.hint.ask(Question { player: self.player, game, base }, &self.wake)
        {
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

    /// Whether the advice or the chances have just come. The advice gets the processor first, so the
    /// chances are asked for only then.
    pub(super) fn receive_hint(&mut self) -> bool {
        if !self.hint.receive_advice() {
            return self.hint.receive_chances();
        }
        self.rebase_hint();
        self.plan = match self.hint.advice().map(Advice::reason) {
            Some(Reason::Snake(plan)) => Some(plan.clone()),
            _ => None,
        };
        if !self.autoplay.is_on
            && let Err(error) =
                self.hint.ask_chances(self.shown().game().board().clone(), &self.wake)
        {
            self.notes.push(format!("the chances cannot be worked out: {error}"));
        }
        true
    }

    pub(super) fn rebase_hint(&mut self) {
        let shown = self.review_position.as_ref().unwrap_or(&self.history);
        self.hint.rebase(shown.game().board(), self.history.base());
    }

    /// Whether autoplay is playing recorded steps, and not a player's moves.
    pub(super) fn is_replaying(&self) -> bool {
        self.autoplay.is_on && self.shown().step() < self.recorded_steps
    }

    /// Whether autoplay knows its next move, and nothing is in its way.
    pub(super) fn can_autoplay(&self) -> bool {
        self.is_playing() && (self.is_replaying() || self.hint.advice().is_some())
    }

    /// Makes autoplay's move if that is due, and tells whether it was. In a review, it stops at each
    /// mistake.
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
        if self.review_view().is_some_and(|review| review.shown.is_some()) {
            self.autoplay.stop();
        }
        self.keep_autoplay_going();
        true
    }

    /// Past the recorded steps, the player takes over. It never plays in a review.
    pub(super) fn keep_autoplay_going(&mut self) {
        match self.autoplay.is_on && !self.is_replaying() {
            true if self.is_reviewing() => self.autoplay.stop(),
            true => self.ask_player(Aid::Autoplay),
            false => {}
        }
    }
}
