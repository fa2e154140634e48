//! How large a board and a path may be.

/// The longest side of a board.
pub const MAX_SIDE: usize = 256;
/// The most work that one path may ask for: its moves times the board's cells.
pub const MAX_PATH_WORK: u64 = 10_000_000_000;
