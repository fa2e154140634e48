//! The board and its tiles, still or in motion.

use gridworks_game2048::Tile;
use gridworks_play::{Mode, View};
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    widgets::{Block, BorderType, Widget},
};

use super::layout::Geometry;
use crate::{Colours, animation::Stage, palette};

pub(super) struct Painter<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) geometry: &'a Geometry,
    pub(super) view: &'a View<'a>,
    pub(super) colours: Colours,
}

impl Painter<'_> {
    pub(super) fn paint(&mut self, stage: Stage) {
        let (view, geometry) = (self.view, self.geometry);
        let is_inset = geometry.scale.is_inset();
        self.background();
        match (stage, view.last_move) {
            (Stage::Sliding(share), Some(last)) => {
                for motion in &last.motions {
                    self.tile(
                        geometry.between(motion.from, motion.to, share),
                        motion.tile,
                        is_inset,
                    );
                }
            }
            (_, last) => {
                let landing = last.filter(|_| stage == Stage::Landing);
                for (point, &cell) in view.board.grid().cells() {
                    match cell {
                        Some(tile) if landing.is_some_and(|last| last.spawn.point == point) => {
                            self.spawned_tile(geometry.cell(point), tile);
                        }
                        Some(tile) => self.tile(geometry.cell(point), tile, is_inset),
                        None => {}
                    }
                }
                for motion in landing.iter().flat_map(|last| &last.motions) {
                    if let Some(tile) = motion.tile.doubled().filter(|_| motion.merges) {
                        self.merged_tile(geometry.cell(motion.to), tile);
                    }
                }
            }
        }
    }

    fn background(&mut self) {
        let (area, is_plain) = (self.geometry.area, self.colours == Colours::None);
        let (board, hole, texture) = match self.view.mode {
            Mode::Resizing => (palette::RESIZING_BOARD, palette::RESIZING_HOLE, "░"),
            _ => (palette::BOARD, palette::HOLE, " "),
        };
        let style = Style::new().bg(self.colours.of(board));
        self.fill(area, if is_plain { texture } else { " " }, style);
        if is_plain && self.geometry.scale.gap_y > 0 {
            Block::bordered().render(area, self.buffer);
        }
        let style = Style::new().bg(self.colours.of(hole)).fg(self.colours.of(palette::PATH));
        // Without colour, or without gaps, only a dot shows where one cell ends.
        let mark = if is_plain || self.geometry.scale.is_packed() { "·" } else { "" };
        for point in self.view.board.size().points() {
            if !is_plain {
                self.face(self.geometry.cell(point), style, self.geometry.scale.is_inset());
            }
            self.label(self.geometry.cell(point), mark);
        }
    }

    fn tile(&mut self, area: Rect, tile: Tile, is_inset: bool) {
        self.face(area, self.colours.tile(tile), is_inset);
        self.label(area, self.geometry.label(tile));
    }

    fn face(&mut self, area: Rect, style: Style, is_inset: bool) {
        if self.colours == Colours::None && area.height > 1 {
            self.fill(area, " ", style);
            let outline = Block::bordered().border_type(BorderType::Rounded);
            outline.border_style(Style::new().not_bold()).render(area, self.buffer);
        } else if is_inset {
            let middle = area.inner(Margin::new(0, 1));
            self.fill(middle, " ", style);
            self.half_rows(middle, style);
        } else {
            self.fill(area, " ", style);
        }
    }

    /// A new tile, before it is full size.
    fn spawned_tile(&mut self, area: Rect, tile: Tile) {
        let narrow = area.inner(Margin::new(1, 0));
        let fits = usize::from(narrow.width) >= self.geometry.label(tile).len() + 2;
        self.tile(if fits { narrow } else { area }, tile, area.height > 1);
    }

    /// A tile that has just been made bulges into the gaps, or else flashes.
    fn merged_tile(&mut self, area: Rect, tile: Tile) {
        let scale = self.geometry.scale;
        if self.colours == Colours::None || scale.is_packed() {
            return self.buffer.set_style(area, Style::new().reversed());
        }
        let bulge = area.outer(Margin::new(1, scale.gap_y as u16));
        self.tile(bulge, tile, !scale.is_inset());
    }

    /// Half a row more of the style's background, above `area` and below it.
    fn half_rows(&mut self, area: Rect, style: Style) {
        let face = style.bg.unwrap_or_default();
        for x in area.left()..area.right() {
            for (y, half) in [(area.top() - 1, "▄"), (area.bottom(), "▀")] {
                let cell = &mut self.buffer[(x, y)];
                // Two half rows can meet in one gap.
                match cell.symbol() {
                    other @ ("▄" | "▀") if other != half => cell.set_bg(face),
                    _ => cell.set_symbol(half).set_fg(face),
                };
            }
        }
    }

    fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for position in area.positions() {
            self.buffer[position].reset();
            self.buffer[position].set_symbol(symbol).set_style(style);
        }
    }

    /// Writes `text` in the middle of `area`, in the style that is there.
    pub(super) fn label(&mut self, area: Rect, text: &str) {
        let indent = area.width.saturating_sub(text.chars().count() as u16).div_ceil(2);
        self.buffer.set_string(area.x + indent, area.y + area.height / 2, text, Style::new());
    }
}
