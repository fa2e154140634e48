//! The review of a game.

use std::ops::ControlFlow;

use gridworks_game2048::{
    Direction::{self, Down, Right, Up},
    Game, Size,
    record::{Event, History},
};
use gridworks_players::{Best, Chances, Player, Review, Verdict};

/// Both moves merge the 2s, but after down only a spawned 4 keeps the game alive.
const CRITICAL: &str = "2 4 16 4/2 16 128 8/8 64 16 2/4 8 4 16";

fn review(history: &History) -> Review {
    Review::of(history, |_| ControlFlow::Continue(())).unwrap()
}

fn starting_from(board: &str) -> History {
    History::new(Game::from_board(board.parse().unwrap(), 1))
}

fn play(history: &mut History, direction: Direction) {
    history.apply(history.moving(direction).unwrap().unwrap()).unwrap();
}

fn play_at_random(history: &mut History, moves: usize) {
    for _ in 0..moves {
        let Some(direction) = history.game().random_move() else { return };
        play(history, direction);
    }
}

/// The last ten moves of a random game.
fn ending(width: usize, height: usize, seed: u64) -> History {
    let mut whole = History::new(Game::new(Size::new(width, height).unwrap(), seed).unwrap());
    play_at_random(&mut whole, usize::MAX);
    let first = whole.step() - 10;
    let mut ending = History::new(whole.positions().nth(first).unwrap());
    (first..whole.step()).for_each(|step| ending.apply(whole.event(step).unwrap()).unwrap());
    ending
}

#[test]
fn a_blunder_is_found_with_the_chances_that_a_hint_gives() {
    let mut history = starting_from(CRITICAL);
    let board = history.game().board().clone();
    play(&mut history, Down);
    let (review, chances) = (review(&history), Chances::of(&board));
    let [mistake] = review.mistakes() else { panic!("{review:?}") };
    assert_eq!((mistake.number, mistake.step, &mistake.board), (1, 0, &board));
    assert_eq!((mistake.played, mistake.better), (Down, Up));
    assert!(mistake.chance_played < 0.15 && mistake.chance_better > 0.9, "{mistake:?}");
    assert_eq!(Some(mistake.chance_played), chances.get(Down));
    assert_eq!(Some(mistake.chance_better), chances.get(mistake.better));
}

#[test]
fn on_any_size_each_mistake_is_a_move_of_the_game_that_lost_15_points() {
    for (width, height) in [(3, 3), (4, 4), (4, 3), (5, 5)] {
        let history = ending(width, height, 0);
        let (review, games): (_, Vec<Game>) = (review(&history), history.positions().collect());
        assert_eq!(review.moves(), history.game().moves());
        assert!(!review.mistakes().is_empty(), "{width}x{height}");
        assert!(review.mistakes().is_sorted_by_key(|mistake| mistake.number));
        for mistake in review.mistakes() {
            let before = &games[mistake.step];
            assert_eq!((&mistake.board, mistake.number), (before.board(), before.moves() + 1));
            let Some(Event::Move { direction, .. }) = history.event(mistake.step) else { panic!() };
            assert_eq!(mistake.played, direction);
            assert!(mistake.chance_better - mistake.chance_played > 0.14, "{mistake:?}");
        }
    }
}

#[test]
fn the_same_game_gets_the_same_review_and_undone_moves_do_not_count() {
    let straight = ending(3, 3, 0);
    let mut winding = History::new(straight.start().clone());
    for step in 0..straight.step() {
        if let Some(detour) = winding.game().board().legal_moves().iter().last() {
            play(&mut winding, detour);
            winding.apply(Event::Undo(1)).unwrap();
        }
        winding.apply(straight.event(step).unwrap()).unwrap();
    }
    assert_eq!(review(&winding), review(&straight));
}

#[test]
fn a_resize_is_a_step_but_not_a_move() {
    let mut history = History::new(Game::new(Size::of::<5, 5>(), 3).unwrap());
    play_at_random(&mut history, 10);
    let size = Size::of::<3, 3>();
    let spawn = history.game().clone().resize(size).unwrap();
    history.apply(Event::Resize { size, spawn }).unwrap();
    play_at_random(&mut history, usize::MAX);
    let review = review(&history);
    let last = review.mistakes().last().unwrap();
    assert_eq!((last.board.size(), last.step as u64), (size, last.number));
}

