//! Sharpens the network's risks by a search, which goes deep only where the danger is.
//!
//! A line of play is followed while its probability times its risk reaches a threshold, and each
//! round lowers that. So a safe board costs almost nothing, and a tight one is followed far.

use gridworks_game2048::Board4;

use super::network;
use crate::search::Position;

/// The threshold of each round. The first follows no line, so it always ends within the budget.
const THRESHOLDS: [f32; 7] = [2.0, 0.3, 0.1, 0.03, 0.01, 0.003, 0.001];
/// No round starts once this many positions have had their spawns looked at.
const BUDGET: usize = 150;
/// A round is given up at this many.
const MOST_SPENT: usize = 8 * BUDGET;
/// A reply is looked into if the network puts its risk within this factor of the best found.
const RIVAL_REPLY: f32 = 1.3;

/// The risk of losing after each move that can be made, in `LURD` order.
pub(crate) fn risks(board: Board4) -> [Option<f32>; 4] {
    let (moves, mut search) = (board.replies(), Lookahead { spent: 0 });
    let mut risks = moves.map(|slid| slid.map(network::risk));
    for threshold in THRESHOLDS {
        let sharper = moves.map(|slid| Some(search.mean_over_spawns(slid?, 1.0 / threshold)));
        if search.spent < MOST_SPENT {
            risks = sharper;
        }
        if search.spent >= BUDGET {
            break;
        }
    }
    risks
}

/// The mean over the spawns of the safest reply's risk, after a move has given this board.
pub(crate) fn risk_after_spawn(slid: Board4) -> f32 {
    Lookahead { spent: 0 }.mean_over_spawns(slid, 0.0)
}

struct Lookahead {
    spent: usize,
}

impl Lookahead {
    /// `reach` is the position's probability over the threshold.
    fn mean_over_spawns(&mut self, slid: Board4, reach: f32) -> f32 {
        self.spent += 1;
        let mut risk = 0.0;
        slid.for_each_spawn(|&board, chance| {
            risk += chance as f32 * self.safest_reply(board, reach * chance as f32);
        });
        risk
    }

    fn safest_reply(&mut self, board: Board4, reach: f32) -> f32 {
        let mut replies = board.replies().map(|slid| (slid.map_or(1.0, network::risk), slid));
        replies.sort_by(|a, b| a.0.total_cmp(&b.0));
        if reach * replies[0].0 < 1.0 || self.spent >= MOST_SPENT {
            return replies[0].0;
        }
        let mut least = 1.0f32;
        for (guess, slid) in replies {
            if let Some(slid) = slid.filter(|_| guess <= RIVAL_REPLY * least) {
                least = least.min(self.mean_over_spawns(slid, reach));
            }
        }
        least
    }
}
