#![doc = include_str!("../README.md")]

mod animation;
mod draw;
mod input;
mod palette;
mod run;
mod screen;
mod takeover;

pub use palette::Colours;
pub use run::run;
pub use screen::Screen;
