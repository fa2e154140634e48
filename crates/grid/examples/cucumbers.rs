//! Advent of Code 2021, day 25: two herds move on a floor whose edges wrap around, until they jam.

use gridworks_grid::{BitGrid, Direction, GridError};

const INPUT: &str = "\
v.>vvvv
.>>.v>.
vv>..>.
>.vvv>>
v>>>v..";

/// Moves each of `herd` that has a free cell ahead, and says whether any did.
fn advance(herd: &mut BitGrid, other: &BitGrid, direction: Direction) -> bool {
    // Each cell takes the value of the cell that is one step towards `side`.
    let pulled = |grid: &BitGrid, side| {
        BitGrid::from_fn(grid.size(), |point| grid[grid.wrapping_step(point, side)])
    };
    let leaving = &*herd & pulled(&!(&*herd | other), direction);
    *herd ^= pulled(&leaving, direction.opposite()) | &leaving;
    leaving.count(true) > 0
}

pub(crate) fn solve() -> Result<usize, GridError> {
    let mut east = BitGrid::from_text(INPUT, |symbol| symbol == '>')?;
    let mut south = BitGrid::from_text(INPUT, |symbol| symbol == 'v')?;
    let mut step = 1;
    while advance(&mut east, &south, Direction::Right) | advance(&mut south, &east, Direction::Down)
    {
        step += 1;
    }
    Ok(step)
}

fn main() -> Result<(), GridError> {
    println!("nothing moves at step {}", solve()?);
    Ok(())
}
