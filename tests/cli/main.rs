//! The real binary, end to end.

mod harness;
