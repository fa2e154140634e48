//! Holds the packed board and the vector lanes to the plain rule.

mod common;

use gridworks_game2048::{
    Board, Board4, Direction, Game, Seed, Size,
    batch::{Batch, BatchError, Ending, Rollouts, VectorWidth},
};
use proptest::prelude::*;

/// A move worked out from [`Board::motions`], which never takes the fast path.
fn plain_slide(board: &Board, direction: Direction) -> (Board, u32) {
    let (mut slid, mut points) = (Board::empty(board.size()).unwrap(), 0);
    for motion in board.motions(direction) {
        let tile = if motion.merges { motion.tile.doubled() } else { Some(motion.tile) };
        slid.set(motion.to, tile).unwrap();
        points += u32::from(motion.merges) * motion.tile.value() as u32;
    }
    (slid, points)
}

fn packed(board: &Board) -> Board4 {
    board.try_into().unwrap()
}

#[test]
fn every_row_of_the_table_is_the_plain_rule() {
    for row in 0..=u16::MAX {
        let board = Board4::from_nibbles(u64::from(row) << (16 * (row % 4)));
        for direction in [Direction::Left, Direction::Right] {
            let (slid, points) = board.slide(direction);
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
    for unfit in ["2 2/2 2", "1 . . ./. . . ./. . . ./. . . ."] {
        assert!(Board4::try_from(&unfit.parse::<Board>().unwrap()).is_err());
    }
    assert_eq!(Board4::from_nibbles(0x10).spawns_at(1), None);
    assert_eq!(Board4::from_nibbles(0x10).spawns_at(16), None);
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
        let slid = board.legal_moves().iter().map(|direction| board.slide(direction).0);
        slid.flat_map(|it| it.empty_cells().flat_map(move |cell| it.spawns_at(cell).unwrap()))
            .collect()
    });
    assert_eq!(fast, plain);
    assert!(plain > 5_000, "{plain}");
}

fn alone(seed: Seed, start: Option<&Board>) -> Game {
    match start {
        Some(board) => Game::from_board(board.clone(), seed),
        None => Game::new(Size::of::<4, 4>(), seed).unwrap(),
    }
}

fn assert_same(batch: &Batch, games: &[Game]) {
    let mut exponents = vec![[0; 16]; games.len()];
    batch.write_exponents(&mut exponents).unwrap();
    let (mut slid, mut rewards) = (vec![[[9; 16]; 4]; games.len()], vec![[9; 4]; games.len()]);
    batch.write_afterstates(&mut slid, &mut rewards).unwrap();
    assert!(batch.boards().eq(games.iter().map(|game| packed(game.board()))));
    for (slot, (game, over)) in games.iter().zip(batch.over()).enumerate() {
        assert_eq!(batch.board(slot), Some(packed(game.board())));
        assert_eq!(exponents[slot], packed(game.board()).exponents());
        assert_eq!(batch.legal_moves()[slot], game.board().legal_moves());
        assert_eq!(batch.standing(slot), Some(Ending::from(game)));
        assert_eq!(over, game.board().is_over());
        let plain = Direction::ALL.map(|direction| plain_slide(game.board(), direction));
        assert_eq!(rewards[slot], plain.each_ref().map(|(_, points)| *points));
        assert_eq!(slid[slot], plain.map(|(board, _)| packed(&board).exponents()));
    }
}

#[test]
fn finished_games_wait_and_then_restart_with_the_next_numbers() {
    let (mut batch, mut ended) = (Batch::new(3, 10..15).unwrap(), Vec::new());
    let mut games: Vec<Game> = (10..15).map(|game| alone(Seed { run: 3, game }, None)).collect();
    for direction in Direction::ALL.into_iter().cycle().take(2000) {
        batch.step(&[direction; 5]).unwrap();
        games.iter_mut().for_each(|game| _ = game.play(direction).unwrap());
    }
    assert_same(&batch, &games);
    batch.reset_finished(|slot, ending| ended.push((slot, ending)));
    assert!(ended.into_iter().eq(games.iter().map(Ending::from).enumerate()));
    assert_same(
        &batch,
        &(15..20).map(|game| alone(Seed { run: 3, game }, None)).collect::<Vec<_>>(),
    );
}

#[test]
fn chosen_slots_restart_with_the_next_numbers() {
    for (width, first) in VectorWidth::available().into_iter().zip([0, 60, (1 << 32) - 9, 1 << 63])
    {
        let game = |number| alone(Seed { run: 3, game: first + number }, None);
        let mut batch = Batch::new(3, first..first + 3).unwrap().with_width(width);
        batch.step(&[Direction::Up; 3]).unwrap();
        for round in 1..50 {
            batch.reset_slots(&[2, 0, 1]).unwrap();
            assert_same(&batch, &[1, 2, 0].map(|turn| game(3 * round + turn)));
            assert_eq!(batch.rewards(), [0; 3]);
        }
    }
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let mut game = alone(Seed { run: 3, game: 8 }, None);
    Direction::ALL.into_iter().cycle().take(40).for_each(|to| _ = game.play(to).unwrap());
    let (mut batch, so_far) = (Batch::new(3, 0..1).unwrap(), Ending::from(&game));
    batch.resume(0, 8, packed(game.board()), so_far.moves, so_far.score as u64).unwrap();
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        assert_same(&batch, std::slice::from_ref(&game));
        batch.step(&[direction]).unwrap();
        game.play(direction).unwrap();
    }
    batch.reset_slots(&[0]).unwrap();
    assert_eq!(batch.standing(0).unwrap().game, 9);
}

