//! One picture: a title, the board with its score line, a panel beside it, and lines of text below.

mod advice;
mod arrows;
mod board;
mod captions;
mod layout;
mod panel;
mod review;
mod snake;
mod text;

use gridworks_play::{Mode, View};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Text},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget},
};

use self::{board::Painter, captions::Captions, layout::Layout};
use crate::{Colours, animation::Stage};

const HELP_PADDING: u16 = 2;

pub(crate) fn draw(buffer: &mut Buffer, view: &View<'_>, stage: Stage, colours: Colours) {
    let window = buffer.area;
    let captions = Captions { view, colours, width: window.width.into() };
    let layout = Layout::fit(window, &captions);
    let board = layout.as_ref().map_or(window, |layout| layout.board.area);
    match layout {
        Some(layout) => draw_game(buffer, layout, &captions, stage),
        None => Text::from(captions.too_small()).render(window, buffer),
    }
    if view.mode == Mode::Help {
        draw_help(buffer, &captions, board);
    }
}

fn draw_game(buffer: &mut Buffer, layout: Layout, captions: &Captions<'_>, stage: Stage) {
    let (view, colours, board) = (captions.view, captions.colours, layout.board.area);
    let mut painter = Painter { buffer, geometry: &layout.board, view, colours };
    painter.paint(stage);
    match view.plan {
        Some(plan) => painter.snake(plan),
        None if stage == Stage::Still => painter.arrows(),
        None => {}
    }
    if let Some(area) = layout.title {
        captions.title(area.width.into()).render(area, buffer);
    }
    if let Some(area) = layout.panel {
        Text::from(panel::lines(view, area.height.into())).render(area, buffer);
    }
    let score_line = Rect { y: board.bottom(), height: 1, ..board };
    if layout.text_top > score_line.y {
        captions.score(board.width.into()).centered().render(score_line, buffer);
    }
    for (y, line) in (layout.text_top..buffer.area.bottom()).zip(layout.text) {
        let Rect { x, width, .. } = centred_on(board, line.width() as u16, 1, buffer.area);
        buffer.set_line(x, y, &line, width);
    }
}

fn draw_help(buffer: &mut Buffer, captions: &Captions<'_>, board: Rect) {
    let (window, keys) = (buffer.area, Text::from(panel::keys()));
    let border = 1;
    let width = keys.width() as u16 + 2 * (border + HELP_PADDING);
    let height = keys.height() as u16 + 2 * border;
    if width > window.width || height > window.height {
        Clear.render(window, buffer);
        return Text::from(captions.keys_in_a_row()).render(window, buffer);
    }
    let area = centred_on(board, width, height, window);
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(HELP_PADDING))
        .title(Line::from(" Keys ").bold().centered())
        .title_bottom(Line::from(" Esc closes this ").centered());
    Clear.render(area, buffer);
    Paragraph::new(keys).block(frame).render(area, buffer);
}

/// A block with the same middle as `board`, as far as the window allows.
fn centred_on(board: Rect, width: u16, height: u16, window: Rect) -> Rect {
    let x = (board.left() + board.right()).saturating_sub(width) / 2;
    let y = (board.top() + board.bottom()).saturating_sub(height) / 2;
    Rect::new(x, y, width, height).clamp(window)
}
