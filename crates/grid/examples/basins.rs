//! Advent of Code 2021, day 9: find the low points, and flood the basin around each.

use gridworks_grid::{Grid, GridError};

const INPUT: &str = "\
1239876
2398765
3989954
9876993
9765899";

pub(crate) fn solve() -> Result<Vec<usize>, GridError> {
    let heights = Grid::from_digits(INPUT)?;
    let is_low = |&at: &_| heights.neighbours(at).all(|near| heights[near] > heights[at]);
    let area = |low| Ok(heights.distances(low, |_, &to| to < 9)?.count(Option::is_some));
    heights.size().points().filter(is_low).map(area).collect()
}

fn main() -> Result<(), GridError> {
    println!("the basins have {:?} cells", solve()?);
    Ok(())
}
