//! Advent of Code 2024, day 6: a guard walks straight on, and turns right at each obstacle.

use std::error::Error;

use gridworks_grid::{BitGrid, Direction, Grid};

const INPUT: &str = "\
.#.....
......#
...#...
.^.....
.....#.";

pub(crate) fn solve() -> Result<usize, Box<dyn Error>> {
    let map: Grid<char> = INPUT.parse()?;
    let mut at = map.find(|&symbol| "<^>v".contains(symbol)).ok_or("no guard")?;
    let mut facing = Direction::try_from(map[at])?;
    let mut visited = BitGrid::new(map.size(), false);
    loop {
        visited.set(at, true)?;
        match map.step(at, facing) {
            Some(ahead) if map[ahead] == '#' => facing = facing.turn_right(),
            Some(ahead) => at = ahead,
            None => return Ok(visited.count(true)),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("the guard visits {} cells", solve()?);
    Ok(())
}
