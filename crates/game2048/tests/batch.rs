//! Holds the vector lanes to a lone game, on every size and each set of vectors.

mod common;

use common::plain_slide;
use gridworks_game2048::{
    Board, Board4, Direction, Game, Seed, Size, Tile,
    batch::{self, Batch, BatchError, Ending, MAX_SIDE, Rollouts, VectorWidth},
};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

const FOUR: Size = Size::of::<4, 4>();

fn sizes() -> impl Iterator<Item = Size> {
    let row = |height| (1..=MAX_SIDE).map(move |width| Size::new(width, height).unwrap());
    (1..=MAX_SIDE).flat_map(row)
}

/// Runs a property on each size, with more cases for 4x4, which is compiled apart.
fn on_every_size<S: Strategy>(strategy: impl Fn(Size) -> S, test: impl Fn(Size, S::Value)) {
    let mut runner = TestRunner::new(common::seeded(1));
    for size in sizes().chain([FOUR; 12]) {
        test(size, strategy(size).new_tree(&mut runner).unwrap().current());
    }
}

/// Small tiles, those at the edges of the rewards' bands, and the largest that fit.
fn board(size: Size) -> impl Strategy<Value = Board> {
    common::board_of(size, prop_oneof![Just(1), 2..17u8, Just(22)])
}

fn alone(size: Size, seed: Seed, start: Option<&Board>) -> Game {
    match start {
        Some(board) => Game::from_board(board.clone(), seed),
        None => Game::new(size, seed).unwrap(),
    }
}

fn exponents(board: &Board) -> Vec<u8> {
    board.grid().iter().map(|cell| cell.map_or(0, Tile::exponent)).collect()
}

fn assert_same(batch: &Batch<Board>, games: &[Game]) {
    assert!(batch.boards().eq(games.iter().map(|game| game.board().clone())));
    for (slot, (game, over)) in games.iter().zip(batch.over()).enumerate() {
        assert_eq!(batch.legal_moves()[slot], game.board().legal_moves(), "{:?}", game.board());
        assert_eq!(batch.standing(slot), Some(Ending::from(game)));
        assert_eq!(over, game.board().is_over());
    }
}

fn assert_writes(batch: &Batch<Board>) {
    let boards: Vec<u8> = batch.boards().flat_map(|board| exponents(&board)).collect();
    let mut written = vec![9; boards.len()];
    batch.write_exponents(&mut written).unwrap();
    assert_eq!(written, boards);

    let slides = batch.boards().flat_map(|board| Direction::ALL.map(|to| plain_slide(&board, to)));
    let (slid, points): (Vec<_>, Vec<_>) = slides.map(|(it, won)| (exponents(&it), won)).unzip();
    let blank = (vec![9; 4 * boards.len()], vec![9; points.len()]);
    let (mut own, mut loose) = (blank.clone(), blank);
    batch.write_afterstates(&mut own.0, &mut own.1).unwrap();
    batch::afterstates(batch.size(), &boards, &mut loose.0, &mut loose.1).unwrap();
    assert_eq!(own, (slid.concat(), points));
    assert_eq!(loose, own);
}

