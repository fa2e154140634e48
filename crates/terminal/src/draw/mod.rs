//! One picture: a title, the board with its score line, a panel beside it, and lines of text below.

mod board;
mod layout;
mod panel;
mod snake;
mod words;

use gridworks_play::{Mode, View};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Text},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget},
};

use self::{board::Painter, layout::Layout, words::Words};
use crate::{Colours, animation::Stage};

pub(crate) fn draw(buffer: &mut Buffer, view: &View<'_>, stage: Stage, colours: Colours) {
    let window = buffer.area;
    let words = Words { view, colours, width: window.width.into() };
    let layout = Layout::fit(window, &words);
    let board = layout.as_ref().map_or(window, |layout| layout.board.area);
    match layout {
        Some(layout) => draw_game(buffer, layout, &words, stage),
        None => Text::from(words.too_small()).render(window, buffer),
    }
    if view.mode == Mode::Help {
        draw_help(buffer, &words, board);
    }
}

fn draw_game(buffer: &mut Buffer, layout: Layout, words: &Words<'_>, stage: Stage) {
    let (view, colours, board) = (words.view, words.colours, layout.board.area);
    Painter { buffer, geometry: &layout.board, view, colours }.paint(stage);
    if let Some(area) = layout.title {
        words.title(area.width.into()).render(area, buffer);
    }
    if let Some(area) = layout.panel {
        Text::from(panel::lines(view)).render(area, buffer);
    }
    let score_line = Rect { y: board.bottom(), height: 1, ..board };
    if layout.text_top > score_line.y {
        words.score(board.width.into()).centered().render(score_line, buffer);
    }
    for (y, line) in (layout.text_top..buffer.area.bottom()).zip(layout.text) {
        let Rect { x, width, .. } = centred_on(board, line.width() as u16, 1, buffer.area);
        buffer.set_line(x, y, &line, width);
    }
}

fn draw_help(buffer: &mut Buffer, words: &Words<'_>, board: Rect) {
    let (window, keys) = (buffer.area, Text::from(panel::keys()));
    let (width, height) = (keys.width() as u16 + 6, keys.height() as u16 + 2);
    if width > window.width || height > window.height {
        Clear.render(window, buffer);
        return Text::from(words.keys_in_a_row()).render(window, buffer);
    }
    let area = centred_on(board, width, height, window);
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(2))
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
