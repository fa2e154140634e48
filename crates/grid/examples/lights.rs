//! Advent of Code 2015, day 6: switch rectangles of lights on and off, and then dim them.

use std::error::Error;

use gridworks_grid::{BitGrid, Grid, Point, Rect, Size};

const INPUT: &str = "\
turn on 100,100 through 199,299
toggle 150,0 through 249,999
turn off 0,250 through 999,259";

pub(crate) fn solve() -> Result<(usize, u32), Box<dyn Error>> {
    let size = Size::of::<1000, 1000>();
    let (mut lit, mut brightness) = (BitGrid::new(size, false), Grid::new(size, 0u32));
    for line in INPUT.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let [.., action, from, "through", to] = words[..] else { return Err(line.into()) };
        let rect = Rect::from_corners(from.parse::<Point>()?, to.parse::<Point>()?);
        match action {
            "toggle" => lit.toggle_rect(rect)?,
            _ => lit.fill_rect(rect, action == "on")?,
        }
        brightness.update_rect(rect, |light| match action {
            "toggle" => *light += 2,
            "on" => *light += 1,
            _ => *light = light.saturating_sub(1),
        })?;
    }
    Ok((lit.count(true), brightness.into_iter().sum()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (lit, brightness) = solve()?;
    println!("{lit} lights are on; the brightness is {brightness}");
    Ok(())
}
