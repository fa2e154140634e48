//! The rules on boards of any size, with their right answers written out.

mod common;

use gridworks_game2048::{
    Base, Board, BoardError, Direction, Game, MAX_PATH_WORK, MAX_SIDE, MoveError, Path, Score,
    Size, Spawn, Tile,
};
use proptest::prelude::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The puzzle's function, as a user of the library writes it.
fn game2048(grid: &[[u64; 4]], path: &str) -> Vec<Vec<u64>> {
    let mut board = Board::from_rows(grid).unwrap();
    board.follow(&path.parse::<Path>().unwrap()).unwrap();
    board.to_rows()
}

#[test]
fn a_score_lists_only_the_tiles_that_merges_made() {
    let score = board("2 2 2 2 16 16").slide(Direction::Left).unwrap().score;
    assert!(score.merges().map(|(tile, count)| (tile.value(), count)).eq([(4, 2), (32, 1)]));
}

#[test]
fn the_puzzles_example() {
    let grid = [[0, 0, 0, 0], [0, 0, 2, 2], [0, 0, 2, 4], [2, 2, 4, 8]];
    assert_eq!(game2048(&grid, "RR"), [[0, 0, 0, 0], [0, 0, 0, 4], [0, 0, 2, 4], [0, 0, 8, 8]]);
}

