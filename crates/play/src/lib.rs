#![doc = include_str!("../README.md")]

mod action;
pub mod api;
mod best_scores;
mod error;
mod hint;
mod host;
mod job;
mod keys;
mod request;
mod review;
mod session;
mod speed;
mod start;
mod summary;
mod thinker;
mod view;

pub use action::Action;
pub use best_scores::{BestScores, BestScoresError};
pub use error::OpenError;
pub use hint::{Chances, Goal, Hint, Plan};
pub use host::{Folder, Host, SavedGame, Unsaved};
pub use job::{Answer, Job, Lane};
pub use keys::Key;
pub use request::{Request, SaveState};
pub use review::{Mistake, Review, ReviewView};
pub use session::Session;
pub use speed::Speed;
pub use start::Start;
pub use summary::GameSummary;
pub use thinker::Thinker;
pub use view::{LastMove, Mode, View};
