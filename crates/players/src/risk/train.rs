//! Learns the network's weights from games of the default player, by TD(λ).
//!
//! Each stretch of play is gone through backwards, and each position's risk is moved towards what
//! followed it. The player looks less far ahead than usual, or the games would take days.

use gridworks_game2048::{Board4, Game, Seed};

use super::{
    features::{WEIGHTS, features},
    logit,
    network::STEPS_IN_A_WEIGHT,
};
use crate::{Best, Depth};

/// How many positions are learned.
const POSITIONS: u64 = 24_000_000;
/// The player looks two moves ahead, and three from this position on.
const DEEPER_FROM: u64 = 18_000_000;
/// The share of an error that is mended at once falls from the first of these to the last.
const RATES: (f32, f32) = (0.3, 0.015);
/// What a loss counts for, if it comes one move later. On average that looks 100 moves ahead.
const DISCOUNT: f32 = 0.99;
/// How far a position goes by what really followed it, and not by the next position's risk.
const LAMBDA: f32 = 0.7;
/// A game is cut off here, so that each kind of start gets its turn.
const MOST_MOVES: usize = 700;
/// A lost game is taken back by each of these numbers of moves in turn, so that danger is met often.
const TAKEN_BACK: [usize; 4] = [6, 14, 25, 50];
/// In turn, games make a random move after so many others, to meet the boards that people come to.
const STRETCHES: [usize; 7] = [MOST_MOVES, 2, MOST_MOVES, 10, MOST_MOVES, 40, 150];
/// The cells of the large tiles at a start, largest first.
const BLOCKS: [[usize; 7]; 3] =
    [[0, 1, 2, 4, 5, 6, 3], [0, 1, 4, 2, 5, 6, 3], [0, 1, 4, 5, 2, 6, 3]];

/// Returns the weights, a byte each. `progress` gets the share of the work that is done.
pub fn learn_risk(mut progress: impl FnMut(f64)) -> Vec<u8> {
    let mut trainer = Trainer { weights: vec![0.0; WEIGHTS], learned: 0 };
    let mut games = 1..;
    for (depth, until) in [(2, DEEPER_FROM), (3, POSITIONS)] {
        let mut player = Best::new(Depth(depth));
        while let Some(number) = games.next().filter(|_| trainer.learned < until) {
            trainer.learn_game(&mut player, number);
            progress(trainer.learned as f64 / POSITIONS as f64);
        }
    }
    let byte = |weight: &f32| ((weight / STEPS_IN_A_WEIGHT as f32).round() as i8).cast_unsigned();
    trainer.weights.iter().map(byte).collect()
}

struct Trainer {
    /// In the steps of a logit.
    weights: Vec<f32>,
    learned: u64,
}

/// A board, and the board after its move.
type Step = (Board4, Board4);

impl Trainer {
    fn learn_game(&mut self, player: &mut Best, number: usize) {
        let (mut from, mut moves, mut taken_back) = (start(number), 0, TAKEN_BACK.into_iter());
        let stretch = STRETCHES[number % STRETCHES.len()];
        while moves < MOST_MOVES {
            let game = Game::from_board(from.into(), Seed { run: self.learned, game: 0 });
            let mut steps = play(player, game, stretch + 1, moves > 0);
            moves += steps.len();
            if steps.len() > stretch
                && let Some((last, slid)) = steps.pop()
            {
                self.learn(&steps, DISCOUNT * self.risk(slid));
                from = last;
            } else {
                self.learn(&steps, 1.0);
                let Some(back) = taken_back.next() else { return };
                from = steps[steps.len().saturating_sub(back)].0;
            }
        }
    }

    /// `outcome` is the risk that the last step led to.
    fn learn(&mut self, steps: &[Step], mut outcome: f32) {
        let left = 1.0 - self.learned as f32 / POSITIONS as f32;
        let rate = RATES.1 + left * (RATES.0 - RATES.1);
        for &(_, slid) in steps.iter().rev() {
            let (risk, places) = (self.risk(slid), features(slid));
            // Dividing by the logistic curve's slope turns an error in the risk into one in the logit.
            let error = (outcome - risk) / (risk * (1.0 - risk) + 0.1);
            let change = rate * error * logit::STEPS as f32 / places.len() as f32;
            places.for_each(|place| self.weights[place] += change);
            outcome = DISCOUNT * (LAMBDA * outcome + (1.0 - LAMBDA) * risk);
        }
        self.learned += steps.len() as u64;
    }

    fn risk(&self, slid: Board4) -> f32 {
        logit::risk(features(slid).map(|place| self.weights[place]).sum::<f32>().round() as i32)
    }
}

/// Plays until the game is over or has `moves` moves, the first at random if it `slips`.
fn play(player: &mut Best, mut game: Game, moves: usize, slips: bool) -> Vec<Step> {
    let step = |number: usize| {
        let board = Board4::try_from(game.board()).ok()?;
        let chosen = if slips && number == 0 {
            game.random_move()
        } else {
            player.advise_unguarded(&game).best()
        }?;
        game.play(chosen).ok()?;
        Some((board, board.slid(chosen)))
    };
    (0..moves).map_while(step).collect()
}

/// One game in four starts at the opening, and the others with some of the tiles from 512 to 32768.
fn start(game: usize) -> Board4 {
    let tiles = if game.is_multiple_of(4) { 0 } else { (game % 127) << 9 };
    let exponents = (9..16).rev().filter(|exponent| tiles >> exponent & 1 == 1);
    let placed = exponents.zip(BLOCKS[game % BLOCKS.len()]);
    let nibbles: u64 = placed.map(|(exponent, cell)| (exponent as u64) << (4 * cell)).sum();
    Board4::from_nibbles(nibbles | 1 << 60)
}
