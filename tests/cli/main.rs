//! The real binary, end to end.

mod display;
mod display_errors;
#[cfg(feature = "full")]
mod display_write;
mod harness;
#[cfg(all(feature = "full", unix))]
mod play;
#[cfg(all(feature = "full", unix))]
mod play_terminal;
#[cfg(feature = "full")]
mod replay;
#[cfg(all(feature = "full", unix))]
mod serve;
