//! How long a review takes on all cores, and how many of its mistakes a second opinion confirms.

use std::{ops::ControlFlow, time::Instant};

use gridworks_game2048::{Direction, Game, Seed, Size, record::History};
use gridworks_players::{Depth, Mistake, PlayerKind, Review};

const WEAK_GAMES: u64 = 20;
/// The second opinion is another player, on seeds that a review does not use.
const JUDGE: (PlayerKind, u8) = (PlayerKind::Snake, 2);
const JUDGE_SEED: u64 = 20_481_226;
const JUDGE_PLAYOUTS: u64 = 200;

fn game(size: Size, (kind, depth): (PlayerKind, u8), seed: u64, most_moves: u64) -> History {
    let mut history = History::new(Game::new(size, seed).unwrap());
    let mut player = kind.build(Depth::new(depth).ok());
    while history.game().moves() < most_moves
        && let Some(best) = player.advise(history.game()).best()
    {
        history.apply(history.moving(best).unwrap().unwrap()).unwrap();
    }
    history
}

/// The first seed's game that lasts `moves` moves, cut off there.
fn game_of(moves: u64, size: Size, player: (PlayerKind, u8)) -> History {
    (0..).map(|seed| game(size, player, seed, moves)).find(|it| it.game().moves() == moves).unwrap()
}

fn review(history: &History) -> Review {
    Review::of(history, |_| ControlFlow::Continue(())).unwrap()
}

fn survivors(mistake: &Mistake, first: Direction) -> usize {
    let survives = |&number: &u64| {
        let seed = Seed { run: JUDGE_SEED, game: number };
        let mut game = Game::from_board(mistake.board.clone(), seed);
        let mut player = JUDGE.0.build(Depth::new(JUDGE.1).ok());
        game.play(first).unwrap();
        (0..mistake.horizon)
            .all(|_| player.advise(&game).best().is_some_and(|best| game.play(best).is_ok()))
    };
    (0..JUDGE_PLAYOUTS).filter(survives).count()
}

fn times() {
    let usual = Size::of::<4, 4>();
    println!("| size | player | moves | mistakes | seconds |");
    for (moves, size, player) in [
        (2_000, usual, (PlayerKind::Snake, 1)),
        (2_000, usual, (PlayerKind::Expectimax, 2)),
        (30_000, usual, (PlayerKind::Best, 4)),
        (300, Size::of::<3, 3>(), (PlayerKind::Expectimax, 2)),
        (2_000, Size::of::<5, 5>(), (PlayerKind::Snake, 1)),
        (30_000, Size::of::<5, 5>(), (PlayerKind::Expectimax, 2)),
        (30_000, Size::of::<8, 8>(), (PlayerKind::Random, 1)),
    ] {
        let history = game_of(moves, size, player);
        let started = Instant::now();
        let mistakes = review(&history).mistakes().len();
        let ((kind, depth), seconds) = (player, started.elapsed().as_secs_f64());
        println!("| {size} | {kind}, depth {depth} | {moves} | {mistakes} | {seconds:.2} |");
    }
}

fn second_opinion() {
    let weak = [(PlayerKind::Random, 1), (PlayerKind::Snake, 1), (PlayerKind::Expectimax, 1)];
    let (mut found, mut agreed, mut clearly) = (0, 0, 0);
    for (seed, player) in (0..WEAK_GAMES).zip(weak.into_iter().cycle()) {
        for mistake in review(&game(Size::of::<4, 4>(), player, seed, u64::MAX)).mistakes() {
            let [played, better] =
                [mistake.played, mistake.better].map(|it| survivors(mistake, it));
            found += 1;
            agreed += u32::from(better > played);
            clearly += u32::from(better >= played + JUDGE_PLAYOUTS as usize / 20);
        }
    }
    println!(
        "{found} mistakes in {WEAK_GAMES} weak games. Played out by {} at depth {}, the better move \
         survives more often in {agreed}, and by 5 points or more in {clearly}.",
        JUDGE.0, JUDGE.1
    );
}

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    for (name, part) in [("times", times as fn()), ("opinion", second_opinion)] {
        if only.as_deref().is_none_or(|only| only == name) {
            part();
        }
    }
}
