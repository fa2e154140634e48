//! Holds the packed board to the plain rule.

mod common;

use common::plain_slide;
use gridworks_game2048::{Board, Board4, Direction, Score};
use proptest::prelude::*;

fn packed(board: &Board) -> Board4 {
    board.try_into().unwrap()
}

#[test]
fn every_row_of_the_table_is_the_plain_rule() {
    for row in 0..=u16::MAX {
        let board = Board4::from_nibbles(u64::from(row) << (16 * (row % 4)));
        for direction in [Direction::Left, Direction::Right] {
            let mut slid = board;
            let points = slid.slide(direction);
            assert_eq!((slid.into(), points), plain_slide(&board.into(), direction));
        }
    }
}

#[test]
fn the_packed_board_admits_only_what_cannot_overflow() {
    assert!(Board4::from_exponents([27; 16]).is_ok());
    let mut cells = [0; 16];
    cells[5] = 31;
    assert_eq!(Board4::from_exponents(cells).unwrap().to_nibbles(), None);
    cells[6] = 1;
    assert!(Board4::from_exponents(cells).is_err());
    assert!(Board4::from_exponents([255; 16]).is_err());
    for unfit in [Board::from_rows(&[[2; 2]; 2]), Board::from_rows(&[[1; 4]; 4])] {
        assert!(Board4::try_from(&unfit.unwrap()).is_err());
    }
    assert_eq!(Board4::from_nibbles(0x10).spawns_at((1, 0).into()), None);
    assert_eq!(Board4::from_nibbles(0x10).spawns_at((4, 0).into()), None);
}

/// Counts the ways to make `depth` moves, each with a spawn.
fn count_paths<B>(board: &B, depth: u32, successors: &impl Fn(&B) -> Vec<B>) -> u64 {
    let next = |board| count_paths(board, depth - 1, successors);
    if depth == 0 { 1 } else { successors(board).iter().map(next).sum() }
}

#[test]
fn both_boards_count_the_same_paths() {
    let start: Board = "32768 32768 4 ./8 16 4 2/2 . 64 8/4 2 128 2".parse().unwrap();
    let plain = count_paths(&start, 3, &|board: &Board| {
        let slid = Direction::ALL.map(|direction| plain_slide(board, direction).0);
        let spawned = |slid: &Board| -> Vec<Board> {
            let with = |(spawn, _): (gridworks_game2048::Spawn, f64)| {
                let mut board = slid.clone();
                board.set(spawn.point, Some(spawn.tile)).unwrap();
                board
            };
            slid.spawns().map(with).collect()
        };
        slid.iter().filter(|slid| *slid != board).flat_map(spawned).collect()
    });
    let fast = count_paths(&packed(&start), 3, &|board: &Board4| {
        let slid = board.legal_moves().iter().map(|direction| board.slid(direction));
        slid.flat_map(|it| it.empty_cells().flat_map(move |cell| it.spawns_at(cell).unwrap()))
            .collect()
    });
    assert_eq!(fast, plain);
    assert!(plain > 5_000, "{plain}");
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_packed_board_equals_the_plain_one(start in common::packable_board(), path in common::path()) {
        let (mut plain, mut moves, mut points) = (start.clone(), 0, 0);
        for &direction in &path {
            let (slid, gained) = plain_slide(&plain, direction);
            let mut fast = packed(&plain);
            prop_assert_eq!((fast.slide(direction), fast), (gained, packed(&slid)));
            moves += u64::from(slid != plain);
            (plain, points) = (slid, points + u128::from(gained));
        }
        let mut fast = packed(&start);
        let progress = fast.follow(&path);
        prop_assert_eq!((fast, progress.moves, progress.score.points()), (packed(&plain), moves, points));
        prop_assert!(fast.empty_cells().eq(plain.empty_cells()));
        // A board counts its merges as it makes them, and a packed one works them out afterwards.
        let (mut board, mut score) = (start.clone(), Score::default());
        path.iter().for_each(|&direction| score += &board.slide(direction).unwrap().score);
        prop_assert_eq!(&progress.score, &score);
        prop_assert_eq!(start.clone().follow(&path), Ok(progress));
        let transposed: Board = plain.grid().transposed().try_into().unwrap();
        prop_assert_eq!(packed(&plain).transposed(), packed(&transposed));
    }
}
