//! The batch engine, with numpy arrays in and out.

use gridworks_game2048::{
    Board, Seed, Size,
    batch::{self, BatchError, Ending},
};
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayDyn, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::{
    arguments::{self, integer, optional_integer, value_error},
    arrays::{Boards, array, chosen_slots, collected, directions, filled, mapped},
    engine::{self, Games, batch_error, detach_if_long},
};

type Integers<'py> = Bound<'py, PyArray1<i64>>;
type Afterstates<'py> = (Bound<'py, PyArrayDyn<u8>>, Bound<'py, PyArrayDyn<f64>>);

/// Games of 2048 that are stepped together, each in a slot that indexes every array here.
///
/// Slot k starts with game k of `seed`, which is unpredictable if it is `None`. `size` is the
/// boards' width and height, up to 8 each, and `(4, 4)` if it is `None`. Every method returns new
/// arrays, which no later call changes.
#[pyclass(module = "pygridworks")]
pub struct Batch {
    pub games: Games,
    /// What the spawns are drawn from.
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (games=None, seed=None, size=None))]
    fn new<'py>(
        py: Python<'py>,
        games: Option<&Bound<'py, PyAny>>,
        seed: Option<&Bound<'py, PyAny>>,
        mut size: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Self> {
        // `Batch(size=1000)` is 1,000 games: a number is never a board's size.
        let games = games.or_else(|| size.take()).cloned().unwrap_or(py.None().into_bound(py));
        let count = integer("the number of games", &games, 1..=batch::Batch::MAX_GAMES)?;
        let seed = optional_integer("seed", seed, 0..=u64::MAX)?.unwrap_or(Seed::fresh().run);
        let size =
            size.map_or(Ok(Size::of::<4, 4>()), |it| arguments::size(it, batch::MAX_SIDE))?;
        let games = detach_if_long(py, count, || Games::with_size(size, seed, 0..count as u64));
        Ok(Self { games: games.map_err(batch_error)?, seed })
    }

    /// The width and the height of the boards.
    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.games.size().width(), self.games.size().height())
    }

    /// Make each game's move and spawn its tile. Return the points that each move scored.
    ///
    /// Actions 0 to 3 are left, up, right and down. An illegal move changes nothing and scores
    /// nothing, so a finished game stays as it is until it is reset.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let (py, directions) = (actions.py(), directions(actions)?);
        let step = || engine::step(&mut self.games, &directions);
        Ok(PyArray1::from_vec(py, detach_if_long(py, directions.len(), step)?))
    }

    /// Start the seed's next games in the slots where `mask` is true, or else in every slot.
    #[pyo3(signature = (mask=None))]
    fn reset(&mut self, py: Python<'_>, mask: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let slots = chosen_slots(mask, self.games.len())?;
        detach_if_long(py, slots.len(), || self.games.reset_slots(&slots)).map_err(batch_error)
    }

    /// Start games from these boards, in the slots where `mask` is true, or else in every slot.
    ///
    /// `exponents` is one board, or one for each slot of the batch. The scores start at 0. A slot
    /// whose game has made a move takes the seed's next game, so its spawns are new.
    #[pyo3(signature = (exponents, mask=None))]
    fn set_boards(
        &mut self,
        exponents: &Bound<'_, PyAny>,
        mask: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let (games, size) = (self.games.len(), self.games.size());
        let (boards, slots) = (Boards::from_array(exponents)?, chosen_slots(mask, games)?);
        let is_one_board = boards.outer_shape.is_empty();
        if boards.size != size || !is_one_board && boards.outer_shape != [games] {
            let (rows, columns) = (size.height(), size.width());
            let shapes = format!("({rows}, {columns}) or ({games}, {rows}, {columns})");
            return Err(value_error(format!("the boards must have the shape {shapes}")));
        }
        detach_if_long(exponents.py(), slots.len(), || {
            let (area, stride) = (size.area(), if is_one_board { 0 } else { size.area() });
            let chosen = slots.iter().flat_map(|slot| &boards.cells[slot * stride..][..area]);
            let cells = collected(slots.len() * area, chosen.copied())?;
            self.games.set_exponents(&slots, &cells).map_err(batch_error)
        })
    }

    /// The boards, of shape `(games, height, width)`. A cell is its tile's exponent, or 0 if it is
    /// empty.
    fn boards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (games, size) = (self.games.len(), self.games.size());
        let cells = detach_if_long(py, games, || engine::exponents(&self.games))?;
        array(py, [games, size.height(), size.width()], cells)
    }

    /// 1 for each legal action and 0 for each other, of shape `(games, 4)`.
    fn action_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let masks = mapped(self.games.legal_moves(), engine::action_mask)?;
        array(py, [self.games.len(), 4], masks.into_flattened())
    }

    /// Whether each game is over.
    fn over<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(PyArray1::from_vec(py, collected(self.games.len(), self.games.over())?))
    }

    /// What each of the four actions would give in each game: the boards before their spawns, of
    /// shape `(games, 4, height, width)`, and the rewards, of shape `(games, 4)`. No move is made.
    ///
    /// An illegal action gives the board as it is, and no reward.
    fn afterstates<'py>(&self, py: Python<'py>) -> PyResult<Afterstates<'py>> {
        let write = |out: &mut _, rewards: &mut _| self.games.write_afterstates(out, rewards);
        afterstate_arrays(py, &[self.games.len()], self.games.size(), write)
    }

    /// Each game's score so far.
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Integers<'py>> {
        self.each_standing(py, engine::score)
    }

    /// Each game's largest tile so far, such as 2048.
    fn max_tiles<'py>(&self, py: Python<'py>) -> PyResult<Integers<'py>> {
        self.each_standing(py, engine::max_tile)
    }

    /// Which of the seed's games each slot holds.
    fn game_numbers<'py>(&self, py: Python<'py>) -> PyResult<Integers<'py>> {
        self.each_standing(py, |standing| standing.game.cast_signed())
    }

    fn __len__(&self) -> usize {
        self.games.len()
    }

    fn __repr__(&self) -> String {
        format!("Batch({}, seed={}, size={:?})", self.games.len(), self.seed, self.size())
    }

    fn __getnewargs__(&self) -> (usize, u64, (usize, usize)) {
        (self.games.len(), self.seed, self.size())
    }

    fn __getstate__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyArray3<u8>>, [Integers<'py>; 3])> {
        let moves = self.each_standing(py, |standing| standing.moves.cast_signed())?;
        Ok((self.boards(py)?, [self.game_numbers(py)?, moves, self.scores(py)?]))
    }

    fn __setstate__(
        &mut self,
        state: (Bound<'_, PyAny>, [PyReadonlyArray1<'_, i64>; 3]),
    ) -> PyResult<()> {
        let (Boards { size, cells, .. }, counts) = (Boards::from_array(&state.0)?, state.1);
        for (slot, cells) in cells.chunks(size.area()).enumerate() {
            let [game, moves, score] =
                counts.each_ref().map(|counts| counts.get(slot).map_or(0, |it| it.cast_unsigned()));
            let board = Board::from_exponents(size, cells).map_err(value_error)?;
            self.games.resume(slot, game, board, moves, score).map_err(batch_error)?;
        }
        Ok(())
    }
}

