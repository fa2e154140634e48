#![doc = include_str!("../README.md")]

mod base;
pub mod batch;
mod board;
mod board4;
mod cases;
mod directions;
mod error;
pub mod forms;
mod game;
mod imported_score;
mod limits;
mod motion;
mod path;
mod puzzle;
pub mod record;
mod score;
mod slide;
mod spawn;
mod tile;
mod trace;

pub use base::{Base, BaseError};
pub use board::{Board, Progress};
pub use board4::{Board4, Followed};
pub use cases::test_cases;
pub use directions::Directions;
pub use error::{BoardError, MoveError};
pub use game::Game;
pub use gridworks_grid::{Direction, Grid, GridError, Orientation, Point, Size};
pub use gridworks_text::{Excerpt, Located, Position, ReadError};
pub use limits::{MAX_PATH_WORK, MAX_SIDE};
pub use motion::Motion;
pub use path::Path;
pub use puzzle::{PuzzleError, game2048};
pub use score::Score;
pub use spawn::{Seed, Spawn};
pub use tile::Tile;
