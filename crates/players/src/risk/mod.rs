//! The default player's risk of losing on 4x4: learned from its games, and sharpened by a search.

mod features;
mod logit;
mod lookahead;
mod network;
#[cfg(feature = "make-book")]
mod train;

pub(crate) use lookahead::{risk_after_spawn, risks};
pub(crate) use network::risk;
#[cfg(feature = "make-book")]
pub use train::learn_risk;
