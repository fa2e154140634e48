//! Advent of Code 2018, day 10: moving stars spell a word at the moment when they are closest.

use std::error::Error;

use gridworks_display::read_picture;
use gridworks_grid::{BitGrid, Size};

const INPUT: &str = include_str!("stars.txt");

/// A line's position and velocity: `x`, `y`, `dx` and `dy`.
fn star(line: &str) -> Result<[i64; 4], Box<dyn Error>> {
    let numbers = line.split(['<', ',', '>']).filter_map(|word| word.trim().parse().ok());
    Ok(numbers.collect::<Vec<i64>>().try_into().map_err(|_| line)?)
}

pub(crate) fn solve() -> Result<(String, i64), Box<dyn Error>> {
    let stars: Vec<[i64; 4]> = INPUT.lines().map(star).collect::<Result<_, _>>()?;
    let sky = |time: i64| stars.iter().map(move |[x, y, dx, dy]| (x + dx * time, y + dy * time));
    let mut time = 0;
    while Size::around(sky(time + 1))?.height() < Size::around(sky(time))?.height() {
        time += 1;
    }
    let picture = BitGrid::from_points(sky(time))?.to_string();
    println!("{picture}");
    Ok((read_picture(&picture)?.letters.text().to_owned(), time))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (word, time) = solve()?;
    println!("{word}, after {time} seconds");
    Ok(())
}