#[test]
fn every_width_steps_as_a_lone_game_does() {
    let strategy = |size| {
        let starts = prop::collection::vec(prop::option::weighted(0.8, board(size)), 60..80);
        let turns = prop::collection::vec((0..4usize, 1..7usize, any::<bool>()), 8);
        (any::<u64>(), starts, turns)
    };
    on_every_size(strategy, |size, (run, starts, turns)| {
        let first = u64::from(u32::MAX) - 30;
        let numbers = first..first + starts.len() as u64;
        let mut batch = Batch::with_size(size, run, numbers.clone()).unwrap();
        let mut games = Vec::new();
        for ((slot, start), game) in starts.into_iter().enumerate().zip(numbers) {
            games.push(alone(size, Seed { run, game }, start.as_ref()));
            if start.is_some() {
                batch.reset(slot, game, start).unwrap();
            }
        }
        let widths = VectorWidth::available().into_iter();
        let mut batches: Vec<_> = widths.map(|width| batch.clone().with_width(width)).collect();
        batches.iter().for_each(assert_writes);
        for (offset, stride, apart) in turns {
            let directions: Vec<_> =
                (0..games.len()).map(|slot| Direction::ALL[(offset + slot / stride) % 4]).collect();
            let (slid, rewards): (Vec<_>, Vec<_>) =
                games.iter().zip(&directions).map(|(it, &to)| plain_slide(it.board(), to)).unzip();
            games.iter_mut().zip(&directions).for_each(|(game, &to)| _ = game.play(to).unwrap());
            for batch in &mut batches {
                if apart {
                    batch.slide(&directions).unwrap();
                    assert!(batch.boards().eq(slid.iter().cloned()));
                    batch.spawn();
                } else {
                    batch.step(&directions).unwrap();
                }
                assert_eq!(batch.rewards(), rewards);
                assert_same(batch, &games);
            }
        }
    });
}

#[test]
fn every_width_plays_the_random_games_of_a_lone_game() {
    let strategy = |size: Size| {
        // Whole games on the larger boards are too long for a test.
        let longest = if size.area() <= 25 { None } else { Some(400) };
        let max_moves = prop_oneof![Just(longest), (0..130u64).prop_map(Some)];
        (any::<u64>(), prop::option::of(board(size)), max_moves)
    };
    on_every_size(strategy, |size, (run, start, max_moves)| {
        let play_alone = |game| {
            let mut game = alone(size, Seed { run, game }, start.as_ref());
            while let Some(to) = game.random_move().filter(|_| Some(game.moves()) != max_moves) {
                game.play(to).unwrap();
            }
            Ending::from(&game)
        };
        let expected: Vec<Ending> = (5..155).map(play_alone).collect();
        for width in VectorWidth::available() {
            let rollouts = Rollouts::new(run).with_max_moves(max_moves.unwrap_or(u64::MAX));
            let rollouts = match &start {
                Some(board) => rollouts.with_board(board),
                None => rollouts.with_size(size),
            };
            let mut endings = Vec::new();
            rollouts.unwrap().with_width(width).play(5..155, |ending| endings.push(ending));
            endings.sort_by_key(|ending| ending.game);
            assert_eq!(endings, expected, "{size} on {width}");
        }
    });
}

#[test]
fn rollouts_can_be_cut_short_at_once_or_stopped() {
    let (rollouts, mut endings) = (Rollouts::new(1).with_size(Size::of::<8, 8>()).unwrap(), vec![]);
    let mut asked = 0..;
    rollouts.play_until(0..100, |ending| endings.push(ending), || asked.next() == Some(9));
    assert_eq!(endings, []);
    rollouts.with_max_moves(0).play(0..100, |ending| endings.push(ending));
    assert!(endings.iter().map(|it| (it.game, it.moves)).eq((0..100).map(|game| (game, 0))));
}

#[test]
fn a_full_board_of_any_one_tile_scores_in_full() {
    for (width, exponent) in
        (1..=25).flat_map(|it| VectorWidth::available().into_iter().zip([it; 9]))
    {
        let mut batch = Batch::with_size(Size::of::<8, 8>(), 1, 0..1).unwrap().with_width(width);
        batch.set_exponents(&[0], &[exponent; 64]).unwrap();
        batch.step(&[Direction::Down]).unwrap();
        assert_eq!(batch.rewards(), [64 << exponent]);
        assert_eq!(batch.standing(0).unwrap().score, 64 << exponent);
    }
}

