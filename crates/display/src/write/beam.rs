//! A beam search for a short program, backwards from the picture.
//!
//! A state says which pixels must be lit, which dark, and which are free. Undoing a rotation moves
//! them. Undoing a `rect` frees its pixels, since it lights them whatever they were, and needs none
//! of them to be dark. When no pixel must be lit, a dark screen will do, and the program is found.
//! Each round keeps only the cheapest states.

use std::collections::HashSet;

use gridworks_grid::BitGrid;

use super::{
    cost::{Column, MAX_HEIGHT},
    moves::{Move, Pricer},
};
use crate::Instruction;

/// The work of a thorough search, in the unit of [`Pricer::work`].
pub(super) const THOROUGH_WORK: usize = 600_000_000;

/// Small pictures gain nothing from a wider beam.
const MAX_BEAM: usize = 10_000;

/// Moves in either order often reach the same state, so this many are kept for each place.
const SPARES: usize = 4;

/// A move from a state of the last round. They sort cheapest first, with no ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: i32,
    parent: u32,
    undo: Move,
}

/// A program of fewer than `limit` instructions, if that much `work` finds one.
pub(super) fn search(picture: &BitGrid, work: usize, limit: usize) -> Option<Vec<Instruction>> {
    let (width, height) = (picture.width(), picture.height());
    if height > MAX_HEIGHT {
        return None;
    }
    let mut pricer = Pricer::new(width, height);
    let beam = (work / pricer.work().saturating_mul(limit).max(1)).min(MAX_BEAM);
    let mut states: Vec<Column> = picture.columns().map(required).collect();
    let mut rounds: Vec<Vec<Candidate>> = Vec::new();
    let mut seen = HashSet::from([fingerprint(&states)]);

    while beam > 0 && rounds.len() + 1 < limit {
        let (mut next, mut kept) = (Vec::with_capacity(beam * width), Vec::new());
        for candidate in cheapest_moves(&mut pricer, states.chunks(width), SPARES * beam) {
            let start = next.len();
            let parent = &states[candidate.parent as usize * width..][..width];
            candidate.undo.make(parent, height, &mut next);
            if next[start..].iter().all(|column| column.lit == 0) {
                let undone = path(candidate, &rounds);
                return Some(undone.map(|undo| undo.instruction(width, height)).collect());
            }
            if seen.insert(fingerprint(&next[start..])) {
                kept.push(candidate);
            } else {
                next.truncate(start);
            }
            if kept.len() == beam {
                break;
            }
        }
        rounds.push(kept);
        states = next;
    }
    None
}

fn required(pixels: impl DoubleEndedIterator<Item = bool>) -> Column {
    pixels.rev().fold(Column::default(), |below, lit| Column {
        lit: below.lit << 1 | u32::from(lit),
        dark: below.dark << 1 | u32::from(!lit),
    })
}

/// The `count` cheapest moves from all `states`, in order.
fn cheapest_moves<'a>(
    pricer: &mut Pricer,
    states: impl Iterator<Item = &'a [Column]>,
    count: usize,
) -> Vec<Candidate> {
    let (mut candidates, mut too_dear) = (Vec::new(), i32::MAX);
    for (parent, state) in (0..).zip(states) {
        pricer.price(state, |undo, cost| {
            if cost < too_dear {
                candidates.push(Candidate { cost, parent, undo });
            }
        });
        if candidates.len() > 2 * count {
            too_dear = candidates.select_nth_unstable(count).1.cost;
            candidates.truncate(count);
        }
    }
    candidates.sort_unstable();
    candidates.truncate(count);
    candidates
}

/// The moves that led to `last`, latest first: the order in which their instructions run.
fn path(last: Candidate, rounds: &[Vec<Candidate>]) -> impl Iterator<Item = Move> {
    let earlier = rounds.iter().rev().scan(last, |candidate, round| {
        *candidate = round[candidate.parent as usize];
        Some(candidate.undo)
    });
    [last.undo].into_iter().chain(earlier)
}

/// The same on every machine. A clash only loses a state.
fn fingerprint(state: &[Column]) -> u64 {
    state.iter().fold(0, |hash: u64, column| {
        let masks = u64::from(column.lit) << 32 | u64::from(column.dark);
        (hash.rotate_left(23) ^ masks).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
