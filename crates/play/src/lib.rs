#![doc = include_str!("../README.md")]

mod action;
mod bests;
mod error;
mod folder;
mod keys;
mod pilot;
mod save;
mod session;
mod speed;
mod start;
mod storage;
mod thinker;
mod view;

pub use action::Action;
pub use error::OpenError;
pub use folder::{Folder, SavedGame};
pub use keys::Key;
pub use session::Session;
pub use speed::Speed;
pub use start::Start;
pub use view::{LastMove, Mode, View};