#[test]
fn a_batch_refuses_misuse() {
    let mut batch = Batch::new(1, 0..3).unwrap();
    let up = [Direction::Up; 3];
    assert_eq!(batch.step(&up[1..]), Err(BatchError::WrongLength { games: 3, found: 2 }));
    assert_eq!(batch.write_exponents(&mut []), Err(BatchError::WrongLength { games: 3, found: 0 }));
    let too_few = Err(BatchError::WrongLength { games: 3, found: 0 });
    assert_eq!(batch.write_afterstates(&mut [], &mut [[0; 4]; 3]), too_few);
    assert_eq!(batch.write_afterstates(&mut [[[0; 16]; 4]; 3], &mut []), too_few);
    assert_eq!(batch.reset(3, 0, None), Err(BatchError::NoSuchSlot { slot: 3, games: 3 }));
    assert_eq!(batch.reset_slots(&[0, 3]), Err(BatchError::NoSuchSlot { slot: 3, games: 3 }));
    for (moves, score) in [((1 << 31) + 1, 0), (0, u64::MAX)] {
        let resumed = batch.resume(0, 9, Board4::default(), moves, score);
        assert_eq!(resumed, Err(BatchError::ProgressTooLarge));
    }
    assert_eq!(batch.standing(0).unwrap().game, 0);
    assert_eq!((batch.len(), batch.is_empty(), batch.board(3)), (3, false, None));
    assert_eq!(Batch::new(1, 0..Batch::MAX_GAMES as u64 + 1).err(), Some(BatchError::TooManyGames));
    batch.slide(&up).unwrap();
    assert_eq!(batch.step(&up), Err(BatchError::SpawnOwed));
    assert_eq!(Batch::new(1, 0..0).unwrap().step(&[]), Ok(()));
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_packed_board_equals_the_plain_one(start in common::packable_board(), path in common::path()) {
        let (mut plain, mut moves, mut points) = (start.clone(), 0, 0);
        for &direction in &path {
            let (slid, gained) = plain_slide(&plain, direction);
            prop_assert_eq!(packed(&plain).slide(direction), (packed(&slid), gained));
            moves += u64::from(slid != plain);
            (plain, points) = (slid, points + u64::from(gained));
        }
        let followed = packed(&start).follow(&path);
        prop_assert_eq!((followed.board, followed.moves, followed.points), (packed(&plain), moves, points));
        prop_assert!(packed(&plain).empty_cells().eq(plain.empty_cells().map(|at| 4 * at.y + at.x)));
        let transposed: Board = plain.grid().transposed().try_into().unwrap();
        prop_assert_eq!(packed(&plain).transposed(), packed(&transposed));
    }
}

proptest! {
    #![proptest_config(common::seeded(12))]

    #[test]
    fn every_width_steps_as_a_lone_game_does(
        run: u64,
        starts in prop::collection::vec(prop::option::of(common::packable_board()), 60..140),
        turns in prop::collection::vec((0..4usize, 1..7usize, any::<bool>()), 40),
    ) {
        let first = u64::from(u32::MAX) - 70;
        for width in VectorWidth::available() {
            let mut batch = Batch::new(run, first..first + starts.len() as u64).unwrap().with_width(width);
            let mut games = Vec::new();
            for ((slot, start), game) in starts.iter().enumerate().zip(first..) {
                if let Some(board) = start {
                    batch.reset(slot, game, Some(packed(board))).unwrap();
                }
                games.push(alone(Seed { run, game }, start.as_ref()));
            }
            for &(offset, stride, apart) in &turns {
                let directions: Vec<_> =
                    (0..games.len()).map(|slot| Direction::ALL[(offset + slot / stride) % 4]).collect();
                if apart { batch.slide(&directions) } else { batch.step(&directions) }.unwrap();
                for (slot, game) in games.iter_mut().enumerate() {
                    let (slid, reward) = packed(game.board()).slide(directions[slot]);
                    prop_assert_eq!(batch.rewards()[slot], reward);
                    prop_assert!(!apart || batch.board(slot) == Some(slid));
                    game.play(directions[slot]).unwrap();
                }
                batch.spawn();
                assert_same(&batch, &games);
            }
        }
    }

    #[test]
    fn every_width_plays_the_random_games_of_a_lone_game(
        run: u64,
        start in prop::option::of(common::packable_board()),
        max_moves in prop::option::of(prop_oneof![0..3u64, 90..130u64]),
    ) {
        let play_alone = |game| {
            let mut game = alone(Seed { run, game }, start.as_ref());
            while let Some(direction) = game.random_move().filter(|_| Some(game.moves()) != max_moves) {
                game.play(direction).unwrap();
            }
            Ending::from(&game)
        };
        let expected: Vec<Ending> = (5..155).map(play_alone).collect();
        for width in VectorWidth::available() {
            let mut rollouts = Rollouts::new(run).with_width(width);
            rollouts = start.as_ref().map_or(rollouts, |board| rollouts.with_board(packed(board)));
            rollouts = max_moves.map_or(rollouts, |limit| rollouts.with_max_moves(limit));
            let mut endings = Vec::new();
            rollouts.play(5..155, |ending| endings.push(ending));
            endings.sort_by_key(|ending| ending.game);
            prop_assert_eq!(&endings, &expected, "{}", width);
        }
    }
}
