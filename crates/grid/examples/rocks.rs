//! Advent of Code 2023, day 14: tilt a platform so that its round rocks roll, a billion times over.

use std::{collections::HashMap, error::Error};

use gridworks_grid::Grid;

const INPUT: &str = "\
.O..#..O
O.#..O..
..O.O.#.
#..O...O
.O.#.O..
O...O.#.";
const CYCLES: usize = 1_000_000_000;

/// Turns the platform so that north is on the right, and rolls the rocks there.
/// Four of these roll north, west, south and east, and leave the platform as it stood.
fn turn_and_roll(platform: &mut Grid<char>) {
    platform.turn_clockwise();
    for row in platform.rows_mut() {
        // `.` sorts before `O`.
        row.split_mut(|&cell| cell == '#').for_each(<[char]>::sort);
    }
}

fn load(platform: &Grid<char>) -> usize {
    platform.positions(|&cell| cell == 'O').map(|rock| platform.height() - rock.y).sum()
}

pub(crate) fn solve() -> Result<(usize, usize), Box<dyn Error>> {
    let mut platform: Grid<char> = INPUT.parse()?;
    let mut tilted = platform.clone();
    turn_and_roll(&mut tilted);
    tilted.turn_counterclockwise();
    println!("{}", tilted.to_text());

    let (mut seen, mut left) = (HashMap::new(), CYCLES);
    while left > 0 {
        (0..4).for_each(|_| turn_and_roll(&mut platform));
        left -= 1;
        if let Some(left_before) = seen.insert(platform.clone(), left) {
            left %= left_before - left;
            seen.clear();
        }
    }
    Ok((load(&tilted), load(&platform)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (tilted, spun) = solve()?;
    println!("the load is {tilted} after one tilt, and {spun} after all the cycles");
    Ok(())
}
