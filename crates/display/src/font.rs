//! The two fonts of Advent of Code.

/// A glyph's pixels, moved left to its first lit column. Bit `8 * y + x` is column `x` of row `y`.
/// No glyph has a dark column inside it.
pub(crate) type Shape = u128;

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

impl Font {
    pub(crate) fn glyph(&self, symbol: char) -> Option<&Glyph> {
        self.official.iter().chain(self.added).find(|glyph| glyph.symbol == symbol)
    }
}

pub(crate) const SMALL: Font =
    Font { height: 6, pitch: 5, official: &SMALL_OFFICIAL, added: &SMALL_ADDED };
pub(crate) const LARGE: Font = Font { height: 10, pitch: 8, official: &LARGE_OFFICIAL, added: &[] };

pub(crate) const FONTS: [&Font; 2] = [&LARGE, &SMALL];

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
    "###.. #...# #..#. .##.. .###. #..#. #...# #..#. .##.. ..#.. .##.. ###.. #..#. ####. .##.. ####. .##.. .##..",
    "#..#. ##.## ##.#. #..#. ..#.. #..#. #...# #..#. #..#. .##.. #..#. ...#. #..#. #.... #.... ...#. #..#. #..#.",
    "#..#. #.#.# ##.#. #..#. ..#.. #..#. #...# .##.. #.##. ..#.. ...#. .##.. ####. ###.. ###.. ..#.. .##.. #..#.",
    "#..#. #...# #.##. #..#. ..#.. #.#.. #.#.# .##.. ##.#. ..#.. ..#.. ...#. ...#. ...#. #..#. .#... #..#. .###.",
    "#..#. #...# #.##. #.#.. ..#.. #.#.. ##.## #..#. #..#. ..#.. .#... ...#. ...#. ...#. #..#. .#... #..#. ...#.",
    "###.. #...# #..#. .#.#. ..#.. .#... #...# #..#. .##.. .###. ####. ###.. ...#. ###.. .##.. .#... .##.. .##..",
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
        let glyph = &mut glyphs[index];
        glyph.symbol = symbols[index] as char;
        // Column by column, so that the first lit pixel gives the indent.
        let (mut pixel, mut is_blank) = (0, true);
        while pixel < (stride - 1) * sheet.len() {
            let (x, y) = (pixel / sheet.len(), pixel % sheet.len());
            if sheet[y].as_bytes()[index * stride + x] == b'#' {
                if is_blank {
                    (glyph.indent, is_blank) = (x, false);
                }
                glyph.shape |= 1 << (8 * y + x - glyph.indent);
            }
            pixel += 1;
        }
        index += 1;
    }
    glyphs
}
