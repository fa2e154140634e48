//! Estimates the chances on 4x4 by playing games with a stand-in for the default player.
//!
//! In danger the default player takes milliseconds a move, which is too slow for hundreds of games.
//! Its stand-in has the same book and a shallow search. A short look at the learned risk makes up
//! for most of that, by overruling a move that walks into danger.

use gridworks_game2048::{Board4, Direction, Game, Seed};

use super::{playout::SEED, tally::Tally};
use crate::{Best, Depth, Reason, risk, search::Position};

/// Each move gets up to this many games, and fewer if they cost more than [`BUDGET`] together.
const MOST_GAMES: u64 = 200;
/// If none of this many is lost after any move, no more are played.
const GAMES_ON_A_SAFE_BOARD: u64 = 30;
/// In moves of the book. One of the search costs [`COST_OF_A_SEARCH`].
const BUDGET: u64 = 96_000;
const COST_OF_A_SEARCH: u64 = 8;

/// A game that is in less danger than this after so many moves counts as survived.
const SAFE: (f32, u64) = (0.002, 10);
/// The stand-in sees this far, so a loss that comes sooner is none of its fault, and counts in full.
const MOVES_IN_SIGHT: u64 = 4;
/// Its multiples are spread evenly between whole numbers, however many are taken.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

/// What makes the stand-in fare as the default player does. It was fitted to games of that player
/// from dangerous boards, among them the first 33 of the `review` benchmark.
#[derive(Clone, Copy)]
struct Fit {
    /// The search's move is overruled if another's risk is lower by more than this.
    risk_to_overrule: f32,
    /// Off the book, the default player's odds of losing are this share of the stand-in's.
    odds: f64,
}

const WHERE_GUARDED: Fit = Fit { risk_to_overrule: 0.02, odds: 0.3 };
const ELSEWHERE: Fit = Fit { risk_to_overrule: 0.05, odds: 0.5 };

/// The chance of surviving `horizon` moves after each move that can be made, in `LURD` order.
pub(super) fn chances(board: Board4, horizon: u64) -> [Option<f64>; 4] {
    let mut player = Best::new(Depth(1));
    let fit = if Best::is_guarded(board) { WHERE_GUARDED } else { ELSEWHERE };
    let mut tallies = board.replies().map(|slid| slid.map(|_| Tally::default()));
    for number in 0..MOST_GAMES {
        for (first, tally) in Direction::ALL.into_iter().zip(&mut tallies) {
            let Some(tally) = tally else { continue };
            play(start(board.slid(first), number), &mut player, fit, horizon, tally);
        }
        let total = |count: fn(&Tally) -> u64| tallies.iter().flatten().map(count).sum::<u64>();
        let is_safe = number >= GAMES_ON_A_SAFE_BOARD && total(|tally| tally.lost) == 0;
        if is_safe || total(|tally| tally.in_book + COST_OF_A_SEARCH * tally.searched) >= BUDGET {
            break;
        }
    }
    tallies.map(|tally| Some(tally?.chance(fit.odds)))
}

/// A game after its first spawn. That matters most, so the games share it out by its odds.
fn start(slid: Board4, number: u64) -> Game {
    let (mut rest, mut spawned) = ((number as f64 * GOLDEN_RATIO + 0.5).fract(), slid);
    slid.for_each_spawn(|&board, odds| {
        spawned = if rest >= 0.0 { board } else { spawned };
        rest -= odds;
    });
    Game::from_board(spawned.into(), Seed { run: SEED, game: number })
}

fn play(mut game: Game, player: &mut Best, fit: Fit, horizon: u64, tally: &mut Tally) {
    tally.games += 1;
    for made in 0..horizon {
        // Only a board whose tiles add up to over 2^31 is not packed, and that is not lost.
        let Ok(board) = Board4::try_from(game.board()) else { break };
        let advice = player.advise_unguarded(&game);
        let Some(mut chosen) = advice.best() else {
            tally.lost += 1;
            tally.lost_in_sight += u64::from(made < MOVES_IN_SIGHT);
            break;
        };
        let risk = risk::risk(board.slid(chosen));
        if risk < SAFE.0 && made >= SAFE.1 {
            break;
        } else if *advice.reason() == Reason::Book {
            tally.in_book += 1;
        } else {
            tally.searched += 1;
            // The closer look takes most of the time, and seldom finds four times the risk.
            if risk > fit.risk_to_overrule / 4.0 {
                chosen = safer_than(chosen, board, fit.risk_to_overrule).unwrap_or(chosen);
            }
        }
        game.play(chosen).expect("a packed board's tiles are far below the limit");
    }
}

/// The safest move, if its risk is below the chosen one's by more than `margin`.
fn safer_than(chosen: Direction, board: Board4, margin: f32) -> Option<Direction> {
    let limit = risk::risk_after_spawn(board.slid(chosen)) - margin;
    let others = Direction::ALL.into_iter().filter(|&other| other != chosen && limit > 0.0);
    let risks = others.filter_map(|it| Some((it, risk::risk_after_spawn(board.moved(it)?))));
    risks.filter(|&(_, risk)| risk < limit).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(it, _)| it)
}
