//! Choosing the moments of a run that a film shows.

use gridworks_display::{Screen, Step};

use super::program::Recording;
use crate::failure::{Failure, Outcome};

/// The most frames after the opening dark one. A longer program is sampled evenly.
const MAX_FRAMES: u64 = 500;

/// Large frames are fewer, so that all of them hold about this many pixels.
const MAX_PIXELS: u64 = 200_000_000;

/// How long a frame is shown, in hundredths of a second.
pub const FRAME_TIME: u16 = 6;

pub struct Frame<'a> {
    pub screen: &'a Screen,
    /// The step that made it and its number; none for the opening dark screen.
    pub after: Option<(u64, Step)>,
    pub is_last: bool,
}

/// Replays the run, and hands `show` the dark screen, then evenly spaced ones up to the final one.
/// `area` is how many pixels it draws for each.
pub fn for_each(
    recording: &mut Recording,
    area: usize,
    mut show: impl FnMut(Frame) -> Outcome,
) -> Outcome {
    let (size, steps) = (recording.screen.size(), recording.steps);
    let frames = (MAX_PIXELS / area as u64).clamp(1, MAX_FRAMES);
    let frames_due =
        |steps_done: u64| u128::from(steps_done) * u128::from(frames) / u128::from(steps);
    show(Frame { screen: &Screen::new(size).map_err(Failure::new)?, after: None, is_last: false })?;
    recording.replay(|number, step, screen| {
        if frames_due(number) == frames_due(number - 1) {
            return Ok(());
        }
        show(Frame { screen, after: Some((number, step)), is_last: number == steps })
    })
}
