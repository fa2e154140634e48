#![doc = include_str!("../README.md")]

mod action;
mod autoplay;
mod error;
mod folder;
mod hint;
mod keys;
mod review;
mod session;
mod speed;
mod start;
mod storage;
mod summary;
mod view;
mod worker;

pub use action::Action;
pub use error::OpenError;
pub use folder::{Folder, SavedGame};
pub use keys::Key;
pub use review::ReviewView;
pub use session::Session;
pub use speed::Speed;
pub use start::Start;
pub use summary::GameSummary;
pub use view::{LastMove, Mode, View};
