//! Plays the games of an evaluation. `_evaluate.py` gives the results their public form.

use std::{collections::BTreeMap, ops::ControlFlow};

use gridworks_game2048::{
    Direction, MAX_SIDE, Size, Tile,
    batch::Ending,
    record::{self, Event},
};
use gridworks_players::{PlayerKind, Run, Summary};
use numpy::PyArray1;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyList},
};

use crate::{
    arguments::{self, integer, optional_integer, type_error, value_error},
    arrays::{array, direction, directions, filled, out_of_memory},
    background,
    engine::{self, Games, MAX_ILLEGAL_MOVES, batch_error},
    history::History,
    puzzle,
};

/// How many games a policy plays at once: enough to hide the cost of calling it.
const GAMES_AT_ONCE: usize = 1024;
/// Their scores alone take 8 GB.
const MAX_GAMES: usize = 1 << 30;

/// The first games of a seed.
#[pyclass(module = "pygridworks._native", frozen)]
pub struct Trial {
    games: usize,
    seed: u64,
    size: Size,
    run: Run,
}

/// The fields of the Python class `Evaluation`, which convert to a dict.
#[derive(IntoPyObject)]
pub struct Evaluation<'py> {
    games: u64,
    mean_score: f64,
    standard_error: Option<f64>,
    reached: BTreeMap<u64, f64>,
    illegal_moves: u64,
    cut_short: u64,
    scores: Bound<'py, PyArray1<i64>>,
}

/// A game that a policy is playing.
#[derive(Default)]
struct Live {
    slot: usize,
    /// Its legal actions so far.
    path: Vec<u8>,
    illegal_in_a_row: u32,
}

#[pymethods]
impl Trial {
    #[new]
    fn new(
        games: &Bound<'_, PyAny>,
        seed: &Bound<'_, PyAny>,
        size: &Bound<'_, PyAny>,
        max_moves: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let games = integer("games", games, 1..=MAX_GAMES)?;
        let (seed, size) = (integer("seed", seed, 0..=u64::MAX)?, arguments::size(size, MAX_SIDE)?);
        let mut run = Run::new(seed, 0..games as u64).with_size(size).with_endings();
        if let Some(max_moves) = optional_integer("max_moves", max_moves, 1..=u64::MAX)? {
            run = run.with_max_moves(max_moves);
        }
        Ok(Self { games, seed, size, run })
    }

    fn __getnewargs__(&self) -> (usize, u64, (usize, usize), Option<u64>) {
        (self.games, self.seed, (self.size.width(), self.size.height()), self.run.max_moves())
    }

    /// Let `policy` play. Return the results, and each game's legal actions.
    fn play_policy<'py>(
        &self,
        policy: &Bound<'py, PyAny>,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<(Evaluation<'py>, Bound<'py, PyAny>)> {
        let py = policy.py();
        if !policy.is_callable() {
            return Err(type_error("a function or a player's name for policy", policy));
        }
        let slots = self.games.min(GAMES_AT_ONCE);
        let mut batch =
            Games::with_size(self.size, self.seed, 0..slots as u64).map_err(batch_error)?;
        let (mut summary, mut scores) = (Summary::default(), filled(self.games, 0)?);
        let paths = PyList::new(py, [py.None()])?.mul(self.games)?;
        let mut live: Vec<Live> = (0..slots).map(|slot| Live { slot, ..Live::default() }).collect();
        let (mut started, mut illegal_moves) = (slots, 0);
        loop {
            let mut index = 0;
            while let Some(game) = live.get_mut(index) {
                if !self.has_ended(&batch, game) {
                    index += 1;
                    continue;
                }
                let ending = engine::standing(&batch, game.slot);
                summary.add(&ending);
                scores[ending.game as usize] = engine::score(ending);
                paths.set_item(ending.game, bytes(py, &game.path)?)?;
                if started < self.games {
                    batch.reset_slots(&[game.slot]).map_err(batch_error)?;
                    *game = Live { slot: game.slot, ..Live::default() };
                    started += 1;
                } else {
                    live.remove(index);
                }
            }
            if live.is_empty() {
                return Ok((evaluation(py, &summary, scores, illegal_moves), paths));
            }
            illegal_moves += step(policy, &mut batch, &mut live)?;
            background::check_in(py, progress, summary.games())?;
        }
    }

    /// The game that has this number, after these actions.
    fn path_game(&self, py: Python<'_>, actions: &[u8], number: u64) -> PyResult<History> {
        let mut history = record::History::new(self.run.start(number).map_err(value_error)?);
        for &action in actions {
            if let Some(event) = history.moving(direction(action.into())?).map_err(value_error)? {
                history.apply(event).map_err(value_error)?;
            }
            py.check_signals()?;
        }
        Ok(history.into())
    }

    /// Let one of our players play, on all cores.
    fn play_player<'py>(
        &self,
        py: Python<'py>,
        player: &str,
        depth: Option<&Bound<'py, PyAny>>,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Evaluation<'py>> {
        let ((kind, depth), run) = (puzzle::player(player, depth)?, self.run.clone());
        let mut scores = filled(self.games, 0)?;
        let (summary, scores) = background::run(py, progress, move |task| {
            let count = |summary: &Summary, endings: &[Ending]| {
                endings.iter().for_each(|&it| scores[it.game as usize] = engine::score(it));
                task.report(summary.games())
            };
            let run = run.with_stop(task.stop.clone());
            let summary = match kind {
                PlayerKind::Random => run.play_random(count),
                _ => run.play(|| kind.build(depth), count),
            };
            Ok((summary.map_err(value_error)?, scores))
        })?;
        Ok(evaluation(py, &summary, scores, 0))
    }

    /// The game that has this number, as one of our players plays it.
    fn player_game(
        &self,
        py: Python<'_>,
        player: &str,
        depth: Option<&Bound<'_, PyAny>>,
        number: u64,
    ) -> PyResult<History> {
        let ((kind, depth), run) = (puzzle::player(player, depth)?, self.run.clone());
        background::run(py, None, move |task| {
            let run = run.with_stop(task.stop.clone());
            let mut game = run.start(number).map_err(value_error)?;
            let (mut history, mut events) = (record::History::new(game.clone()), Vec::new());
            let moved = |direction, spawn| {
                events.push(Event::Move { direction, spawn });
                ControlFlow::Continue(())
            };
            run.play_one(&mut game, &mut kind.build(depth), moved).map_err(value_error)?;
            events.into_iter().try_for_each(|event| history.apply(event)).map_err(value_error)?;
            Ok(history.into())
        })
    }
}

