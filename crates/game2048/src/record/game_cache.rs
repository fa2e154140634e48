//! The games along a history. Only some are kept, and the others are played again when wanted.

use std::collections::VecDeque;

use super::step::Step;
use crate::Game;

/// How many steps lie between two checkpoints.
const SPAN: usize = 128;
/// How many games the window holds. With two spans, stepping to and fro across a checkpoint plays
/// nothing again.
const WINDOW: usize = 2 * SPAN;

#[derive(Clone, Debug)]
pub(super) struct GameCache {
    /// The game at each multiple of [`SPAN`].
    checkpoints: Vec<Game>,
    /// The games at consecutive steps, from `window_start` on.
    window: VecDeque<Game>,
    window_start: usize,
}

impl GameCache {
    pub(super) fn new(start: Game) -> Self {
        Self { checkpoints: vec![start.clone()], window: [start].into(), window_start: 0 }
    }

    pub(super) fn start(&self) -> &Game {
        &self.checkpoints[0]
    }

    /// The game at `step`, which must be the step that was last loaded or set.
    pub(super) fn get(&self, step: usize) -> &Game {
        &self.window[step - self.window_start]
    }

    /// The game at any step, which is not kept.
    pub(super) fn work_out(&self, step: usize, steps: &[Step]) -> Game {
        if (self.window_start..self.window_end()).contains(&step) {
            return self.get(step).clone();
        }
        let checkpoint = self.checkpoints[step / SPAN].clone();
        steps[step - step % SPAN..step].iter().fold(checkpoint, |game, step| step.repeat(&game))
    }

    /// Brings the game at `step` into the window, by playing fewer than [`SPAN`] of `steps` again.
    pub(super) fn load(&mut self, step: usize, steps: &[Step]) {
        let checkpoint = step / SPAN;
        if step < self.window_start || self.window_end() < checkpoint * SPAN {
            self.window = [self.checkpoints[checkpoint].clone()].into();
            self.window_start = checkpoint * SPAN;
        }
        while self.window_end() <= step {
            let last = self.window_end() - 1;
            self.push(steps[last].repeat(self.get(last)));
        }
    }

    /// Makes `game` the one at `step` and drops all later ones. The step before must be loaded.
    pub(super) fn set_last(&mut self, step: usize, game: Game) {
        self.checkpoints.truncate(step.div_ceil(SPAN));
        if step.is_multiple_of(SPAN) {
            self.checkpoints.push(game.clone());
        }
        self.window.truncate(step - self.window_start);
        self.push(game);
    }

    /// The first step after the window.
    fn window_end(&self) -> usize {
        self.window_start + self.window.len()
    }

    fn push(&mut self, game: Game) {
        if self.window.len() == WINDOW {
            self.window.pop_front();
            self.window_start += 1;
        }
        self.window.push_back(game);
    }
}

/// All but the start follows from a history's steps, so only the start is compared.
impl PartialEq for GameCache {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
    }
}

impl Eq for GameCache {}
