//! When the episodes of an environment end. In numpy, this counting would take longer than the moves.

use gridworks_game2048::Direction;
use numpy::PyArray1;
use pyo3::{exceptions::PyOverflowError, prelude::*};

use crate::{
    arguments::{optional_integer, type_error, value_error},
    arrays::{chosen_slots, collected, direction, directions, filled, mapped, places},
    batch::Batch,
    engine::{self, Games, batch_error, detach_if_long},
};

type Array<'py, T> = Bound<'py, PyArray1<T>>;
/// Which episodes ended, with their scores and their largest tiles.
type Endings<'py> = (Array<'py, bool>, Array<'py, i64>, Array<'py, i64>);
type StepArrays<'py> = (Array<'py, f64>, Array<'py, bool>, Array<'py, bool>, Option<Endings<'py>>);

/// A batch whose games are episodes, which may be truncated.
#[pyclass(module = "pygridworks._native")]
pub struct Episodes {
    #[pyo3(get, set)]
    batch: Py<Batch>,
    counts: Counts,
}

/// What is kept beside the games. It is pickled as a dict.
#[derive(FromPyObject, IntoPyObjectRef)]
#[pyo3(from_item_all)]
struct Counts {
    /// Each slot's latest illegal moves in a row. Narrow numbers are the faster to count.
    illegal_moves: Vec<u16>,
    max_illegal_moves: Option<u16>,
    /// How many steps there have been, in all and before each slot's episode.
    steps: u64,
    started_at: Vec<u64>,
    max_steps: Option<u64>,
    resets_on_next_step: bool,
    awaiting_reset: Vec<usize>,
}

struct Step {
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
}

#[pymethods]
impl Episodes {
    #[new]
    #[pyo3(signature = (batch, max_illegal_moves=None, max_steps=None, resets_on_next_step=false))]
    fn new(
        batch: Bound<'_, Batch>,
        max_illegal_moves: Option<&Bound<'_, PyAny>>,
        max_steps: Option<&Bound<'_, PyAny>>,
        resets_on_next_step: bool,
    ) -> PyResult<Self> {
        let games = batch.try_borrow()?.games.len();
        let counts = Counts {
            illegal_moves: filled(games, 0)?,
            max_illegal_moves: optional_integer(
                "max_illegal_moves",
                max_illegal_moves,
                1..=u16::MAX,
            )?,
            steps: 0,
            started_at: filled(games, 0)?,
            max_steps: optional_integer("max_episode_steps", max_steps, 1..=u64::MAX)?,
            resets_on_next_step,
            awaiting_reset: Vec::new(),
        };
        Ok(Self { batch: batch.unbind(), counts })
    }

    /// Make each move. Return the rewards, `terminated`, `truncated`, and the endings if any.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<StepArrays<'py>> {
        let (py, directions) = (actions.py(), directions(actions)?);
        let games = &mut self.batch.try_borrow_mut(py)?.games;
        let Step { rewards, terminated, truncated } =
            detach_if_long(py, games.len(), || self.counts.step(games, &directions))?;

        let ended = terminated.iter().zip(&truncated).map(|(over, cut)| over | cut);
        let ended = collected(games.len(), ended)?;
        let slots = places(&ended)?;
        let mut endings = None;
        if !slots.is_empty() {
            let (mut scores, mut tiles) = (filled(games.len(), 0)?, filled(games.len(), 0)?);
            for &slot in &slots {
                let game = engine::standing(games, slot);
                (scores[slot], tiles[slot]) = (engine::score(game), engine::max_tile(game));
            }
            let [scores, tiles] = [scores, tiles].map(|numbers| PyArray1::from_vec(py, numbers));
            endings = Some((PyArray1::from_vec(py, ended), scores, tiles));
        }
        if self.counts.resets_on_next_step {
            self.counts.awaiting_reset = slots;
        }
        let [terminated, truncated] = [terminated, truncated].map(|it| PyArray1::from_vec(py, it));
        Ok((PyArray1::from_vec(py, rewards), terminated, truncated, endings))
    }

    /// Make the move of a batch's only game. Return the reward, `terminated`, `truncated`, the
    /// score and the largest tile.
    fn step_one(&mut self, action: &Bound<'_, PyAny>) -> PyResult<(f64, bool, bool, i64, i64)> {
        let py = action.py();
        let number = action.extract().map_err(|error: PyErr| {
            if error.is_instance_of::<PyOverflowError>(py) {
                value_error(format!("{action} is not an action"))
            } else {
                type_error("an integer for action", action)
            }
        })?;
        let games = &mut self.batch.try_borrow_mut(py)?.games;
        let step = self.counts.step(games, &[direction(number)?])?;
        let game = engine::standing(games, 0);
        let (score, max_tile) = (engine::score(game), engine::max_tile(game));
        Ok((step.rewards[0], step.terminated[0], step.truncated[0], score, max_tile))
    }

    /// Note that new games have started where `mask` is true, or else in every slot.
    fn restart(&mut self, mask: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let slots = chosen_slots(mask, self.counts.started_at.len())?;
        self.counts.awaiting_reset.retain(|slot| slots.binary_search(slot).is_err());
        self.counts.restart(&slots);
        Ok(())
    }

    fn __getnewargs__(&self) -> (&Py<Batch>,) {
        (&self.batch,)
    }

    fn __getstate__(&self) -> &Counts {
        &self.counts
    }

    fn __setstate__(&mut self, counts: Counts) {
        self.counts = counts;
    }
}

impl Counts {
    fn step(&mut self, games: &mut Games, directions: &[Direction]) -> PyResult<Step> {
        let moves = games.legal_moves().iter().zip(directions);
        let were_legal = moves.map(|(legal, &direction)| legal.contains(direction));
        let were_legal = collected(games.len(), were_legal)?;
        let mut rewards = engine::step(games, directions)?;
        self.steps += 1;
        for (count, was_legal) in self.illegal_moves.iter_mut().zip(were_legal) {
            *count = count.saturating_add(1) * u16::from(!was_legal);
        }

        let slots = std::mem::take(&mut self.awaiting_reset);
        games.reset_slots(&slots).map_err(batch_error)?;
        self.restart(&slots);
        // A truncated game could still move and score, just before it was reset.
        slots.iter().for_each(|&slot| rewards[slot] = 0.0);
        let terminated = collected(games.len(), games.over())?;
        Ok(Step { rewards, terminated, truncated: self.truncated()? })
    }

    fn truncated(&self) -> PyResult<Vec<bool>> {
        let mut truncated = match self.max_illegal_moves {
            Some(limit) => mapped(&self.illegal_moves, move |count| count >= limit)?,
            None => filled(self.illegal_moves.len(), false)?,
        };
        if let Some(last_start) = self.max_steps.and_then(|limit| self.steps.checked_sub(limit)) {
            truncated
                .iter_mut()
                .zip(&self.started_at)
                .for_each(|(it, &at)| *it |= at <= last_start);
        }
        Ok(truncated)
    }

    fn restart(&mut self, slots: &[usize]) {
        for &slot in slots {
            (self.illegal_moves[slot], self.started_at[slot]) = (0, self.steps);
        }
    }
}