#[test]
fn a_batch_of_packed_boards_is_the_same_batch() {
    let (mut packed, mut plain) =
        (Batch::new(3, 0..70).unwrap(), Batch::with_size(FOUR, 3, 0..70).unwrap());
    let large = Board4::from_exponents([27; 16]).unwrap();
    packed.reset(69, 5, Some(large)).unwrap();
    plain.reset(69, 5, Some(large.into())).unwrap();
    packed.step(&[Direction::Up; 70]).unwrap();
    plain.step(&[Direction::Up; 70]).unwrap();
    assert!(packed.boards().map(Board::from).eq(plain.boards()));
    assert_eq!([69, 70].map(|slot| packed.board(slot).map(Board::from)), [plain.board(69), None]);

    let (mut boards, mut slid, mut rewards) = ([[0; 16]; 70], [[[0; 16]; 4]; 70], [[0; 4]; 70]);
    packed.write_exponents(&mut boards).unwrap();
    packed.write_afterstates(&mut slid, &mut rewards).unwrap();
    for (slot, board) in plain.boards().enumerate() {
        assert_eq!(boards[slot][..], exponents(&board));
        let (left, points) = plain_slide(&board, Direction::Left);
        assert_eq!((&slid[slot][0][..], rewards[slot][0]), (&exponents(&left)[..], points));
    }
}

#[test]
fn finished_games_wait_and_then_restart_with_the_next_numbers() {
    let start = |numbers: std::ops::Range<u64>| -> Vec<Game> {
        numbers.map(|game| alone(FOUR, Seed { run: 3, game }, None)).collect()
    };
    let (mut batch, mut games) = (Batch::with_size(FOUR, 3, 10..15).unwrap(), start(10..15));
    for direction in Direction::ALL.into_iter().cycle().take(2000) {
        batch.step(&[direction; 5]).unwrap();
        games.iter_mut().for_each(|game| _ = game.play(direction).unwrap());
    }
    assert_same(&batch, &games);
    let mut ended = Vec::new();
    batch.reset_finished(|slot, ending| ended.push((slot, ending)));
    assert!(ended.into_iter().eq(games.iter().map(Ending::from).enumerate()));
    assert_same(&batch, &start(15..20));
}

#[test]
fn chosen_slots_restart_with_the_next_numbers() {
    let (size, firsts) = (Size::of::<5, 3>(), [0, 60, (1 << 32) - 9, 1 << 63]);
    for (width, first) in VectorWidth::available().into_iter().cycle().zip(firsts) {
        let game = |number| alone(size, Seed { run: 3, game: first + number }, None);
        let mut batch = Batch::with_size(size, 3, first..first + 3).unwrap().with_width(width);
        batch.step(&[Direction::Up; 3]).unwrap();
        for round in 1..50 {
            batch.reset_slots(&[2, 0, 1]).unwrap();
            assert_same(&batch, &[1, 2, 0].map(|turn| game(3 * round + turn)));
            assert_eq!(batch.rewards(), [0; 3]);
        }
    }
}

#[test]
fn a_board_that_is_set_again_starts_another_game() {
    let start: Board = "2 2 .\n. . 4".parse().unwrap();
    let game = |game| Game::from_board(start.clone(), Seed { run: 3, game });
    let mut batch = Batch::with_size(start.size(), 3, 0..2).unwrap();
    batch.set_exponents(&[0, 1], &exponents(&start).repeat(2)).unwrap();
    let mut games = [game(0), game(1)];
    assert_same(&batch, &games);

    batch.step(&[Direction::Left; 2]).unwrap();
    batch.set_exponents(&[0], &exponents(&start)).unwrap();
    assert_eq!(batch.rewards(), [0, 4]);
    games[0] = game(2);
    games[1].play(Direction::Left).unwrap();
    batch.step(&[Direction::Right; 2]).unwrap();
    games.iter_mut().for_each(|game| _ = game.play(Direction::Right).unwrap());
    assert_same(&batch, &games);
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let mut game = alone(FOUR, Seed { run: 3, game: 8 }, None);
    Direction::ALL.into_iter().cycle().take(40).for_each(|to| _ = game.play(to).unwrap());
    let (mut batch, so_far) = (Batch::with_size(FOUR, 3, 0..1).unwrap(), Ending::from(&game));
    batch.resume(0, 8, game.board().clone(), so_far.moves, so_far.score as u64).unwrap();
    for direction in Direction::ALL.into_iter().cycle().take(40) {
        assert_same(&batch, std::slice::from_ref(&game));
        batch.step(&[direction]).unwrap();
        game.play(direction).unwrap();
    }
    batch.reset_slots(&[0]).unwrap();
    assert_eq!(batch.standing(0).unwrap().game, 9);
}