impl Trial {
    fn has_ended(&self, batch: &Games, game: &Live) -> bool {
        batch.legal_moves()[game.slot].is_empty()
            || game.illegal_in_a_row >= MAX_ILLEGAL_MOVES
            || self.run.max_moves().is_some_and(|limit| game.path.len() as u64 >= limit)
    }
}

/// Asks `policy` for the moves of the live games, and makes them. Returns how many were illegal.
fn step(policy: &Bound<'_, PyAny>, batch: &mut Games, live: &mut [Live]) -> PyResult<u64> {
    let (py, size, cells) = (policy.py(), batch.size(), engine::exponents(batch)?);
    let (mut boards, mut masks) = (Vec::new(), Vec::new());
    for &Live { slot, .. } in &*live {
        boards.extend_from_slice(&cells[slot * size.area()..][..size.area()]);
        masks.extend(Direction::ALL.map(|it| batch.legal_moves()[slot].contains(it)));
    }
    let boards = array(py, [live.len(), size.height(), size.width()], boards)?;
    let chosen = directions(&policy.call1((boards, array(py, [live.len(), 4], masks)?))?)?;
    if chosen.len() != live.len() {
        let (found, boards) = (chosen.len(), live.len());
        return Err(value_error(format!("the policy gave {found} actions for {boards} boards")));
    }

    // The other slots' games have been counted, so their moves do not matter.
    let (mut moves, mut illegal_moves) = (vec![Direction::Left; batch.len()], 0);
    for (game, direction) in live.iter_mut().zip(chosen) {
        moves[game.slot] = direction;
        if batch.legal_moves()[game.slot].contains(direction) {
            game.path.try_reserve(1).map_err(out_of_memory)?;
            game.path.push(direction as u8);
            game.illegal_in_a_row = 0;
        } else {
            game.illegal_in_a_row += 1;
            illegal_moves += 1;
        }
    }
    batch.step(&moves).map_err(batch_error)?;
    Ok(illegal_moves)
}

/// Unlike `PyBytes::new`, this raises `MemoryError`.
fn bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, bytes.len(), |copy| {
        copy.copy_from_slice(bytes);
        Ok(())
    })
}

fn evaluation<'py>(
    py: Python<'py>,
    summary: &Summary,
    scores: Vec<i64>,
    illegal_moves: u64,
) -> Evaluation<'py> {
    let tiles = std::iter::successors(Some(Tile::TWO), |tile| tile.doubled());
    let shares = tiles.map(|tile| (tile.value(), summary.reached(tile)));
    Evaluation {
        games: summary.games(),
        mean_score: summary.mean_score(),
        standard_error: summary.standard_error(),
        reached: shares.take_while(|&(_, share)| share > 0.0).collect(),
        illegal_moves,
        cut_short: summary.cut_short(),
        scores: PyArray1::from_vec(py, scores),
    }
}
