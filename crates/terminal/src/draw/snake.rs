//! The snake's path and goals, drawn over the board.

use gridworks_game2048::Point;
use gridworks_players::{GoalKind, Plan};
use ratatui::{layout::Rect, style::Style, text::Line, widgets::Widget};

use super::board::Painter;
use crate::palette;

impl Painter<'_> {
    pub(super) fn snake(&mut self, plan: &Plan) {
        // During autoplay a plan outlives its board, which may since have been resized.
        if plan.path.iter().any(|&point| !self.view.board.size().contains(point)) {
            return;
        }
        if self.geometry.scale.gap_y == 0 {
            for &point in plan.path.iter().take(plan.chain) {
                self.buffer.set_style(self.geometry.cell(point), Style::new().underlined());
            }
            return;
        }
        for (index, pair) in plan.path.windows(2).enumerate() {
            self.link(pair[0].min(pair[1]), pair[0].y == pair[1].y, index + 1 < plan.chain);
        }
        if self.geometry.scale.height == 1 {
            return;
        }
        if let Some(&head) = plan.path.first() {
            self.mark(head, 0, "◆");
        }
        for goal in plan.goals.iter().filter(|goal| goal.kind != GoalKind::Fill) {
            let last_row = self.geometry.scale.height as u16 - 1;
            self.mark(goal.point, last_row, &format!("→{}", self.view.base.tile(goal.tile)));
        }
    }

    /// Bridges the gap to the right of `first`, or below it.
    fn link(&mut self, first: Point, is_across: bool, is_in_order: bool) {
        let (shade, across, down) = if is_in_order {
            (palette::CHAIN, "━", "┃")
        } else {
            (palette::PATH, "╌", "╎")
        };
        let cell = self.geometry.cell(first);
        let (x, y, text) = match is_across {
            true => {
                (cell.right(), cell.y + cell.height / 2, across.repeat(self.geometry.scale.gap_x))
            }
            false => (cell.x + cell.width / 2, cell.bottom(), down.to_owned()),
        };
        self.buffer.set_string(x, y, text, Style::new().fg(self.colours.of(shade)));
    }

    /// Writes on one row of a cell, if the text fits whole.
    fn mark(&mut self, point: Point, row: u16, text: &str) {
        let (cell, line) = (self.geometry.cell(point), Line::from(text));
        if line.width() <= cell.width.into() {
            let area = Rect { y: cell.y + row, height: 1, ..cell };
            line.style(Style::new().not_bold()).centered().render(area, self.buffer);
        }
    }
}
