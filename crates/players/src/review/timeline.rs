//! The chance over a game, in few enough points to draw.

/// How many moments a timeline has at most.
const MOST_MOMENTS: usize = 1000;

/// How a game stood at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// How many steps of the history had been taken. A resize is a step too.
    pub step: usize,
    /// How many moves had been made.
    pub number: u64,
    /// The chance after the best move from there, from 0 to 1.
    pub chance: f64,
}

/// Cuts a game into equal stretches, and keeps the worst moment of each.
pub(super) struct Timeline {
    steps_in_a_stretch: usize,
    worst: Vec<Option<Moment>>,
}

impl Timeline {
    pub(super) fn new(steps: usize) -> Self {
        // One moment is saved for the game's end.
        let stretches = MOST_MOMENTS - 1;
        Self { steps_in_a_stretch: steps.div_ceil(stretches), worst: vec![None; stretches] }
    }

    pub(super) fn add(&mut self, moment: Moment) {
        let worst = &mut self.worst[moment.step / self.steps_in_a_stretch];
        if worst.is_none_or(|worst| moment.chance < worst.chance) {
            *worst = Some(moment);
        }
    }

    pub(super) fn ending_with(self, last: Moment) -> Vec<Moment> {
        self.worst.into_iter().flatten().chain([last]).collect()
    }
}
