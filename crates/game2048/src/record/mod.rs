//! The record of a game: a log that is only appended to, from which every step can be had again.
//!
//! A record is JSON Lines: a header with the start, then one [`Event`] a line. A [`Writer`] makes
//! one. [`read`] checks one against the rules and gives its [`History`]; it reads 2048verse's
//! `.vrs` replays too.
//! ```
//! use gridworks_game2048::record::{self, Event, Writer};
//! use gridworks_game2048::{Game, Size};
//!
//! let (mut game, mut bytes) = (Game::new(Size::new(4, 4)?, 7)?, Vec::new());
//! let mut writer = Writer::new(&mut bytes, &game)?;
//! while let Some(direction) = game.random_move() {
//!     if let Some(spawn) = game.play(direction)? {
//!         writer.append(Event::Move { direction, spawn })?;
//!     }
//! }
//! assert_eq!(record::read(bytes.as_slice())?.history.game(), &game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
mod error;
mod event;
mod game_cache;
mod header;
mod history;
mod read;
mod step;
mod version;
mod vrs;
mod write;

pub use contents::{Record, Torn};
pub use error::{RecordError, RecordErrorKind};
pub use event::{Aid, Event};
pub use history::History;
pub use read::read;
pub use write::Writer;
