//! Whether autoplay is on, and when its next move is due.

use std::time::Duration;

use crate::Speed;

#[derive(Debug, Default)]
pub(super) struct Autoplay {
    pub(super) is_on: bool,
    pub(super) speed: Speed,
    /// When the last move was due.
    last_due: Option<Duration>,
}

impl Autoplay {
    pub(super) fn stop(&mut self) {
        (self.is_on, self.last_due) = (false, None);
    }

    /// When the next move is due. The first is due at once.
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.is_on.then(|| self.last_due.map_or(Duration::ZERO, |due| due + self.speed.interval()))
    }

    /// Whether a move is due. If so, the caller must make it.
    pub(super) fn take_turn(&mut self, now: Duration) -> bool {
        let Some(due) = self.deadline().filter(|&due| due <= now) else { return false };
        // A little lateness is made up for, to hold the speed; a long pause is not.
        self.last_due = Some(if now < due + self.speed.interval() / 2 { due } else { now });
        true
    }
}
