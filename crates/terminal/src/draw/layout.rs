//! Where things go: the roomiest arrangement that fits the window.

use std::collections::BTreeMap;

use gridworks_game2048::{Point, Tile};
use gridworks_play::View;
use ratatui::{layout::Rect, text::Line};

use super::{
    captions::{Below, Captions},
    panel,
};

/// A way to draw a board, in characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    least_width: usize,
    /// What a cell's width has over its longest number.
    padding: usize,
    pub(super) height: usize,
    pub(super) gap_x: usize,
    pub(super) gap_y: usize,
    /// Whether a tile shows only its exponent.
    pub(super) exponents: bool,
}

impl Scale {
    /// Whether tiles are parted only by leaving half of their first and last rows unpainted.
    pub(super) fn is_inset(self) -> bool {
        self.height > 1 && self.gap_y == 0
    }

    /// Whether a tile has rows above and below its number that can be written on.
    pub(super) fn is_roomy(self) -> bool {
        self.height > 1 && self.gap_y > 0
    }

    /// Whether one row of tiles touches the next.
    pub(super) fn is_packed(self) -> bool {
        self.height == 1 && self.gap_y == 0
    }
}

const LARGE: Scale = Scale { least_width: 12, height: 5, ..USUAL };
const USUAL: Scale =
    Scale { least_width: 8, padding: 2, height: 3, gap_x: 2, gap_y: 1, exponents: false };
const NARROW: Scale = Scale { least_width: 6, gap_x: 1, ..USUAL };
const LOW: Scale = Scale { gap_y: 0, ..NARROW };
const FLAT: Scale = Scale { least_width: 5, height: 1, ..NARROW };
const COMPACT: Scale = Scale { gap_y: 0, ..FLAT };
const CLOSE: Scale = Scale { least_width: 4, padding: 1, gap_x: 0, ..COMPACT };
const TIGHT: Scale = Scale { least_width: 2, ..CLOSE };
const EXPONENTS: Scale = Scale { exponents: true, ..TIGHT };

/// Lines below the board that are kept free, so that it stays put as messages come and go.
const TEXT_ROWS: usize = 4;
const PANEL_GAP: usize = 3;

/// What stands around the board.
#[derive(Clone, Copy, PartialEq)]
enum Surroundings {
    Panel,
    Text,
    /// The score line, and as much text as there happens to be room for.
    Least,
}

const ARRANGEMENTS: [(Scale, Surroundings); 15] = [
    (LARGE, Surroundings::Panel),
    (USUAL, Surroundings::Panel),
    (USUAL, Surroundings::Text),
    (NARROW, Surroundings::Text),
    (LOW, Surroundings::Panel),
    (LOW, Surroundings::Text),
    (FLAT, Surroundings::Panel),
    (FLAT, Surroundings::Text),
    (COMPACT, Surroundings::Panel),
    (COMPACT, Surroundings::Text),
    (CLOSE, Surroundings::Text),
    (TIGHT, Surroundings::Text),
    (TIGHT, Surroundings::Least),
    (EXPONENTS, Surroundings::Text),
    (EXPONENTS, Surroundings::Least),
];

pub(super) struct Layout {
    pub(super) title: Option<Rect>,
    pub(super) board: Geometry,
    pub(super) panel: Option<Rect>,
    pub(super) text: Vec<Line<'static>>,
    pub(super) text_top: u16,
}

pub(super) struct Geometry {
    pub(super) area: Rect,
    pub(super) scale: Scale,
    cell_width: usize,
    labels: BTreeMap<Tile, String>,
}

impl Layout {
    pub(super) fn fit(window: Rect, captions: &Captions<'_>) -> Option<Self> {
        let tiles = tiles_shown(captions.view);
        ARRANGEMENTS.into_iter().find_map(|(scale, surroundings)| {
            Self::arrange(window, captions, &tiles, scale, surroundings)
        })
    }

