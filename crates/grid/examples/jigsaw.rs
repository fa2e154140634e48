//! Advent of Code 2020, day 20: turn and flip tiles until their edges match, then look for monsters.

use std::error::Error;

use gridworks_grid::{BitGrid, Corner, Direction, Grid, GridError, Orientation, Point, Rect, Size};

const INPUT: &str = include_str!("jigsaw.txt");
const MONSTER: &str = "\
..................#.
#....##....##....###
.#..#..#..#..#..#...";

/// A tile in one of its orientations.
struct Tile {
    id: u64,
    pixels: BitGrid,
    edges: [Vec<bool>; 4],
}

impl Tile {
    fn new(id: u64, pixels: BitGrid) -> Self {
        let edge = |side| {
            let turned = pixels.oriented(Orientation::pointing_left(side));
            turned.column(0).into_iter().flatten().collect()
        };
        Self { id, edges: Direction::ALL.map(edge), pixels }
    }

    fn joins(&self, side: Direction, other: &Self) -> bool {
        self.id != other.id && self.edges[side as usize] == other.edges[side.opposite() as usize]
    }
}

/// Places the tiles in reading order. An edge on the rim is one that joins no tile at all.
fn arrange(tiles: &[Tile], size: Size) -> Result<Grid<&Tile>, Box<dyn Error>> {
    let mut placed = Grid::new(size, &tiles[0]);
    for point in size.points() {
        let fits = |tile: &Tile, side| match placed.step(point, side) {
            Some(neighbour) => tile.joins(side, placed[neighbour]),
            None => !tiles.iter().any(|other| tile.joins(side, other)),
        };
        let found = tiles.iter().find(|it| fits(it, Direction::Left) && fits(it, Direction::Up));
        placed[point] = found.ok_or("no tile fits")?;
    }
    Ok(placed)
}

fn without_monsters(image: &BitGrid, monster: &BitGrid) -> Result<BitGrid, GridError> {
    let mut water = image.clone();
    for point in image.points() {
        let rect = Rect::new(point, monster.width(), monster.height());
        if image.crop(rect).is_ok_and(|window| window & monster == *monster) {
            water.paste(point, &(water.crop(rect)? & !monster))?;
        }
    }
    Ok(water)
}

pub(crate) fn solve() -> Result<(u64, usize), Box<dyn Error>> {
    let mut tiles = Vec::new();
    for block in INPUT.split_terminator("Tile ").skip(1) {
        let (id, pixels) = block.split_once(':').ok_or("expected a title")?;
        let (id, pixels): (u64, BitGrid) = (id.parse()?, pixels.parse()?);
        tiles.extend(pixels.orientations().map(|pixels| Tile::new(id, pixels)));
    }
    let side = (tiles.len() / Orientation::ALL.len()).isqrt();
    let placed = arrange(&tiles, Size::new(side, side)?)?;
    let corners = Corner::ALL.map(|corner| placed[placed.corner(corner)].id);

    let mut image = BitGrid::new(Size::new(8 * side, 8 * side)?, false);
    for (Point { x, y }, tile) in placed.cells() {
        image.paste((8 * x, 8 * y), &tile.pixels.crop(Rect::new((1, 1), 8, 8))?)?;
    }
    let mut water = image.clone();
    for monster in MONSTER.parse::<BitGrid>()?.orientations() {
        water &= without_monsters(&image, &monster)?;
    }
    Ok((corners.iter().product(), water.count(true)))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (corners, roughness) = solve()?;
    println!("the corners multiply to {corners}; the water's roughness is {roughness}");
    Ok(())
}
