#![doc = include_str!("../README.md")]

mod animation;
mod draw;
mod input;
// It is public only for `gridworks display --animate`.
#[cfg(unix)]
#[doc(hidden)]
pub mod job_control;
mod palette;
mod run;
mod screen;
mod takeover;

pub use palette::Colours;
pub use run::run;
pub use screen::Screen;
