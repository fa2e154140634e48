//! How long a review takes on all cores, and how well chances and mistakes hold in real games.
//!
//! | argument after `--` | what it measures |
//! | --- | --- |
//! | `times` | reviews of long games |
//! | `opinion` | the mistakes of weak games, played out by another player |
//! | `chances [BOARDS] [WxH]` | the chances on dangerous boards, beside games of the default player |

use std::{ops::ControlFlow, time::Instant};

use gridworks_game2048::{Board, Direction, Game, Seed, Size, record::History};
use gridworks_players::{Chances, Depth, Evaluation, PlayerKind, Review};

/// A player, and its depth. Depth 0 is its default.
type Setting = (PlayerKind, u8);

const USUAL: Size = Size::of::<4, 4>();
const WEAK: [Setting; 3] =
    [(PlayerKind::Random, 1), (PlayerKind::Snake, 1), (PlayerKind::Expectimax, 1)];
const WEAK_GAMES: u64 = 20;
const SECOND_OPINION: Setting = (PlayerKind::Snake, 2);
const DEFAULT: Setting = (PlayerKind::Best, 0);
/// No estimate and no tuning uses this seed.
const SEED: u64 = 20_481_226;
/// How many games are played after a move, to see how it really fares.
const GAMES: u64 = 100;

/// Boards that a simpler measure gets wrong.
const HARD_BOARDS: [&str; 3] = [
    "512 32 16 8/128 8 64 2/4 32 4 16/0 8 2 2",
    "512 32 16 8/128 8 64 2/4 32 4 16/2 8 4 2",
    "0 0 2 0/2 4 8 2/2048 1024 64 16/16384 8192 4096 256",
];
/// Dangerous boards come from the last moves of these players' games.
const LOSERS: [Setting; 5] = [
    (PlayerKind::Random, 1),
    (PlayerKind::Snake, 1),
    (PlayerKind::Expectimax, 1),
    (PlayerKind::Expectimax, 2),
    (PlayerKind::Best, 2),
];
const LAST_MOVES: usize = 12;

