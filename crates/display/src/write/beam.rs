//! A beam search for a short program, backwards from the picture.
//!
//! A state says which pixels must be lit, which dark, and which are free. Undoing a rotation moves
//! them. Undoing a `rect` frees its pixels, since it lights them whatever they were, and needs none
//! of them to be dark. When no pixel must be lit, a dark screen will do, and the program is found.
//! Each round keeps only the cheapest states.

use std::collections::HashSet;

use gridworks_grid::BitGrid;

use super::{
    cost::{Column, MAX_HEIGHT, Target},
    moves::{Move, Pricer},
};
use crate::Instruction;

/// The work of a thorough search, in the unit of [`Pricer::work`].
pub(super) const THOROUGH_WORK: usize = 400_000_000;

/// Small pictures gain nothing from a wider beam.
const MAX_BEAM: usize = 4_000;

/// How many times narrower a search is when it only tries out a target.
const TRIAL_SHARE: usize = 16;

/// Two moves in either order often reach the same state, and the copy is dropped. So this many
/// moves are kept for each state that the beam can hold.
const CANDIDATES_PER_STATE: usize = 4;

/// The widths of the targets that are tried, in percent of the width that holds all lit pixels.
const TARGET_PERCENTS: [usize; 4] = [100, 85, 70, 50];

/// A move from a state of the last round. They sort cheapest first, with no ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: i32,
    parent: u32,
    undo: Move,
}

/// A program of fewer than `limit` instructions, if that much `work` finds one.
///
/// Narrow searches find the target that suits the picture, and a wide one then works on that.
pub(super) fn search(picture: &BitGrid, work: usize, limit: usize) -> Option<Vec<Instruction>> {
    if picture.height() > MAX_HEIGHT {
        return None;
    }
    let beam = |limit: usize| {
        work / Pricer::work(picture.width(), picture.height()).saturating_mul(limit.max(1))
    };
    let trial_beam = beam(limit).div_ceil(TRIAL_SHARE).min(MAX_BEAM / TRIAL_SHARE);
    let (mut best, mut limit) = (None, limit);
    for target in targets(picture) {
        if let Some(program) = search_towards(target, picture, trial_beam, limit) {
            limit = program.len();
            best = Some((target, program));
        }
    }
    let (target, program) = best?;
    search_towards(target, picture, beam(limit).min(MAX_BEAM), limit).or(Some(program))
}

/// Corners, one or two rows high, that there are enough lit pixels to fill.
fn targets(picture: &BitGrid) -> Vec<Target> {
    let lit = picture.count(true);
    let mut targets = Vec::new();
    for height in (1..=picture.height().min(2)).rev() {
        let width = |percent: usize| (lit * percent / 100 / height).clamp(1, picture.width());
        targets.extend(TARGET_PERCENTS.map(|percent| Target { width: width(percent), height }));
    }
    targets.dedup();
    targets
}

fn search_towards(
    target: Target,
    picture: &BitGrid,
    beam: usize,
    limit: usize,
) -> Option<Vec<Instruction>> {
    let (width, height) = (picture.width(), picture.height());
    let mut pricer = Pricer::new(width, height, target);
    let mut states: Vec<Column> = picture.columns().map(required).collect();
    let mut rounds: Vec<Vec<Candidate>> = Vec::new();
    let mut seen = HashSet::from([fingerprint(&states)]);

    while beam > 0 && rounds.len() + 1 < limit {
        let (mut next, mut kept) = (Vec::with_capacity(beam * width), Vec::new());
        for candidate in
            cheapest_moves(&mut pricer, states.chunks(width), CANDIDATES_PER_STATE * beam)
        {
            let start = next.len();
            let parent = &states[candidate.parent as usize * width..][..width];
            candidate.undo.apply(parent, height, &mut next);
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
    let (mut candidates, mut cutoff) = (Vec::new(), i32::MAX);
    for (parent, state) in (0..).zip(states) {
        pricer.price(state, |undo, cost| {
            if cost < cutoff {
                candidates.push(Candidate { cost, parent, undo });
            }
        });
        if candidates.len() > 2 * count {
            cutoff = candidates.select_nth_unstable(count).1.cost;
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

/// A hash that is the same on every machine. If two states collide, the search only misses one.
fn fingerprint(state: &[Column]) -> u64 {
    /// 2^64 divided by the golden ratio, which spreads bits well.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    state.iter().fold(0, |hash: u64, column| {
        let masks = u64::from(column.lit) << 32 | u64::from(column.dark);
        (hash.rotate_left(23) ^ masks).wrapping_mul(MULTIPLIER)
    })
}
