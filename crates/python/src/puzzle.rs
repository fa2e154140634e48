//! Questions about one 2048 board. `_game2048.py` gives the answers their public form.

use std::collections::BTreeMap;

use gridworks_game2048::{Base, Direction, Game, Path, Seed};
use gridworks_players::{Depth, Evaluation, PlayerKind};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyString};

use crate::{
    arguments::{optional_integer, value_error},
    arrays::directions,
    background::{self, Task},
    board::{Choices, board, parse_error},
};

/// The rows after a path, its score, and how many of its moves changed the board.
type Outcome = (Vec<Vec<u64>>, u128, u64);

/// Follows a path, given as text or as actions.
#[pyfunction]
pub fn follow(
    grid: &Bound<'_, PyAny>,
    choices: Choices<'_>,
    path: &Bound<'_, PyAny>,
) -> PyResult<Outcome> {
    let (py, options) = (grid.py(), choices.options()?);
    let mut board = board(grid, &options)?;
    let cells = board.size().area();
    let mut follow = move |path: &[Direction], task: &Task| {
        let progress = board.follow_until(path, || task.is_stopped()).map_err(value_error)?;
        Ok((board.to_rows(), progress.score.points(), progress.moves))
    };
    if path.is_instance_of::<PyString>() {
        let text: PyBackedStr = path.extract()?;
        background::run_if_long(py, text.len(), cells, move |task| {
            follow(&text.parse::<Path>().map_err(|error| parse_error(&error, &options))?, task)
        })
    } else {
        let path = directions(path)?;
        background::run_if_long(py, path.len(), cells, move |task| follow(&path, task))
    }
}

/// One of our players, and how far it looks ahead.
pub fn player(
    name: &str,
    depth: Option<&Bound<'_, PyAny>>,
) -> PyResult<(PlayerKind, Option<Depth>)> {
    let depth = optional_integer("depth", depth, 1..=Depth::MAX.get())?;
    Ok((
        name.parse().map_err(value_error)?,
        depth.map(Depth::new).transpose().map_err(value_error)?,
    ))
}

/// A number for each legal move, by the move's name.
type ByMove = BTreeMap<&'static str, f64>;

fn by_move(numbers: impl Iterator<Item = (Direction, f64)>) -> ByMove {
    numbers.map(|(direction, number)| (direction.name(), number)).collect()
}

/// The fields of the Python class `Hint`, which convert to a dict.
#[derive(IntoPyObject)]
pub struct Hint {
    #[pyo3(item("move"))]
    name: Option<&'static str>,
    action: Option<u8>,
    values: ByMove,
    explanation: String,
    chances: Option<ByMove>,
}

/// What a player would do on a board.
#[pyfunction]
pub fn advise(
    grid: &Bound<'_, PyAny>,
    choices: Choices<'_>,
    name: &str,
    depth: Option<&Bound<'_, PyAny>>,
    chances: bool,
) -> PyResult<Hint> {
    let game = Game::from_board(board(grid, &choices.options()?)?, Seed::fresh());
    let (kind, depth) = player(name, depth)?;
    background::run(grid.py(), None, move |_| {
        let is_default = kind == PlayerKind::default() && depth.is_none();
        let evaluation = (is_default || chances).then(|| Evaluation::of(game.board()));
        let advice = match &evaluation {
            Some(evaluation) if is_default => evaluation.advice().clone(),
            _ => kind.build(depth).advise(&game),
        };
        let mut sentences = vec![advice.explain(game.board(), Base::TWO)];
        sentences.extend(evaluation.as_ref().and_then(|it| it.objection(&advice)));
        Ok(Hint {
            name: advice.best().map(Direction::name),
            action: advice.best().map(|direction| direction as u8),
            values: by_move(advice.values()),
            explanation: sentences.join(" "),
            chances: evaluation.filter(|_| chances).map(|it| by_move(it.chances().iter())),
        })
    })
}
