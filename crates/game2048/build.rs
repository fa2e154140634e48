//! Builds `Board4`'s row table by running the plain rule on every row of four-bit exponents.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/slide.rs"]
mod slide;
#[allow(dead_code, reason = "the library uses the rest")]
#[path = "src/tile.rs"]
mod tile;

use std::{env, fs, io, path::Path};

use slide::slide_exponents;

/// Stands for the points of a row that makes a tile too large for four bits.
const OUTGROWN: u32 = 1 << 29;

fn pack(row: [u8; 4]) -> [u8; 2] {
    [row[0] | row[1] << 4, row[2] | row[3] << 4]
}

fn reversed([a, b, c, d]: [u8; 4]) -> [u8; 4] {
    [d, c, b, a]
}

fn main() -> io::Result<()> {
    let mut table = Vec::new();
    for packed in 0..=u16::MAX {
        let row = [0, 4, 8, 12].map(|shift| (packed >> shift & 0xf) as u8);
        // Both ways make the same tiles, so they share their points.
        let ((left, points), (right, _)) = (slide_exponents(row), slide_exponents(reversed(row)));
        table.extend(pack(left));
        table.extend(pack(reversed(right)));
        table.extend(if left.contains(&16) { OUTGROWN } else { points }.to_le_bytes());
    }
    println!("cargo::rerun-if-changed=src/slide.rs");
    println!("cargo::rerun-if-changed=src/tile.rs");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("rows.bin"), table)
}