#[test]
fn the_full_snake_collapses_to_131072() {
    let mut snake = board("4 4 8 16/256 128 64 32/512 1024 2048 4096/65536 32768 16384 8192");
    let progress = snake.follow(&"RRRDLLLDRRRDLLL".parse::<Path>().unwrap()).unwrap();
    assert_eq!((progress.moves, progress.score.points()), (15, 262_136));
    insta::assert_snapshot!(snake, @r"
         .      .      .      .
         .      .      .      .
         .      .      .      .
    131072      .      .      .
    ");
}

#[test]
fn pairs_merge_from_the_wall_and_only_once() {
    for (line, left, points) in [
        ([2, 2, 2, 0, 0], [4, 2, 0, 0, 0], 4),
        ([2, 2, 4, 0, 0], [4, 4, 0, 0, 0], 4),
        ([2, 0, 2, 2, 2], [4, 4, 0, 0, 0], 8),
        ([4, 2, 0, 0, 2], [4, 4, 0, 0, 0], 4),
        ([0, 1, 1, 8, 8], [2, 16, 0, 0, 0], 18),
    ] {
        let mut slid = Board::from_rows(&[line]).unwrap();
        assert_eq!(slid.slide(Direction::Left).unwrap().score.points(), points);
        assert_eq!(slid.to_rows(), [left], "{line:?}");
    }
}

#[test]
fn a_board_tells_its_state() {
    let state = |text| {
        let board = board(text);
        let flags = [board.is_full(), board.can_merge(), board.has_won(), board.is_over()];
        (board.legal_moves().to_string(), flags, board.empty_cells().count())
    };
    assert_eq!(state("2 4/4 2048"), (String::new(), [true, false, true, true], 0));
    assert_eq!(state("2 4/2 1024"), ("up, down".into(), [true, true, false, false], 0));
    assert_eq!(state("2 . 2/4 . ."), ("left, right, down".into(), [false, true, false, false], 3));
    assert_eq!(state(". ./. 2"), ("left, up".into(), [false, false, false, false], 3));
}

#[test]
fn a_merge_past_the_largest_tile_is_an_error_and_changes_nothing() {
    let half = Tile::MAX.value() / 2;
    let mut board = Board::from_rows(&[[half; 4]]).unwrap();
    let before = board.clone();
    let error = board.follow(&[Direction::Up, Direction::Left, Direction::Right]).unwrap_err();
    assert_eq!(error.to_string(), "move 3 (right) would make a tile past the limit of 2^52");
    assert_eq!(board, before);
    assert_eq!(board.slide(Direction::Left).unwrap().score.points(), 1 << 53);

    for side in 2..10 {
        let mut rows = vec![vec![2; side]; side];
        rows[side - 1] = vec![Tile::MAX.value(); side];
        let mut game = Game::from_board(Board::from_rows(&rows).unwrap(), 1);
        let before = game.clone();
        let error = MoveError::TileOverflow { number: 1, direction: Direction::Right };
        assert_eq!((game.play(Direction::Right), &game), (Err(error), &before));
        assert!(game.play(Direction::Down).is_ok());
    }
}

#[test]
fn a_long_path_can_be_stopped_and_otherwise_counts_all_its_moves() {
    let path: Path =
        [Direction::Left, Direction::Right].into_iter().cycle().take(100_000).collect();
    for start in ["2 2 . ./. . . ./. . . ./. . . .", "2 2 . . . . . . . . . . . . . ."].map(board) {
        let (mut board, mut game) = (start.clone(), Game::from_board(start.clone(), 1));
        assert_eq!(board.follow_until(&path, || true), Err(MoveError::Stopped));
        assert_eq!(game.follow_until(&path, || true), Err(MoveError::Stopped));
        assert_eq!((&board, game.board()), (&start, &start));

        let progress = board.follow_until(&path, || false).unwrap();
        assert_eq!((progress.moves, progress.score.points()), (100_000, 4));
        let mut by_moves = game.clone();
        path.iter().for_each(|&direction| _ = by_moves.play(direction).unwrap());
        game.follow_until(&path[..1], || true).unwrap();
        let progress = game.follow_until(&path[1..], || false).unwrap();
        assert_eq!(game, by_moves);
        assert_eq!(progress.moves + 1, game.moves());
        assert_eq!(progress.score.points() + 4, game.score().points());
    }
}

#[test]
fn one_move_can_score_past_64_bits() {
    let rows = vec![vec![Tile::MAX.value() / 2; MAX_SIDE]; MAX_SIDE];
    let progress = Board::from_rows(&rows).unwrap().slide(Direction::Up).unwrap();
    assert_eq!(progress.score.points(), 1 << 67);
}

#[test]
fn a_board_and_a_path_may_reach_their_limits_but_not_pass_them() {
    for size in [Size::new(MAX_SIDE + 1, 1).unwrap(), Size::new(1, MAX_SIDE + 1).unwrap()] {
        assert_eq!(Board::empty(size), Err(BoardError::TooLarge { size }));
    }
    assert!(matches!(Board::from_rows(&[[2, 6]]), Err(BoardError::NotATile { value: 6, .. })));

    // The first move overflows, which shows that the path was let in without running all of it.
    let mut board = Board::from_rows(&vec![vec![Tile::MAX.value(); 250]; 250]).unwrap();
    let path = vec![Direction::Left; (MAX_PATH_WORK / (250 * 250)) as usize + 1];
    assert!(matches!(board.follow(&path[1..]), Err(MoveError::TileOverflow { .. })));
    assert!(matches!(board.follow(&path), Err(MoveError::PathTooLong { .. })));
}

#[test]
fn a_base_rescores_the_whole_game() {
    let score = board("2 2 4 4 4 4").slide(Direction::Left).unwrap().score;
    let in_base = |base| Base::new(base).unwrap().score(&score);
    assert_eq!([2, 1, 10, -1, -2].map(in_base), ["20", "3", "2100", "-1", "-12"]);
    assert_eq!(Base::MAX.tile(Tile::MAX), format!("1{}", "0".repeat(52)));
    assert_eq!(Base::MAX.negated().tile(Tile::TWO), "-10");
    assert!([0, 11, -11].into_iter().all(|base| Base::new(base).is_err()));
}

#[test]
fn an_imported_score_recovers_its_merges_where_it_can() {
    let mut game = Game::new(Size::of::<4, 4>(), 5).unwrap();
    while let Some(direction) = game.random_move() {
        game.play(direction).unwrap();
        assert_eq!(&Score::imported(game.score().points() as u64, game.board()), game.score());
    }
    for impossible in [3, 1_000_001, u64::MAX] {
        assert_eq!(Score::imported(impossible, game.board()).points(), impossible.into());
    }
}

#[test]
fn resizing_keeps_the_bottom_left_and_refills_an_emptied_board() {
    let mut game = Game::from_board(board("2 4/. 8"), 1);
    assert_eq!(game.resize(Size::of::<3, 1>()), Ok(None));
    assert_eq!(game.board(), &board(". 8 ."));
    let spawn = game.resize(Size::of::<1, 1>()).unwrap().unwrap();
    assert_eq!(game.board().largest_tile(), Some(spawn.tile));
}

#[test]
fn a_replayed_move_must_be_possible() {
    let mut game = Game::from_board(board("2 2/. ."), 1);
    let spawn = |x, value| Spawn { point: (x, 0).into(), tile: Tile::from_value(value).unwrap() };
    for impossible in [spawn(0, 2), spawn(1, 8), spawn(2, 2)] {
        let result = game.replay(Direction::Left, impossible);
        assert!(matches!(result, Err(MoveError::ImpossibleSpawn { .. })));
    }
    assert!(matches!(game.replay(Direction::Up, spawn(1, 2)), Err(MoveError::NothingMoves { .. })));
    assert_eq!(game.play(Direction::Up), Ok(None));
    game.replay(Direction::Left, spawn(1, 4)).unwrap();
    assert_eq!((game.board(), game.moves(), game.score().points()), (&board("4 4/. ."), 1, 4));
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn a_move_keeps_the_sum_of_the_tiles(mut board in common::board(), path in common::path()) {
        let sum = |board: &Board| board.tiles().map(Tile::value).sum::<u64>();
        let before = sum(&board);
        board.follow(&path).unwrap();
        prop_assert_eq!(sum(&board), before);
    }

    #[test]
    fn motions_tell_what_a_move_does(board in common::board()) {
        for direction in Direction::ALL {
            let (mut drawn, mut points) = (Board::empty(board.size()).unwrap(), 0);
            for motion in board.motions(direction) {
                prop_assert_eq!(board.grid()[motion.from], Some(motion.tile));
                let tile = if motion.merges { motion.tile.doubled() } else { Some(motion.tile) };
                drawn.set(motion.to, tile).unwrap();
                points += u128::from(motion.merges) * u128::from(motion.tile.value());
            }
            let mut slid = board.clone();
            let progress = slid.slide(direction).unwrap();
            prop_assert_eq!(progress.score.points(), points);
            prop_assert_eq!(progress.moves == 1, slid != board);
            prop_assert_eq!(board.legal_moves().contains(direction), slid != board);
            prop_assert_eq!(drawn, slid);
        }
    }
}
