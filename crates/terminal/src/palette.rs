//! The colours, each in true colour and as the entry of the 256-colour table that stands in for it.

use std::env;

use gridworks_game2048::Tile;
use ratatui::style::{Color, Style};

/// What colours a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colours {
    /// None: tiles are outlined.
    None,
    /// The usual table of 256.
    Indexed,
    /// Any, in 24 bits.
    True,
}

#[derive(Clone, Copy)]
pub(crate) struct Shade(u32, u8);

const INK: Shade = Shade(0x16181d, 233);
const PAPER: Shade = Shade(0xffffff, 231);
const GOLD: Shade = Shade(0xffd54a, 220);
pub(crate) const BOARD: Shade = Shade(0x2a2e38, 236);
pub(crate) const HOLE: Shade = Shade(0x3b404d, 238);
pub(crate) const RESIZING_BOARD: Shade = Shade(0x14466b, 24);
pub(crate) const RESIZING_HOLE: Shade = Shade(0x236491, 31);
pub(crate) const CHAIN: Shade = GOLD;
pub(crate) const PATH: Shade = Shade(0x7d8596, 244);

/// Each tile's face and number, from 1 to 131072: pale, warm, then on round the colour wheel.
const TILES: [(Shade, Shade); 18] = [
    (Shade(0xb9bec9, 250), INK),
    (Shade(0xeceae4, 255), INK),
    (Shade(0xf0dcaa, 223), INK),
    (Shade(0xf6b26b, 215), INK),
    (Shade(0xf58a3c, 208), INK),
    (Shade(0xf2695c, 203), INK),
    (Shade(0xc92a4b, 161), PAPER),
    (Shade(0xf8de5c, 221), INK),
    (Shade(0xbedc50, 149), INK),
    (Shade(0x62c96e, 77), INK),
    (Shade(0x38c9bd, 44), INK),
    (Shade(0x55a8ff, 75), INK),
    (Shade(0x3d55d6, 26), PAPER),
    (Shade(0x8640cf, 92), PAPER),
    (Shade(0xe26edc, 170), INK),
    (Shade(0xffb3d1, 218), INK),
    (Shade(0x1b6e35, 22), PAPER),
    (Shade(0x08080b, 16), GOLD),
];
/// Larger tiles go round again from the colour of 8.
const FIRST_REPEATED: usize = 3;

impl Colours {
    /// What `NO_COLOR`, `COLORTERM` and `TERM` say of this process's terminal.
    pub fn from_environment() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() || variable("TERM").starts_with("vt") {
            Self::None
        } else if cfg!(windows) || matches!(&*variable("COLORTERM"), "truecolor" | "24bit") {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub(crate) fn of(self, Shade(rgb, index): Shade) -> Color {
        match self {
            Self::None => Color::Reset,
            Self::Indexed => Color::Indexed(index),
            Self::True => Color::from_u32(rgb),
        }
    }

    pub(crate) fn tile(self, tile: Tile) -> Style {
        let index = match usize::from(tile.exponent()).checked_sub(TILES.len()) {
            Some(past) => FIRST_REPEATED + past % (TILES.len() - FIRST_REPEATED),
            None => tile.exponent().into(),
        };
        let (face, number) = TILES[index];
        Style::new().bg(self.of(face)).fg(self.of(number)).bold()
    }

    /// Text that must be noticed, on the colour of the tile 2^`exponent`.
    pub(crate) fn badge(self, exponent: u8) -> Style {
        let tile = Tile::from_exponent(exponent).filter(|_| self != Self::None);
        tile.map_or(Style::new().bold().reversed(), |tile| self.tile(tile))
    }
}
