//! Boards and paths for the property tests.
#![allow(dead_code, reason = "each test file uses its own part")]

use gridworks_game2048::{Board, Direction, Grid, Size, Tile};
use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Tiles near one exponent, so that they merge, and that exponent near each engine's edge.
pub fn board_of(size: Size, lowest: impl Strategy<Value = u8>) -> impl Strategy<Value = Board> {
    let cells = prop::collection::vec(prop::option::weighted(0.7, 0..4u8), size.area());
    (lowest, cells).prop_map(move |(lowest, cells)| {
        let tiles = cells.iter().map(|cell| cell.and_then(|it| Tile::from_exponent(lowest + it)));
        Grid::from_vec(size, tiles.collect()).unwrap().try_into().unwrap()
    })
}

pub fn board() -> impl Strategy<Value = Board> {
    let size = prop_oneof![
        Just((4, 4)),
        Just((16, 1)),
        (1..7usize, 1..7usize),
        (2..10usize).prop_map(|it| (it, it))
    ];
    let lowest = || prop_oneof![0..3u8, 8..16u8, 24..30u8, Just(42)];
    size.prop_flat_map(move |(width, height)| board_of(Size::new(width, height).unwrap(), lowest()))
}

pub fn packable_board() -> impl Strategy<Value = Board> {
    board_of(Size::of::<4, 4>(), prop_oneof![Just(1), 2..17u8, Just(24)])
}

pub fn path() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..30)
}

/// A move worked out from [`Board::motions`], which takes no fast path.
pub fn plain_slide(board: &Board, direction: Direction) -> (Board, u32) {
    let (mut slid, mut points) = (Board::empty(board.size()).unwrap(), 0);
    for motion in board.motions(direction) {
        let tile = if motion.merges { motion.tile.doubled() } else { Some(motion.tile) };
        slid.set(motion.to, tile).unwrap();
        points += u32::from(motion.merges) * motion.tile.value() as u32;
    }
    (slid, points)
}