#[test]
fn the_verdict_tells_a_mistake_from_bad_luck() {
    let mut blundered = starting_from("512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2");
    play(&mut blundered, Down);
    play_at_random(&mut blundered, usize::MAX);
    let blundered = review(&blundered);
    assert_eq!(blundered.verdict(), Verdict::Mistake);
    assert_eq!(blundered.blamed().map(|it| (it.number, it.better)), Some((1, Up)));

    // Either move leaves one gap, and no spawn there can merge.
    let mut doomed = starting_from("8 16/32 .");
    play(&mut doomed, Right);
    let doomed = review(&doomed);
    assert_eq!((doomed.verdict(), doomed.mistakes()), (Verdict::BadLuck, &[][..]));
    assert!(doomed.summary().ends_with("bad luck alone."), "{}", doomed.summary());

    let mut going = starting_from(CRITICAL);
    assert_eq!(review(&going).summary(), "There is no move to review.");
    play(&mut going, Up);
    assert_eq!(review(&going).verdict(), Verdict::Unfinished);
}

#[test]
fn progress_rises_to_one_and_can_stop_the_review() {
    let (history, mut seen) = (ending(3, 3, 0), Vec::new());
    Review::of(&history, |progress| {
        seen.push(progress.fraction());
        ControlFlow::Continue(())
    });
    assert!(seen.is_sorted() && seen.last() == Some(&1.0), "{seen:?}");
    let halfway = Review::of(&history, |progress| {
        if progress.fraction() > 0.5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(halfway, None);
}

#[test]
fn a_slip_that_is_blamed_is_named() {
    let reviews = (0..).map(|seed| review(&ending(4, 4, seed)));
    let slipped = reviews.take(100).find(|it| it.verdict() == Verdict::SmallSlips).unwrap();
    let slip = slipped.blamed().unwrap();
    assert!((5..15).contains(&slip.points_lost()), "{slip:?}");
    assert!(slipped.summary().contains(&format!("a slip at move {}", slip.number)));
}

#[test]
fn a_move_is_not_spared_because_the_default_player_makes_it() {
    let mut history = starting_from("2 2 128 8/4 16 256 2/16 128 4 512/4 2048 . 4096");
    let played = Best::default().advise(history.game()).best().unwrap();
    play(&mut history, played);
    let review = review(&history);
    let [mistake] = review.mistakes() else { panic!("{review:?}") };
    assert_eq!((mistake.played, mistake.better), (played, Down));
}

#[test]
fn accuracy_is_the_share_of_the_stake_that_was_kept() {
    let after = |direction| {
        let mut history = starting_from(CRITICAL);
        play(&mut history, direction);
        review(&history).accuracy()
    };
    assert_eq!([Up, Down].map(after), [Some(1.0), Some(0.0)]);
    assert_eq!(review(&starting_from(CRITICAL)).accuracy(), None);
    assert!((0.2..0.8).contains(&review(&ending(4, 4, 0)).accuracy().unwrap()));
}

#[test]
fn the_timeline_has_each_boards_best_chance_up_to_the_end() {
    let history = ending(4, 4, 0);
    let best = |game: Game| Chances::of(game.board()).iter().fold(0.0, |best, it| it.1.max(best));
    let expected: Vec<(usize, f64)> = history.positions().map(best).enumerate().collect();
    let review = review(&history);
    let found: Vec<(usize, f64)> =
        review.timeline().iter().map(|it| (it.step, it.chance)).collect();
    // Most are only from a first look.
    let is_near = |(a, b): (&(usize, f64), &(usize, f64))| a.0 == b.0 && (a.1 - b.1).abs() < 0.15;
    assert!(found.len() == expected.len() && found.iter().zip(&expected).all(is_near), "{found:?}");
    assert_eq!(found.last(), Some(&(10, 0.0)));
}

#[test]
fn a_long_games_timeline_is_thinned() {
    let mut history = History::new(Game::new(Size::of::<12, 12>(), 1).unwrap());
    play_at_random(&mut history, 2500);
    let review = review(&history);
    let timeline = review.timeline();
    assert!(
        (500..=1000).contains(&timeline.len()) && timeline.is_sorted_by(|a, b| a.step < b.step)
    );
    assert_eq!(timeline.last().map(|last| (last.number, last.chance)), Some((2500, 1.0)));
}
