//! The learned risk of a 4x4 board: an n-tuple network, whose weights add up to a logit.

use std::sync::LazyLock;

use gridworks_game2048::Board4;

use super::{
    features::{WEIGHTS, features},
    logit,
};
use crate::parts::{Part, part};

/// A weight is counted in steps of this many of a logit's.
pub(super) const STEPS_IN_A_WEIGHT: i32 = 2;
/// The network learns from a shallower player than the default one. These take its logit to the
/// default player's, and were fitted to deeper games from dangerous boards.
const SCALE: f32 = 1.4;
const SHIFT: f32 = 0.1;

static PART: Part = part!("risk.bin");
static NETWORK: LazyLock<Box<[u8; WEIGHTS]>> =
    LazyLock::new(|| PART.unpack().try_into().expect("there is a byte for each weight"));

/// The risk of losing within the horizon, after a move has given this board.
pub(crate) fn risk(slid: Board4) -> f32 {
    let weights = &**NETWORK;
    let sum: i32 = features(slid).map(|place| i32::from(weights[place].cast_signed())).sum();
    logit::risk((SCALE * (sum * STEPS_IN_A_WEIGHT) as f32 + SHIFT * logit::STEPS as f32) as i32)
}
