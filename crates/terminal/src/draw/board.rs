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
        self.ground();
        match (stage, view.last_move) {
            (Stage::Sliding(share), Some(last)) => {
                for motion in &last.motions {
                    self.tile(geometry.between(motion.from, motion.to, share), motion.tile);
                }
            }
            (_, last) => {
                let landing = last.filter(|_| stage == Stage::Landing);
                for (point, &cell) in view.board.grid().cells() {
                    match cell {
                        Some(tile) if landing.is_some_and(|last| last.spawn.point == point) => {
                            self.sprout(geometry.cell(point), tile);
                        }
                        Some(tile) => self.tile(geometry.cell(point), tile),
                        None => {}
                    }
                }
                for motion in landing.iter().flat_map(|last| &last.motions) {
                    if let Some(tile) = motion.tile.doubled().filter(|_| motion.merges) {
                        self.swell(geometry.cell(motion.to), tile);
                    }
                }
            }
        }
        if let Some(plan) = view.plan {
            self.snake(plan);
        }
    }

    fn ground(&mut self) {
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
        let mark = if is_plain || self.geometry.scale.gap_y == 0 { "·" } else { "" };
        for point in self.view.board.size().points() {
            if !is_plain {
                self.fill(self.geometry.cell(point), " ", style);
            }
            self.label(self.geometry.cell(point), mark);
        }
    }

    fn tile(&mut self, area: Rect, tile: Tile) {
        self.fill(area, " ", self.colours.tile(tile));
        if self.colours == Colours::None && area.height > 1 {
            let outline = Block::bordered().border_type(BorderType::Rounded);
            outline.border_style(Style::new().not_bold()).render(area, self.buffer);
        }
        self.label(area, self.geometry.label(tile));
    }

    /// A new tile, before it is full size.
    fn sprout(&mut self, area: Rect, tile: Tile) {
        let small = area.inner(Margin::new(1, area.height.min(2) / 2));
        let fits = usize::from(small.width) > self.geometry.label(tile).len();
        let area = if fits { small } else { area };
        self.tile(area, tile);
        if self.geometry.scale.height > 1 {
            self.fringe(area, tile);
        }
    }

    /// A tile that has just been made bulges into the gaps, or else flashes.
    fn swell(&mut self, area: Rect, tile: Tile) {
        if self.colours == Colours::None || self.geometry.scale.gap_y == 0 {
            return self.buffer.set_style(area, Style::new().reversed());
        }
        let wider = Rect { x: area.x - 1, width: area.width + 2, ..area };
        self.tile(wider, tile);
        self.fringe(wider, tile);
    }

    /// Half a row more of the tile's colour, above `area` and below it.
    fn fringe(&mut self, area: Rect, tile: Tile) {
        let face = self.colours.tile(tile).bg.filter(|_| self.colours != Colours::None);
        let Some(face) = face else { return };
        for x in area.left()..area.right() {
            for (y, half) in [(area.top() - 1, "▄"), (area.bottom(), "▀")] {
                let cell = &mut self.buffer[(x, y)];
                // Two fringes can meet in one gap.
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
    fn label(&mut self, area: Rect, text: &str) {
        let indent = area.width.saturating_sub(text.chars().count() as u16).div_ceil(2);
        self.buffer.set_string(area.x + indent, area.y + area.height / 2, text, Style::new());
    }
}
