//! Small helpers for all that is written on the screen.

use gridworks_game2048::Direction;
use ratatui::text::Line;

pub(super) fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Left => "←",
        Direction::Up => "↑",
        Direction::Right => "→",
        Direction::Down => "↓",
    }
}

pub(super) fn wrap<'a>(
    text: &str,
    width: impl Into<textwrap::Options<'a>>,
) -> impl Iterator<Item = Line<'static>> {
    textwrap::wrap(text, width).into_iter().map(|line| Line::from(line.into_owned()))
}
