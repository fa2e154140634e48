//! The odds are the game's, and a seed's game never changes.

use gridworks_game2048::{Board, Direction, Game, Seed, Size, Tile, batch::Rollouts};

/// Saved games and published results depend on these. If they change, the change is wrong.
#[test]
fn a_seeds_games_are_pinned() {
    let mut told = String::new();
    for (size, seed) in [
        (Size::of::<4, 4>(), Seed::from(1)),
        (Size::of::<3, 5>(), Seed { run: u64::MAX, game: 1 << 40 }),
    ] {
        let mut game = Game::new(size, seed).unwrap();
        told += &format!("{:?}\n", game.board().to_rows());
        while let Some(direction) = game.random_move() {
            game.play(direction).unwrap();
        }
        told += &format!(
            "{:?}, {} moves, score {}\n",
            game.board().to_rows(),
            game.moves(),
            game.score()
        );
    }
    let mut emptied = Game::from_board("2/.".parse().unwrap(), 1);
    emptied.resize(Size::of::<9, 1>()).unwrap();
    insta::assert_snapshot!(format!("{told}{}", emptied.board()));
}

#[test]
fn a_game_starts_with_two_tiles_if_there_is_room() {
    let tiles = |size| Game::new(size, 1).unwrap().board().tiles().count();
    assert_eq!([Size::of::<1, 1>(), Size::of::<2, 1>(), Size::of::<9, 9>()].map(tiles), [1, 2, 2]);
    assert_ne!(Seed::fresh(), Seed::fresh());
}

/// Whether a count is within four standard deviations of what `chance` gives.
fn is_likely(count: u64, trials: u64, chance: f64) -> bool {
    let mean = trials as f64 * chance;
    (count as f64 - mean).abs() < 4.0 * (mean * (1.0 - chance)).sqrt()
}

#[test]
fn spawns_are_uniform_over_the_empty_cells_and_a_tenth_are_fours() {
    const GAMES: u64 = 70_000;
    let start: Board = ". . 2/. 4 ./. . .".parse().unwrap();
    let mut slid = start.clone();
    slid.slide(Direction::Left).unwrap();
    let play = |game| Game::from_board(start.clone(), Seed { run: 9, game }).play(Direction::Left);
    let spawns: Vec<_> = (0..GAMES).map(|game| play(game).unwrap().unwrap()).collect();
    assert_eq!(slid.spawns().count(), 14);
    for (spawn, chance) in slid.spawns() {
        assert!((7.0 * chance - if spawn.tile == Tile::FOUR { 0.1 } else { 0.9 }).abs() < 1e-12);
        let count = spawns.iter().filter(|&&it| it == spawn).count() as u64;
        assert!(is_likely(count, GAMES, chance), "{spawn:?}: {count}");
    }
}

/// The figures are those of ten million games by the original rules.
#[test]
fn random_games_go_as_the_originals_do() {
    const GAMES: u64 = 400_000;
    let (mut score, mut moves, mut largest) = (0, 0, [0; 16]);
    Rollouts::new(4).play(0..GAMES, |ending| {
        score += ending.score;
        moves += ending.moves;
        largest[usize::from(ending.largest_tile.unwrap().exponent())] += 1;
    });
    let margin = 4.0 / (GAMES as f64).sqrt();
    assert!((score as f64 / GAMES as f64 - 1094.9).abs() < 535.0 * margin, "{score}");
    assert!((moves as f64 / GAMES as f64 - 118.39).abs() < 37.8 * margin, "{moves}");
    for (count, share) in largest[4..].iter().zip([0.0027, 0.068, 0.3748, 0.4762, 0.0782, 0.00019])
    {
        assert!(is_likely(*count, GAMES, share), "{largest:?}");
    }
}
