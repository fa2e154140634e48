//! A hint's move, or a review's better one, drawn on the tiles that it would slide.

use gridworks_game2048::Direction;
use ratatui::layout::Rect;

use super::{advice, board::Painter, review, text::arrow};

impl Painter<'_> {
    pub(super) fn arrows(&mut self) {
        let better = || Some(review::open(self.view)?.mistake()?.better);
        let hinted = advice::hint(self.view).map(|hint| hint.direction);
        let Some(direction) = hinted.or_else(better) else { return };
        let motions = self.view.board.motions(direction);
        for motion in motions.iter().filter(|motion| motion.from != motion.to) {
            for position in
                self.leading_edge(self.geometry.cell(motion.from), direction).positions()
            {
                self.buffer[position].set_symbol(arrow(direction));
            }
        }
    }

    /// A small tile has room only to the left of its number.
    fn leading_edge(&self, cell: Rect, direction: Direction) -> Rect {
        if !self.geometry.scale.is_roomy() {
            return Rect::new(cell.x, cell.y + cell.height / 2, 1, 1);
        }
        let middle = Rect { x: cell.x + cell.width / 2 - 2, width: 4, height: 1, ..cell };
        match direction {
            Direction::Left => Rect { width: 1, ..cell },
            Direction::Up => middle,
            Direction::Right => Rect { x: cell.right() - 1, width: 1, ..cell },
            Direction::Down => Rect { y: cell.bottom() - 1, ..middle },
        }
    }
}
