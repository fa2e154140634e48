#![doc = include_str!("../README.md")]
#![no_std]

/// The 4x4 endgame that makes 512.
pub static MAKE_512: &[u8] = include_bytes!("../data/book-512.bin");
/// The game on 2x2.
pub static BOARD_2X2: &[u8] = include_bytes!("../data/book-2x2.bin");
/// The game on 3x2.
pub static BOARD_3X2: &[u8] = include_bytes!("../data/book-3x2.bin");
/// The game on 4x2.
pub static BOARD_4X2: &[u8] = include_bytes!("../data/book-4x2.bin");
/// The game on 3x3.
pub static BOARD_3X3: &[u8] = include_bytes!("../data/book-3x3.bin");
