//! Advent of Code 2021, day 15: the least risky way through a cave, found by the `pathfinding` crate.

use std::error::Error;

use gridworks_grid::{Corner, Grid, Point};
use pathfinding::prelude::astar;

const INPUT: &str = "\
1911128
1919131
1119921
9991111
3421999
8131112";

pub(crate) fn solve() -> Result<usize, Box<dyn Error>> {
    let risks = Grid::from_digits(INPUT)?;
    let exit = risks.corner(Corner::BottomRight);
    let steps = |&from: &Point| risks.neighbours(from).map(|to| (to, usize::from(risks[to])));
    let found = astar(&Point::ORIGIN, steps, |at| at.manhattan(exit), |&at| at == exit);
    let (path, risk) = found.ok_or("no way out")?;
    let way = Grid::from_fn(risks.size(), |at| if path.contains(&at) { '#' } else { '.' });
    println!("{}", way.to_text());
    Ok(risk)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("the least risk is {}", solve()?);
    Ok(())
}
