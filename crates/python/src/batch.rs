//! The batch engine, with numpy arrays in and out.

use gridworks_game2048::{
    Board4, Direction, Seed,
    batch::{self, Ending},
};
use numpy::{
    Element, PyArray, PyArray1, PyArray2, PyArray3, PyArray4,
    ndarray::{Array, IntoDimension},
    prelude::*,
};
use pyo3::{marker::Ungil, prelude::*};

use crate::arguments::{directions, integer, value_error, vector};

/// Smaller batches keep the interpreter's lock. Their calls take a few microseconds, and taking the
/// lock back from a busy thread takes milliseconds.
const MIN_GAMES_TO_DETACH: usize = 1024;

/// What pickling keeps of a game: its number, its board's exponents, its moves and its score.
type SavedGame = (u64, [u8; 16], u64, u64);

/// 4x4 games of 2048 that are stepped together, each in a slot that indexes every array here.
///
/// Slot k starts with game k of `seed`, which is unpredictable if it is `None`. Every method
/// returns new arrays, which no later call changes.
#[pyclass(module = "pygridworks")]
pub struct Batch {
    games: batch::Batch,
    /// What the spawns are drawn from.
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (size, seed=None))]
    fn new(size: &Bound<'_, PyAny>, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let count = integer("the number of games", size, 1..=batch::Batch::MAX_GAMES)?;
        let seed =
            seed.map_or(Ok(Seed::fresh().run), |seed| integer("seed", seed, 0..=u64::MAX))?;
        let games = detach_if_long(size.py(), count, || batch::Batch::new(seed, 0..count as u64));
        Ok(Self { games: games.map_err(value_error)?, seed })
    }

    /// Make each game's move and spawn its tile. Return the points that each move scored.
    ///
    /// Actions 0 to 3 are left, up, right and down. An illegal move changes nothing and scores
    /// nothing, so a finished game stays as it is until it is reset.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let (py, directions) = (actions.py(), directions(actions)?);
        let rewards = detach_if_long(py, self.games.len(), || {
            self.games.step(&directions).map(|()| as_floats(self.games.rewards()))
        });
        Ok(PyArray1::from_vec(py, rewards.map_err(value_error)?))
    }

    /// Start the seed's next games in the slots where `mask` is true, or else in every slot.
    #[pyo3(signature = (mask=None))]
    fn reset(&mut self, py: Python<'_>, mask: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let slots = match mask {
            Some(mask) => chosen_slots(mask, self.games.len())?,
            None => (0..self.games.len()).collect(),
        };
        detach_if_long(py, slots.len(), || self.games.reset_slots(&slots)).map_err(value_error)
    }

    /// The boards, of shape `(size, 4, 4)`. A cell is its tile's exponent, or 0 if it is empty.
    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let size = self.games.len();
        let mut boards = vec![[0; 16]; size];
        detach_if_long(py, size, || self.games.write_exponents(&mut boards))
            .map_err(value_error)?;
        array(py, [size, 4, 4], boards.into_flattened())
    }

    /// 1 for each legal action and 0 for each other, of shape `(size, 4)`.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let masks: Vec<[i8; 4]> = (self.games.legal_moves().iter())
            .map(|legal| Direction::ALL.map(|direction| legal.contains(direction).into()))
            .collect();
        array(py, [self.games.len(), 4], masks.into_flattened())
    }

    /// Whether each game is over.
    fn over<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_iter(py, self.games.over())
    }

    /// What each of the four actions would give in each game: the boards before their spawns, of
    /// shape `(size, 4, 4, 4)`, and the rewards, of shape `(size, 4)`. No move is made.
    ///
    /// An illegal action gives the board as it is, and no reward.
    fn afterstates<'py>(&self, py: Python<'py>) -> PyResult<Afterstates<'py>> {
        let size = self.games.len();
        let (mut boards, mut rewards) = (vec![[[0; 16]; 4]; size], vec![[0; 4]; size]);
        let rewards = detach_if_long(py, size, || {
            let written = self.games.write_afterstates(&mut boards, &mut rewards);
            written.map(|()| as_floats(rewards.as_flattened()))
        });
        Ok((
            array(py, [size, 4, 4, 4], boards.into_flattened().into_flattened())?,
            array(py, [size, 4], rewards.map_err(value_error)?)?,
        ))
    }

    /// Each game's score so far.
    fn scores<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.each_standing(py, |standing| standing.score as i64)
    }

    /// Which of the seed's games each slot holds.
    fn game_numbers<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        self.each_standing(py, |standing| standing.game as i64)
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn __repr__(&self) -> String {
        format!("Batch({}, seed={})", self.games.len(), self.seed)
    }

    fn __getnewargs__(&self) -> (usize, u64) {
        (self.games.len(), self.seed)
    }

    fn __getstate__(&self) -> Vec<SavedGame> {
        let save = |(board, game): (Board4, Ending)| {
            (game.game, board.exponents(), game.moves, game.score as u64)
        };
        self.games.boards().zip(self.standings()).map(save).collect()
    }

    fn __setstate__(&mut self, games: Vec<SavedGame>) -> PyResult<()> {
        for (slot, (game, exponents, moves, score)) in games.into_iter().enumerate() {
            let board = Board4::from_exponents(exponents).map_err(value_error)?;
            self.games.resume(slot, game, board, moves, score).map_err(value_error)?;
        }
        Ok(())
    }
}

type Afterstates<'py> = (Bound<'py, PyArray4<u8>>, Bound<'py, PyArray2<f64>>);

impl Batch {
    fn standings(&self) -> impl Iterator<Item = Ending> {
        (0..self.games.len()).filter_map(|slot| self.games.standing(slot))
    }

    fn each_standing<'py>(
        &self,
        py: Python<'py>,
        number: fn(Ending) -> i64,
    ) -> Bound<'py, PyArray1<i64>> {
        let numbers = || self.standings().map(number).collect();
        PyArray1::from_vec(py, detach_if_long(py, self.games.len(), numbers))
    }
}

/// Does `work` on so many games, and lets other Python threads run meanwhile if they are many.
fn detach_if_long<T: Ungil>(py: Python<'_>, games: usize, work: impl FnOnce() -> T + Ungil) -> T {
    if games < MIN_GAMES_TO_DETACH { work() } else { py.detach(work) }
}

fn chosen_slots(mask: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<usize>> {
    let mask = vector::<bool>("the mask", "booleans", b"b", mask)?.try_into_readonly()?;
    let mask = mask.as_slice()?;
    if mask.len() != games {
        return Err(value_error(format!("the mask has {} items for {games} games", mask.len())));
    }
    Ok((0..games).filter(|&slot| mask[slot]).collect())
}

fn as_floats(points: &[u32]) -> Vec<f64> {
    points.iter().map(|&points| points.into()).collect()
}

/// Hands `items` over to numpy, without copying them.
fn array<T: Element, Shape: IntoDimension>(
    py: Python<'_>,
    shape: Shape,
    items: Vec<T>,
) -> PyResult<Bound<'_, PyArray<T, Shape::Dim>>> {
    Ok(PyArray::from_owned_array(py, Array::from_shape_vec(shape, items).map_err(value_error)?))
}
