//! How far the last move has been shown. The game itself never waits for this.

use std::time::{Duration, Instant};

use gridworks_play::View;

/// The time between two pictures.
pub(crate) const FRAME: Duration = Duration::from_millis(12);
const LENGTH: Duration = Duration::from_millis(170);
/// The share of that time in which tiles slide.
const SLIDING: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    /// The tiles have gone this share of their way.
    Sliding(f32),
    /// Merged tiles swell, and the new one is still small.
    Landing,
    Still,
}

#[derive(Debug, Default)]
pub(crate) struct Animation {
    revision: Option<u64>,
    started: Option<Instant>,
}

impl Animation {
    /// A new move starts at once, and the one before it is then taken as finished.
    pub(crate) fn stage(&mut self, view: &View<'_>, now: Instant) -> Stage {
        if self.revision.replace(view.revision) != Some(view.revision) {
            self.started = view.last_move.map(|_| now);
        }
        let length = if view.autoplay { LENGTH.min(view.speed.interval()) } else { LENGTH };
        // The first picture already shows movement, so that a key is seen to act at once.
        let elapsed = self.started.filter(|_| length > 4 * FRAME).map(|start| now - start + FRAME);
        match elapsed.map(|elapsed| elapsed.div_duration_f32(length)) {
            Some(share @ ..SLIDING) => Stage::Sliding(1.0 - (1.0 - share / SLIDING).powi(2)),
            Some(..1.0) => Stage::Landing,
            _ => {
                self.started = None;
                Stage::Still
            }
        }
    }
}
