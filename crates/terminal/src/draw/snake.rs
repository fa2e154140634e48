//! The snake's path and goals, drawn over the board.

use gridworks_game2048::Point;
use gridworks_play::Plan;
use ratatui::{layout::Rect, style::Style};

use super::board::Painter;
use crate::{Colours, palette};

impl Painter<'_> {
    pub(super) fn snake(&mut self, plan: &Plan) {
        // During autoplay a plan outlives its board, which may since have been resized.
        if plan.path.iter().any(|&point| !self.view.board.size().contains(point)) {
            return;
        }
        if self.geometry.scale.is_packed() {
            for &point in plan.path.iter().take(plan.chain) {
                self.buffer.set_style(self.geometry.cell(point), Style::new().underlined());
            }
            return;
        }
        for (index, pair) in plan.path.windows(2).enumerate() {
            self.link(pair[0].min(pair[1]), pair[0].y == pair[1].y, index + 1 < plan.chain);
        }
        if !self.geometry.scale.is_roomy() {
            return;
        }
        if let Some(&head) = plan.path.first() {
            self.mark(head, 0, "◆");
        }
        let last_row = self.geometry.scale.height as u16 - 1;
        for goal in &plan.goals {
            if let Some(tile) = &goal.tile {
                self.mark(goal.point, last_row, &format!("→{tile}"));
            }
        }
    }

    /// Bridges the gap to the right of `first`, or below it.
    fn link(&mut self, first: Point, is_across: bool, is_in_order: bool) {
        let (shade, across, down) = if is_in_order {
            (palette::CHAIN, "━", "┃")
        } else {
            (palette::PATH, "╌", "╎")
        };
        let (cell, scale) = (self.geometry.cell(first), self.geometry.scale);
        let (colour, middle) = (self.colours.of(shade), cell.x + cell.width / 2);
        if is_across {
            let (y, text) = (cell.y + cell.height / 2, across.repeat(scale.gap_x));
            self.buffer.set_string(cell.right(), y, text, Style::new().fg(colour));
        } else if scale.is_inset() && self.colours != Colours::None {
            self.buffer
                .set_style(Rect::new(middle, cell.bottom() - 1, 1, 2), Style::new().bg(colour));
        } else {
            self.buffer.set_string(middle, cell.bottom(), down, Style::new().fg(colour));
        }
    }

    /// Writes on one row of a cell, if the text fits whole.
    fn mark(&mut self, point: Point, row: u16, text: &str) {
        let cell = self.geometry.cell(point);
        if text.chars().count() <= cell.width.into() {
            let area = Rect { y: cell.y + row, height: 1, ..cell };
            self.buffer.set_style(area, Style::new().not_bold());
            self.label(area, text);
        }
    }
}
