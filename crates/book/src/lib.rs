#![doc = include_str!("../README.md")]
#![no_std]

/// The packed moves of the endgame that makes 512. The format is private to `gridworks-players`.
pub static MAKE_512: &[u8] = include_bytes!("../data/book-512.bin");