#[test]
fn what_does_not_fit_a_lane_is_refused() {
    let (size, pair) = (Size::of::<9, 1>(), Size::of::<2, 1>());
    assert_eq!(Batch::with_size(size, 1, 0..1).err(), Some(BatchError::TooLarge { size }));
    assert_eq!(Rollouts::new(1).with_size(size).err(), Some(BatchError::TooLarge { size }));
    assert_eq!(batch::afterstates(size, &[], &mut [], &mut []), Err(BatchError::TooLarge { size }));

    let mut batch = Batch::with_size(pair, 1, 0..2).unwrap();
    let before: Vec<Board> = batch.boards().collect();
    for boards in [[1, 1, 31, 1], [31, 0, 32, 0], [1, 1, 255, 255]] {
        let error = Err(BatchError::TilesTooLarge { index: 1 });
        assert_eq!(batch.set_exponents(&[0, 1], &boards), error);
        assert_eq!(batch::afterstates(pair, &boards, &mut [0; 16], &mut [0; 8]), error);
    }
    for (rows, error) in [
        (&[1, 2][..], BatchError::TileTooSmall),
        (&[1 << 32, 0], BatchError::TilesTooLarge { index: 0 }),
    ] {
        let board = Board::from_rows(&[rows]).unwrap();
        assert_eq!(Rollouts::new(1).with_board(&board).err().as_ref(), Some(&error));
        assert_eq!(batch.reset(0, 0, Some(board)), Err(error));
    }
    let wrong_size = Err(BatchError::WrongSize { expected: pair, found: FOUR });
    assert_eq!(batch.reset(0, 0, Board::empty(FOUR).ok()), wrong_size);
    assert!(batch.boards().eq(before));

    batch.set_exponents(&[1], &[30, 30]).unwrap();
    batch.step(&[Direction::Left; 2]).unwrap();
    assert_eq!(batch.rewards()[1], 1 << 31);
}

#[test]
fn a_batch_refuses_misuse() {
    let mut batch = Batch::new(1, 0..3).unwrap();
    let up = [Direction::Up; 3];
    let wrong_length = |each, found| Err(BatchError::WrongLength { games: 3, each, found });
    assert_eq!(batch.step(&up[1..]), wrong_length(1, 2));
    assert_eq!(batch.write_exponents(&mut []), wrong_length(1, 0));
    assert_eq!(batch.write_afterstates(&mut [], &mut [[0; 4]; 3]), wrong_length(1, 0));
    assert_eq!(batch.write_afterstates(&mut [[[0; 16]; 4]; 3], &mut []), wrong_length(1, 0));
    assert_eq!(batch.set_exponents(&[0, 1, 2], &[0; 47]), wrong_length(16, 47));
    assert_eq!(batch::afterstates(FOUR, &[0; 49], &mut [], &mut []), wrong_length(16, 49));
    assert_eq!(batch::afterstates(FOUR, &[0; 48], &mut [], &mut [0; 12]), wrong_length(64, 0));
    let no_slot = Err(BatchError::NoSuchSlot { slot: 3, games: 3 });
    assert_eq!(batch.reset(3, 0, None), no_slot);
    assert_eq!(batch.reset_slots(&[0, 3]), no_slot);
    assert_eq!(batch.set_exponents(&[3], &[0; 16]), no_slot);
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
