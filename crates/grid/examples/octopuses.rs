//! Advent of Code 2021, day 11: octopuses gain energy, and each flash feeds the eight around it.

use gridworks_grid::{Grid, GridError};

const INPUT: &str = "\
61732
28845
37916
54268";

/// Takes one step, and counts its flashes.
fn step(energy: &mut Grid<u8>) -> usize {
    for level in &mut *energy {
        *level += 1;
    }
    while let Some(flashing) = energy.find(|&level| level > 9) {
        energy[flashing] = 0;
        for near in energy.surrounding(flashing) {
            energy[near] += u8::from(energy[near] > 0);
        }
    }
    energy.count(|&level| level == 0)
}

pub(crate) fn solve() -> Result<usize, GridError> {
    let mut energy = Grid::from_digits(INPUT)?;
    Ok((0..100).map(|_| step(&mut energy)).sum())
}

fn main() -> Result<(), GridError> {
    println!("{} flashes in 100 steps", solve()?);
    Ok(())
}
