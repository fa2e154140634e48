use std::str::FromStr;

use crate::{Board, BoardError, MoveError, Path};

/// Why [`game2048`] gave no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The rows are not a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The text is not a path.
    #[error(transparent)]
    Path(<Path as FromStr>::Err),
    /// A move passed a limit.
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// The rows after a path of moves, with no spawns. An empty cell is 0.
/// ```
/// let rows = gridworks_game2048::game2048(&[[0, 0, 2, 4], [2, 2, 4, 8]], "RR")?;
/// assert_eq!(rows, [[0, 0, 2, 4], [0, 0, 8, 8]]);
/// # Ok::<(), gridworks_game2048::PuzzleError>(())
/// ```
/// # Errors
/// If the rows are not a board, the text is not a path, or a move passes a limit.
pub fn game2048<Row: AsRef<[u64]>>(rows: &[Row], path: &str) -> Result<Vec<Vec<u64>>, PuzzleError> {
    let mut board = Board::from_rows(rows)?;
    board.follow(&path.parse::<Path>().map_err(PuzzleError::Path)?)?;
    Ok(board.to_rows())
}
