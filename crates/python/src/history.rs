//! A whole game. `_record.py` and `_review.py` give it its public form.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::PathBuf,
    sync::Arc,
};

use gridworks_game2048::{
    Grid, Path,
    forms::{self, ImportError},
    record::{self, Event, RecordError},
};
use gridworks_players as players;
use gridworks_text::{MAX_TEXT_BYTES, ReadError};
use pyo3::{
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::PyString,
};

use crate::{
    arguments::{optional_integer, value_error},
    background,
    board::{Choices, in_order, numbers, parse_error},
};

/// A game with every step that led to it. It is made from a record's bytes.
#[pyclass(module = "pygridworks._native", frozen)]
pub struct History(Arc<record::History>);

impl From<record::History> for History {
    fn from(history: record::History) -> Self {
        Self(Arc::new(history))
    }
}

#[pymethods]
impl History {
    #[new]
    fn new(record: &[u8]) -> PyResult<Self> {
        Ok(record::read(record).map_err(value_error)?.history.into())
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((self.record()?,))
    }

    fn record(&self) -> PyResult<Vec<u8>> {
        let mut record = Vec::new();
        self.0.write(&mut record)?;
        Ok(record)
    }

    #[getter]
    fn grid(&self) -> Vec<Vec<u64>> {
        self.0.game().board().to_rows()
    }

    fn boards(&self) -> Vec<Vec<Vec<u64>>> {
        self.0.positions().map(|game| game.board().to_rows()).collect()
    }

    #[getter]
    fn path(&self) -> String {
        let moves = (0..self.0.step()).filter_map(|step| match self.0.event(step)? {
            Event::Move { direction, .. } => Some(direction),
            _ => None,
        });
        moves.collect::<Path>().to_string()
    }

    #[getter]
    fn moves(&self) -> u64 {
        self.0.game().moves()
    }

    #[getter]
    fn score(&self) -> u128 {
        self.0.game().score().points()
    }

    #[getter]
    fn over(&self) -> bool {
        self.0.game().board().is_over()
    }

    /// Review the game. `progress` gets the percentage that is done.
    fn review(&self, py: Python<'_>, progress: Option<&Bound<'_, PyAny>>) -> PyResult<Review> {
        let history = self.0.clone();
        background::run(py, progress, move |task| {
            let review =
                players::Review::of(&history, |it| task.report((100.0 * it.fraction()) as u64));
            review.as_ref().map(Review::from).ok_or_else(|| value_error("the review was stopped"))
        })
    }
}

/// Reads a game from a file's path, text, bytes or boards. Also returns a warning, if one is due.
#[pyfunction]
pub fn read_game(
    game: &Bound<'_, PyAny>,
    number: Option<&Bound<'_, PyAny>>,
    choices: Choices<'_>,
) -> PyResult<(History, Option<String>)> {
    let (py, mut options) = (game.py(), choices.options()?);
    options.game = optional_integer("number", number, 1..=usize::MAX)?;
    let record = if let Some(source) = source(game)? {
        background::run(py, None, move |_| {
            forms::import_game(source, &options).map_err(|error| match error {
                ImportError::Board(error) => parse_error(&error, &options),
                ImportError::Record(RecordError::Unreadable(ReadError::Io(error))) => error.into(),
                error => value_error(error),
            })
        })?
    } else {
        let boards = boards(game)?;
        background::run(py, None, move |_| {
            forms::game_from_numbers(&boards, &options).map_err(|it| parse_error(&it, &options))
        })?
    };
    Ok((record.history.into(), record.torn.map(|torn| torn.to_string())))
}

fn source(game: &Bound<'_, PyAny>) -> PyResult<Option<Box<dyn Read + Send>>> {
    Ok(if game.is_instance_of::<PyString>() {
        Some(Box::new(Cursor::new(game.extract::<PyBackedStr>()?)))
    } else if let Ok(bytes) = game.extract::<PyBackedBytes>() {
        Some(Box::new(Cursor::new(bytes)))
    } else if let Ok(path) = game.extract::<PathBuf>() {
        let named = |it: io::Error| io::Error::new(it.kind(), format!("{}: {it}", path.display()));
        Some(Box::new(File::open(&path).map_err(named)?))
    } else {
        None
    })
}

fn boards(game: &Bound<'_, PyAny>) -> PyResult<Vec<Grid<u64>>> {
    // As many as the longest text could hold, at two bytes each. An iterator may be endless.
    const MAX_CELLS: usize = MAX_TEXT_BYTES / 2;
    let (mut boards, mut cells) = (Vec::new(), 0);
    for board in in_order(game, "a game: a list of boards, text or a file")? {
        let board = numbers(&board?, "each board to be a list of rows or an array")?;
        cells += board.size().area();
        if cells > MAX_CELLS {
            return Err(value_error(format!("a list of boards is limited to {MAX_CELLS} cells")));
        }
        boards.push(board);
        game.py().check_signals()?;
    }
    Ok(boards)
}

/// The fields of the Python class `Review`, which convert to a dict.
#[derive(IntoPyObject)]
pub struct Review {
    summary: String,
    moves: u64,
    verdict: &'static str,
    accuracy: Option<f64>,
    mistakes: Vec<Mistake>,
    blamed: Option<Mistake>,
    timeline: Vec<(u64, f64)>,
}

/// Likewise for `Mistake`.
#[derive(IntoPyObject)]
struct Mistake {
    #[pyo3(item("move"))]
    number: u64,
    grid: Vec<Vec<u64>>,
    played: &'static str,
    better: &'static str,
    chance_played: f64,
    chance_better: f64,
    horizon: u64,
}

impl From<&players::Review> for Review {
    fn from(review: &players::Review) -> Self {
        Self {
            summary: review.summary(),
            moves: review.moves(),
            verdict: review.verdict().name(),
            accuracy: review.accuracy(),
            mistakes: review.mistakes().iter().map(Mistake::from).collect(),
            blamed: review.blamed().map(Mistake::from),
            timeline: review.timeline().iter().map(|it| (it.number, it.chance)).collect(),
        }
    }
}

impl From<&players::Mistake> for Mistake {
    fn from(mistake: &players::Mistake) -> Self {
        Self {
            number: mistake.number,
            grid: mistake.board.to_rows(),
            played: mistake.played.name(),
            better: mistake.better.name(),
            chance_played: mistake.chance_played,
            chance_better: mistake.chance_better,
            horizon: mistake.horizon,
        }
    }
}