    fn arrange(
        window: Rect,
        captions: &Captions<'_>,
        tiles: &[Tile],
        scale: Scale,
        surroundings: Surroundings,
    ) -> Option<Self> {
        let (view, size) = (captions.view, captions.view.board.size());
        let label = |tile: Tile| match scale.exponents {
            true => tile.exponent().to_string(),
            false => view.base.tile(tile),
        };
        let labels: BTreeMap<_, _> = tiles.iter().map(|&tile| (tile, label(tile))).collect();
        let longest = labels.values().map(String::len).max().unwrap_or(0);
        let cell_width = scale.least_width.max(longest + scale.padding);
        let board_width = size.width() * (cell_width + scale.gap_x) + scale.gap_x;
        let board_height = size.height() * (scale.height + scale.gap_y) + scale.gap_y;

        let Below { lines: text, needed } =
            captions.below(surroundings == Surroundings::Panel, scale.exponents);
        let (width, body_height) = match surroundings {
            Surroundings::Panel => {
                (board_width + PANEL_GAP + panel::WIDTH, panel::LEAST_HEIGHT.max(board_height + 1))
            }
            _ => (board_width, board_height + 1),
        };
        let (title_rows, text_rows) = match surroundings {
            Surroundings::Least => (0, usize::from(scale.exponents)),
            _ => (1, needed.max(TEXT_ROWS)),
        };
        let left = usize::from(window.width).checked_sub(width)? / 2;
        let spare = usize::from(window.height).checked_sub(title_rows + body_height + text_rows)?;
        let top = match surroundings {
            Surroundings::Least => 0,
            // More text than usual moves the board only if there is no room for it below.
            _ => title_rows + spare.min((spare + text_rows - TEXT_ROWS) / 2),
        };

        let board_top = top + body_height - 1 - board_height;
        let area = rect(left, board_top, board_width, board_height);
        let panel = rect(left + board_width + PANEL_GAP, top, panel::WIDTH, body_height);
        let text_top = match (captions.has_message(), surroundings) {
            // A message matters more than the score.
            (true, Surroundings::Least) if spare + text_rows == 0 => top + board_height,
            (false, Surroundings::Panel | Surroundings::Text) if text.len() < TEXT_ROWS => {
                top + body_height + 1
            }
            _ => top + body_height,
        };
        Some(Self {
            title: (title_rows > 0).then(|| rect(left, board_top - 1, board_width, 1)),
            board: Geometry { area, scale, cell_width, labels },
            panel: (surroundings == Surroundings::Panel).then_some(panel),
            text,
            text_top: text_top as u16,
        })
    }
}

/// Each tile that is on the board, or was before the last move.
fn tiles_shown(view: &View<'_>) -> Vec<Tile> {
    let merged = view.last_move.iter().flat_map(|last| &last.motions).map(|motion| motion.tile);
    let seen = view.board.tiles().chain(merged).fold(0_u64, |seen, tile| seen | tile.value());
    (0..u64::BITS).filter_map(|bit| Tile::from_value(seen & 1 << bit)).collect()
}

/// The numbers have been checked against the window, so they fit.
fn rect(x: usize, y: usize, width: usize, height: usize) -> Rect {
    Rect::new(x as u16, y as u16, width as u16, height as u16)
}

impl Geometry {
    pub(super) fn cell(&self, Point { x, y }: Point) -> Rect {
        let Scale { height, gap_x, gap_y, .. } = self.scale;
        let left = usize::from(self.area.x) + gap_x + x * (self.cell_width + gap_x);
        let top = usize::from(self.area.y) + gap_y + y * (height + gap_y);
        rect(left, top, self.cell_width, height)
    }

    /// Where a tile is when it has gone `share` of its way.
    pub(super) fn between(&self, from: Point, to: Point, share: f32) -> Rect {
        let (from, to) = (self.cell(from), self.cell(to));
        let mix = |a, b| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u16;
        Rect { x: mix(from.x, to.x), y: mix(from.y, to.y), ..from }
    }

    pub(super) fn label(&self, tile: Tile) -> &str {
        self.labels.get(&tile).map_or("", String::as_str)
    }
}
