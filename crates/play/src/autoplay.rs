//! Whether autoplay is on, and when its next move is due.

use std::time::Instant;

use crate::Speed;

#[derive(Debug, Default)]
pub(crate) struct Autoplay {
    pub(crate) is_on: bool,
    pub(crate) speed: Speed,
    /// When the last move was due.
    last_due: Option<Instant>,
}

impl Autoplay {
    pub(crate) fn stop(&mut self) {
        (self.is_on, self.last_due) = (false, None);
    }

    /// When the next move is due. The first is due at once.
    pub(crate) fn deadline(&self, now: Instant) -> Option<Instant> {
        self.is_on.then(|| self.last_due.map_or(now, |due| due + self.speed.interval()))
    }

    /// Whether a move is due. If so, the caller must make it.
    pub(crate) fn take_turn(&mut self, now: Instant) -> bool {
        let Some(due) = self.deadline(now).filter(|&due| due <= now) else { return false };
        // A little lateness is made up for, to hold the speed; a long pause is not.
        self.last_due = Some(if now < due + self.speed.interval() / 2 { due } else { now });
        true
    }
}
