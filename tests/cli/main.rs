//! The real binary, end to end.

mod cases;
mod check2048;
mod command;
mod display;
mod display_errors;
#[cfg(feature = "full")]
mod display_write;
mod harness;
#[cfg(all(feature = "full", unix))]
mod job_control;
mod json_keys;
#[cfg(all(feature = "full", unix))]
mod play;
#[cfg(all(feature = "full", unix))]
mod play_terminal;
#[cfg(feature = "full")]
mod players;
mod readme_example;
#[cfg(all(feature = "full", unix))]
mod recording;
#[cfg(feature = "full")]
mod released_saves;
#[cfg(feature = "full")]
mod replay;
#[cfg(feature = "full")]
mod review;
mod run2048;
#[cfg(all(feature = "full", unix))]
mod serve;
mod snapshot_example;
