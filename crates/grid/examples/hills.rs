//! Advent of Code 2022, day 12: the shortest way up a hill, climbing one letter at a time.

use std::error::Error;

use gridworks_grid::Grid;

const INPUT: &str = "\
Saabcdefg
abxwvuaah
acyzatkji
adaEaslma
aeaaarona
afaaaqpaa";

fn height(symbol: char) -> u32 {
    match symbol {
        'S' => 'a'.into(),
        'E' => 'z'.into(),
        letter => letter.into(),
    }
}

pub(crate) fn solve() -> Result<(usize, usize), Box<dyn Error>> {
    let map: Grid<char> = INPUT.parse()?;
    let start = map.find(|&symbol| symbol == 'S').ok_or("no start")?;
    let top = map.find(|&symbol| symbol == 'E').ok_or("no top")?;
    // Walking down from the top gives the distance from every start at once.
    let steps = map.distances(top, |&from, &to| height(from) <= height(to) + 1)?;
    let lowest = map.positions(|&symbol| height(symbol) == height('a'));
    let fewest = lowest.filter_map(|point| steps[point]).min();
    Ok(steps[start].zip(fewest).ok_or("no way up")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (from_start, fewest) = solve()?;
    println!("{from_start} steps from the start, and {fewest} from the best one");
    Ok(())
}
