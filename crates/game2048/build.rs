//! Builds `Board4`'s row table by running the plain rule on every row of four-bit exponents.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/slide.rs"]
mod slide;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/tile.rs"]
mod tile;

use std::{env, fs, io, path::Path};

use slide::{Line, slide_line};
use tile::Tile;

/// Stands for the points of a row that makes a tile too large for four bits.
const OUTGROWN: u32 = 1 << 29;

/// The row after a slide towards the cell `wall`, and the points.
fn slid(row: u16, wall: usize, step: isize) -> (u16, u32) {
    let mut cells = [0, 4, 8, 12].map(|shift| Tile::unpack((row >> shift & 0xf) as u8));
    let mut points = 0;
    let score =
        |tile: Tile| points += if tile.exponent() < 16 { tile.value() as u32 } else { OUTGROWN };
    slide_line(&mut cells, Line { wall, step, length: 4 }, score).expect("the tiles are small");
    let nibble = |cell: &Option<Tile>| u16::from(cell.map_or(0, Tile::exponent) & 0xf);
    (cells.iter().rev().fold(0, |row, cell| row << 4 | nibble(cell)), points.min(OUTGROWN))
}

fn main() -> io::Result<()> {
    let mut table = Vec::new();
    for row in 0..=u16::MAX {
        // Both ways make the same tiles, so they share their points.
        let ((left, points), (right, _)) = (slid(row, 0, 1), slid(row, 3, -1));
        table.extend(left.to_le_bytes());
        table.extend(right.to_le_bytes());
        table.extend(points.to_le_bytes());
    }
    println!("cargo::rerun-if-changed=src/slide.rs");
    println!("cargo::rerun-if-changed=src/tile.rs");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("rows.bin"), table)
}
