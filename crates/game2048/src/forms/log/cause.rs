//! Names the usual bug that leads from one board to another, where no move does.

use gridworks_grid::Orientation;

use super::step::{explain, new_tiles, slides, sum};
use crate::{Board, Direction, Spawn, Tile};

/// The largest board on which two moves in a row are tried. The work grows with its square.
const MAX_SEARCHED_CELLS: usize = 64;

/// The cause, worded to follow "step 7", and the two boards side by side.
pub(super) fn describe(before: &Board, after: &Board) -> (String, String) {
    let cause = match bug(before, after) {
        Some(bug) => format!("breaks the rules: {bug}"),
        None if sum(after) - sum(before) > 4 || is_two_moves(before, after) => {
            "has boards that are too far apart to be consecutive moves".to_owned()
        }
        None => {
            "breaks the rules: no move and new tile lead from the one board to the other".to_owned()
        }
    };
    let [left, right] = [("before", before), ("after", after)].map(|(name, it)| {
        format!(
            "{name}\n{}",
            it.grid().map(|cell| cell.map_or(".".to_owned(), |tile| tile.to_string()))
        )
    });
    let width = left.lines().map(str::len).max().unwrap_or(0);
    let lines =
        left.lines().zip(right.lines()).map(|(left, right)| format!("  {left:width$}    {right}"));
    (cause, lines.collect::<Vec<_>>().join("\n"))
}

fn bug(before: &Board, after: &Board) -> Option<String> {
    if new_tiles(before, after).is_some_and(|tiles| tiles.len() == 1) {
        return Some("a tile appeared though nothing moved".to_owned());
    }
    let is_small = |spawn: &Spawn| spawn.tile <= Tile::FOUR;
    let in_spawn = |slid: &Board| match new_tiles(slid, after)?[..] {
        [] => Some("no new tile appeared"),
        [_] => Some("the new tile is not a 2 or a 4"),
        [a, b] if is_small(&a) && is_small(&b) => {
            Some("two new tiles appeared, unless a move is missing from the log")
        }
        _ => None,
    };
    let over_a_tile = |slid: &Board| {
        let mut changes =
            slid.grid().iter().zip(after.grid().iter()).filter(|(old, new)| old != new);
        let is_spawn = matches!(
            (changes.next(), changes.next()),
            (Some((_, Some(Tile::TWO | Tile::FOUR))), None)
        );
        is_spawn.then_some("the new tile replaced another")
    };
    let in_slide =
        || Direction::ALL.into_iter().filter_map(|it| Some((slip(before, after, it)?, it))).min();
    let (direction, bug) = (slides(before)
        .find_map(|(direction, slid)| Some((direction, in_spawn(&slid)?))))
    .or_else(|| {
        in_slide()
            .filter(|it| it.0 == Slip::MergedTwice || !is_two_moves(before, after))
            .map(|(slip, direction)| (direction, slip.words()))
    })
    .or_else(|| {
        slides(before).find_map(|(direction, slid)| Some((direction, over_a_tile(&slid)?)))
    })?;
    Some(format!("in the move {direction}, {bug}"))
}

/// What a slide that keeps its tiles in order can get wrong, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    MergedTwice,
    WrongPair,
    StoppedShort,
}

impl Slip {
    fn words(self) -> &'static str {
        match self {
            Self::MergedTwice => "a tile merged twice",
            Self::WrongPair => "the pair nearest the wall did not merge",
            Self::StoppedShort => "a tile did not slide all the way",
        }
    }
}

/// The slip, if each tile of `after` but one spawn is the sum of neighbours in its line of `before`.
fn slip(before: &Board, after: &Board, direction: Direction) -> Option<Slip> {
    let spawned = u64::try_from(sum(after) - sum(before)).ok().filter(|it| matches!(it, 2 | 4))?;
    let [before, after] =
        [before, after].map(|it| it.oriented(Orientation::pointing_left(direction)).to_rows());
    let (mut has_gap, mut largest) = (false, 0);
    for (old, new) in before.iter().zip(after) {
        let without = |x: usize| [&new[..x], &[0], &new[x + 1..]].concat();
        let lines = (0..new.len()).filter(|&x| new[x] == spawned).map(without).chain([new.clone()]);
        let (gap, group) = lines.filter_map(|new| grouped(old, &new)).min()?;
        (has_gap, largest) = (has_gap | gap, largest.max(group));
    }
    match (has_gap, largest) {
        (false, 3..) => Some(Slip::MergedTwice),
        (false, _) => Some(Slip::WrongPair),
        (true, 3..) => None,
        (true, _) => Some(Slip::StoppedShort),
    }
}

/// Whether `new` has a gap before a tile, and the most tiles of `old` that went into one of its own.
fn grouped(old: &[u64], new: &[u64]) -> Option<(bool, usize)> {
    let (mut old, mut largest) = (old.iter().filter(|&&it| it > 0), 0);
    for &tile in new {
        let (mut rest, mut count) = (tile, 0);
        while rest > 0 {
            (rest, count) = (rest.checked_sub(*old.next()?)?, count + 1);
        }
        largest = largest.max(count);
    }
    old.next().is_none().then(|| (new.windows(2).any(|it| it[0] == 0 && it[1] > 0), largest))
}

/// Whether two moves, each with a new 2, lead from `before` to `after`.
fn is_two_moves(before: &Board, after: &Board) -> bool {
    before.size().area() <= MAX_SEARCHED_CELLS
        && slides(before).any(|(_, slid)| {
            slid.empty_cells().any(|point| {
                let mut between = slid.clone();
                between.set(point, Some(Tile::TWO)).is_ok() && explain(&between, after).is_some()
            })
        })
}
