//! What the static site's pages call, compiled to WebAssembly.

mod display;
mod game;
