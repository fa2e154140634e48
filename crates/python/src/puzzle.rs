//! Questions about one 2048 board. `_game2048.py` gives the answers their public form.

use std::collections::BTreeMap;

use gridworks_game2048::{Base, Direction, Game, Seed};
use gridworks_players::{Chances, Depth, PlayerKind};
use pyo3::prelude::*;

use crate::{
    arguments::{integer, value_error},
    board,
};

/// The rows after a path, its score, and how many of its moves changed the board.
#[pyfunction]
pub fn follow(
    grid: &Bound<'_, PyAny>,
    path: &Bound<'_, PyAny>,
) -> PyResult<(Vec<Vec<u64>>, u128, u64)> {
    let py = grid.py();
    let (mut board, path) = (board::board(grid, false)?, board::path(path)?);
    let progress = py.detach(|| board.follow(&path)).map_err(value_error)?;
    Ok((board.to_rows(), progress.score.points(), progress.moves))
}

/// A board of exponents as an aligned table of its tiles.
#[pyfunction]
pub fn board_table(exponents: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(board::board(exponents, true)?.to_string())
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
    exponents: bool,
    player: &str,
    depth: Option<&Bound<'_, PyAny>>,
    chances: bool,
) -> PyResult<Hint> {
    let game = Game::from_board(board::board(grid, exponents)?, Seed::fresh());
    let kind: PlayerKind = player.parse().map_err(value_error)?;
    let depth = depth.map(|depth| integer("depth", depth, 1..=Depth::MAX.get())).transpose()?;
    let depth = depth.map(Depth::new).transpose().map_err(value_error)?;
    Ok(grid.py().detach(|| {
        let advice = kind.build(depth).advise(&game);
        Hint {
            name: advice.best().map(Direction::name),
            action: advice.best().map(|direction| direction as u8),
            values: by_move(advice.values()),
            explanation: advice.explain(game.board(), Base::TWO),
            chances: chances.then(|| by_move(Chances::of(game.board()).iter())),
        }
    }))
}