impl Batch {
    fn each_standing<'py>(
        &self,
        py: Python<'py>,
        number: fn(Ending) -> i64,
    ) -> PyResult<Integers<'py>> {
        let games = self.games.len();
        let numbers = (0..games).map(|slot| number(engine::standing(&self.games, slot)));
        Ok(PyArray1::from_vec(py, detach_if_long(py, games, || collected(games, numbers))?))
    }
}

/// What each of the four actions would give on any boards: the boards before their spawns, and the
/// rewards. An illegal action gives the board as it is, and no reward.
///
/// `exponents` has the shape `(..., height, width)`. The results have the shapes
/// `(..., 4, height, width)` and `(..., 4)`.
#[pyfunction]
pub fn afterstates<'py>(exponents: &Bound<'py, PyAny>) -> PyResult<Afterstates<'py>> {
    let Boards { outer_shape, size, cells } = Boards::from_array(exponents)?;
    let write = |out: &mut _, rewards: &mut _| batch::afterstates(size, &cells, out, rewards);
    afterstate_arrays(exponents.py(), &outer_shape, size, write)
}

fn afterstate_arrays<'py>(
    py: Python<'py>,
    outer_shape: &[usize],
    size: Size,
    write: impl FnOnce(&mut [u8], &mut [u32]) -> Result<(), BatchError> + Send,
) -> PyResult<Afterstates<'py>> {
    let boards: usize = outer_shape.iter().product();
    let (cells, rewards) = detach_if_long(py, boards, || {
        let (mut cells, mut rewards) =
            (filled(4 * boards * size.area(), 0)?, filled(4 * boards, 0)?);
        write(&mut cells, &mut rewards).map_err(batch_error)?;
        PyResult::Ok((cells, mapped(&rewards, f64::from)?))
    })?;
    Ok((
        array(py, [outer_shape, &[4, size.height(), size.width()]].concat(), cells)?,
        array(py, [outer_shape, &[4]].concat(), rewards)?,
    ))
}
