//! A move on a whole board of any size: the rule, on each of its rows or columns.

use gridworks_grid::{Direction, Size};

use crate::{
    Tile,
    slide::{Line, Overflow, slide_line},
};

/// Slides the cells of a board of `size`, as [`slide_line`] does one line. An overflow leaves the
/// move half made.
pub(crate) fn slide_lines(
    cells: &mut [Option<Tile>],
    size: Size,
    direction: Direction,
    mut score: impl FnMut(Tile),
) -> Result<bool, Overflow> {
    let (width, height) = (size.width(), size.height());
    let (wall, step) = match direction {
        Direction::Left => (0, 1),
        Direction::Up => (0, width.cast_signed()),
        Direction::Right => (width - 1, -1),
        Direction::Down => (size.area() - width, -width.cast_signed()),
    };
    let (lines, apart, length) =
        if direction.is_vertical() { (width, 1, height) } else { (height, width, width) };
    let mut moved = false;
    for number in 0..lines {
        moved |= slide_line(cells, Line { wall: wall + number * apart, step, length }, &mut score)?;
    }
    Ok(moved)
}
