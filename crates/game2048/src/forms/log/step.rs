//! How one board follows from another.

use crate::record::Event;
use crate::{Board, Direction, Spawn, Tile};

/// Each move that changes the board, in `LURD` order, with the board before its spawn.
pub(super) fn slides(board: &Board) -> impl Iterator<Item = (Direction, Board)> {
    let slid =
        move |direction| Some((direction, board.slid(direction).ok().filter(|it| it != board)?));
    Direction::ALL.into_iter().filter_map(slid)
}

/// The tiles that `after` has on empty cells of `before`, if it differs in nothing else.
pub(super) fn new_tiles(before: &Board, after: &Board) -> Option<Vec<Spawn>> {
    let changes =
        before.grid().cells().zip(after.grid().iter()).filter(|((_, old), new)| old != new);
    changes
        .map(|((point, old), new)| new.filter(|_| old.is_none()).map(|tile| Spawn { point, tile }))
        .collect()
}

/// The one 2 or 4 that makes `after` of `before`.
pub(super) fn spawn(before: &Board, after: &Board) -> Option<Spawn> {
    match new_tiles(before, after)?[..] {
        [spawn] if matches!(spawn.tile, Tile::TWO | Tile::FOUR) => Some(spawn),
        _ => None,
    }
}

/// The move and the spawn that lead from `before` to `after`. Where two moves do, it is the first.
pub(super) fn explain(before: &Board, after: &Board) -> Option<Event> {
    slides(before)
        .find_map(|(direction, slid)| Some(Event::Move { direction, spawn: spawn(&slid, after)? }))
}

/// What the tiles add up to. Only a spawn changes it.
pub(super) fn sum(board: &Board) -> i128 {
    board.tiles().map(|tile| i128::from(tile.value())).sum()
}
