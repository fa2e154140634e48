//! The two fonts of Advent of Code.

/// A glyph's columns from its first lit one to its last, [`COLUMN_BITS`] to each, leftmost lowest.
/// Bit `y` of a column is row `y`. No glyph has a dark column inside it.
pub(crate) type Shape = u128;

pub(crate) const COLUMN_BITS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub(crate) symbol: char,
    pub(crate) shape: Shape,
    /// How many dark columns come before it in its cell.
    pub(crate) indent: usize,
}

pub(crate) struct Font {
    pub(crate) height: usize,
    /// The width of a cell: from one letter's start to the next one's.
    pub(crate) pitch: usize,
    /// The glyphs that puzzles are known to draw.
    pub(crate) official: &'static [Glyph],
    /// Ours, in the same style.
    pub(crate) added: &'static [Glyph],
}

pub(crate) const SMALL: Font =
    Font { height: 6, pitch: 5, official: &SMALL_OFFICIAL, added: &SMALL_ADDED };
pub(crate) const LARGE: Font = Font { height: 10, pitch: 8, official: &LARGE_OFFICIAL, added: &[] };

#[rustfmt::skip]
const SMALL_OFFICIAL: [Glyph; 18] = glyphs(b"ABCEFGHIJKLOPRSUYZ", &[
    ".##.. ###.. .##.. ####. ####. .##.. #..#. .###. ..##. #..#. #.... .##.. ###.. ###.. .###. #..#. #...# ####.",
    "#..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. ...#. #.#.. #.... #..#. #..#. #..#. #.... #..#. #...# ...#.",
    "#..#. ###.. #.... ###.. ###.. #.... ####. ..#.. ...#. ##... #.... #..#. #..#. #..#. #.... #..#. .#.#. ..#..",
    "####. #..#. #.... #.... #.... #.##. #..#. ..#.. ...#. #.#.. #.... #..#. ###.. ###.. .##.. #..#. ..#.. .#...",
    "#..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. #..#. #.#.. #.... #..#. #.... #.#.. ...#. #..#. ..#.. #....",
    "#..#. ###.. .##.. ####. #.... .###. #..#. .###. .##.. #..#. ####. .##.. #.... #..#. ###.. .##.. ..#.. ####.",
]);

#[rustfmt::skip]
const SMALL_ADDED: [Glyph; 18] = glyphs(b"DMNQTVWX0123456789", &[
    "###.. #..#. #..#. .##.. .###. #..#. #..#. #..#. .##.. ..#.. .##.. ###.. #..#. ####. .##.. ####. .##.. .##..",
    "#..#. ####. ##.#. #..#. ..#.. #..#. #..#. #..#. #..#. .##.. #..#. ...#. #..#. #.... #.... ...#. #..#. #..#.",
    "#..#. ####. ##.#. #..#. ..#.. #..#. #..#. .##.. #.##. ..#.. ...#. .##.. ####. ###.. ###.. ..#.. .##.. #..#.",
    "#..#. #..#. #.##. #..#. ..#.. #.#.. ####. .##.. ##.#. ..#.. ..#.. ...#. ...#. ...#. #..#. .#... #..#. .###.",
    "#..#. #..#. #.##. #.#.. ..#.. #.#.. ####. #..#. #..#. ..#.. .#... ...#. ...#. ...#. #..#. .#... #..#. ...#.",
    "###.. #..#. #..#. .#.#. ..#.. .#... #..#. #..#. .##.. .###. ####. ###.. ...#. ###.. .##.. .#... .##.. .##..",
]);

#[rustfmt::skip]
const LARGE_OFFICIAL: [Glyph; 15] = glyphs(b"ABCEFGHJKLNPRXZ", &[
    "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
    ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
    "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
    "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
    "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
    "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
    "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
    "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
    "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
    "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
]);

/// Cuts a sheet of glyphs, drawn side by side with a space between them, at compile time.
const fn glyphs<const N: usize>(symbols: &[u8; N], sheet: &[&str]) -> [Glyph; N] {
    let stride = (sheet[0].len() + 1) / N;
    let mut glyphs = [Glyph { symbol: ' ', shape: 0, indent: 0 }; N];
    let mut index = 0;
    while index < N {
        let (mut cell, mut pixel): (Shape, usize) = (0, 0);
        while pixel < (stride - 1) * sheet.len() {
            let (x, y) = (pixel / sheet.len(), pixel % sheet.len());
            if sheet[y].as_bytes()[index * stride + x] == b'#' {
                cell |= 1 << (x * COLUMN_BITS + y);
            }
            pixel += 1;
        }
        let indent = cell.trailing_zeros() as usize / COLUMN_BITS;
        let shape = cell >> (indent * COLUMN_BITS);
        glyphs[index] = Glyph { symbol: symbols[index] as char, shape, indent };
        index += 1;
    }
    glyphs
}
