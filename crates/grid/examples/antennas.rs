//! Advent of Code 2024, day 8: two antennas of one frequency make antinodes along their line.

use std::collections::HashSet;

use gridworks_grid::{Grid, GridError};

const INPUT: &str = "\
..........
....a.....
..B.......
.....a..B.
...a......
......B...
..........";

pub(crate) fn solve() -> Result<(usize, usize), GridError> {
    let map: Grid<char> = INPUT.parse()?;
    let (mut nearest, mut all) = (HashSet::new(), HashSet::new());
    for a in map.positions(|&cell| cell != '.') {
        for b in map.positions(|&cell| cell == map[a]).filter(|&b| b != a) {
            nearest.insert(b + (b - a));
            all.extend(map.ray(b, b - a));
        }
    }
    Ok((nearest.iter().filter(|&point| map.contains(point)).count(), all.len()))
}

fn main() -> Result<(), GridError> {
    let (nearest, all) = solve()?;
    println!("{nearest} antinodes, or {all} with their harmonics");
    Ok(())
}
