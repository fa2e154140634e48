//! The real binary, end to end.

mod display;
mod display_errors;
#[cfg(feature = "full")]
mod display_write;
mod harness;
