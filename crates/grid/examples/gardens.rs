//! Advent of Code 2024, day 12: a region of one plant costs its area times the length of its fence.

use gridworks_grid::{Grid, GridError, Point};
use pathfinding::prelude::connected_components;

const INPUT: &str = "\
AAABBC
ADABCC
AAABBE
FFEEBE
FAAEEE";

pub(crate) fn solve() -> Result<usize, GridError> {
    let garden: Grid<char> = INPUT.parse()?;
    // A point's own neighbours include those off the edge, where a fence is needed too.
    let same_plant = |&at: &Point| {
        Vec::from_iter(at.neighbours().filter(|&near| garden.get(near) == garden.get(at)))
    };
    let regions = connected_components(&Vec::from_iter(garden.points()), same_plant);
    let fence = |at| 4 - same_plant(at).len();
    Ok(regions.iter().map(|region| region.len() * region.iter().map(fence).sum::<usize>()).sum())
}

fn main() -> Result<(), GridError> {
    println!("the fences cost {}", solve()?);
    Ok(())
}