fn game(size: Size, (kind, depth): Setting, seed: u64, most_moves: u64) -> History {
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
fn game_of(moves: u64, size: Size, player: Setting) -> History {
    (0..).map(|seed| game(size, player, seed, moves)).find(|it| it.game().moves() == moves).unwrap()
}

fn review(history: &History) -> Review {
    Review::of(history, |_| ControlFlow::Continue(())).unwrap()
}

/// The share of the games that a player survives for `horizon` moves after `first`.
fn survival((kind, depth): Setting, board: &Board, first: Direction, horizon: u64) -> f64 {
    let mut player = kind.build(Depth::new(depth).ok());
    let survives = |&number: &u64| {
        let mut game = Game::from_board(board.clone(), Seed { run: SEED, game: number });
        game.play(first).unwrap();
        (0..horizon).all(|_| player.advise(&game).best().is_some_and(|it| game.play(it).is_ok()))
    };
    (0..GAMES).filter(survives).count() as f64 / GAMES as f64
}

fn times() {
    println!("| size | player | moves | mistakes | accuracy | seconds |");
    for (moves, size, player) in [
        (2_000, USUAL, (PlayerKind::Snake, 1)),
        (2_000, USUAL, (PlayerKind::Expectimax, 2)),
        (30_000, USUAL, (PlayerKind::Best, 3)),
        (300, Size::of::<3, 3>(), (PlayerKind::Expectimax, 2)),
        (2_000, Size::of::<5, 5>(), (PlayerKind::Snake, 1)),
        (30_000, Size::of::<5, 5>(), (PlayerKind::Expectimax, 2)),
        (30_000, Size::of::<8, 8>(), (PlayerKind::Random, 1)),
    ] {
        let history = game_of(moves, size, player);
        let started = Instant::now();
        let review = review(&history);
        let ((kind, depth), seconds) = (player, started.elapsed().as_secs_f64());
        let (mistakes, accuracy) = (review.mistakes().len(), 100.0 * review.accuracy().unwrap());
        println!(
            "| {size} | {kind}, depth {depth} | {moves} | {mistakes} | {accuracy:.0}% | {seconds:.2} |"
        );
    }
}

fn second_opinion() {
    let (mut found, mut agreed, mut clearly) = (0, 0, 0);
    for (seed, player) in (0..WEAK_GAMES).zip(WEAK.into_iter().cycle()) {
        for mistake in review(&game(USUAL, player, seed, u64::MAX)).mistakes() {
            let [played, better] = [mistake.played, mistake.better]
                .map(|it| survival(SECOND_OPINION, &mistake.board, it, mistake.horizon));
            found += 1;
            agreed += u32::from(better > played);
            clearly += u32::from(better >= played + 0.05);
        }
    }
    println!(
        "{found} mistakes in {WEAK_GAMES} weak games. Played out by {} at depth {}, the better move \
         survives more often in {agreed}, and by 5 points or more in {clearly}.",
        SECOND_OPINION.0, SECOND_OPINION.1
    );
}

/// From each lost game, one of its last boards on which some move is neither safe nor hopeless.
fn dangerous_boards(size: Size) -> impl Iterator<Item = Board> {
    (0..).zip(LOSERS.into_iter().cycle()).filter_map(move |(number, player)| {
        let history = game(size, player, SEED + number, u64::MAX);
        let step = history.step().saturating_sub(1 + number as usize % LAST_MOVES);
        let board = history.positions().nth(step)?.board().clone();
        Chances::of(&board).iter().any(|(_, it)| (0.1..0.9).contains(&it)).then_some(board)
    })
}

fn chances(boards: usize, size: Size) {
    let hard = HARD_BOARDS.map(|board| board.parse::<Board>().unwrap());
    let hard = hard.into_iter().filter(|board| board.size() == size);
    let (mut errors, mut regrets, mut slowest) = (Vec::new(), Vec::new(), 0.0f64);
    println!("| board | hint | each move: its chance, and the games that survive |");
    for board in hard.chain(dangerous_boards(size)).take(boards) {
        let started = Instant::now();
        let evaluation = Evaluation::of(&board);
        slowest = slowest.max(started.elapsed().as_secs_f64());
        let (chances, hint) = (evaluation.chances(), evaluation.advice().best().unwrap());
        let (mut told, mut of_hint, mut of_best) = (Vec::new(), 0.0, 0.0f64);
        for (direction, chance) in chances.iter() {
            let real = 100.0 * survival(DEFAULT, &board, direction, chances.horizon());
            told.push(format!("{direction} {:.0} {real:.0}", 100.0 * chance));
            errors.push((100.0 * chance - real).abs());
            of_best = of_best.max(real);
            of_hint = if direction == hint { real } else { of_hint };
        }
        regrets.push(of_best - of_hint);
        println!("| {:?} | {hint} | {} |", board.to_rows(), told.join(", "));
    }
    let mean = |points: &[f64]| points.iter().sum::<f64>() / points.len() as f64;
    println!(
        "{} chances are off by {:.1} points on average, and {:.0} at most. The hint survives {:.1} \
         points less often than the move that did best. The slowest evaluation took {slowest:.2} s.",
        errors.len(),
        mean(&errors),
        errors.iter().copied().fold(0.0, f64::max),
        mean(&regrets),
    );
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let is_wanted = |name: &str| arguments.first().is_none_or(|only| only == name);
    if is_wanted("times") {
        times();
    }
    if is_wanted("opinion") {
        second_opinion();
    }
    if is_wanted("chances") {
        let boards = arguments.get(1).map_or(30, |boards| boards.parse().unwrap());
        chances(boards, arguments.get(2).map_or(USUAL, |size| size.parse().unwrap()));
    }
}
