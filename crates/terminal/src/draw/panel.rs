//! The panel beside the board: the keys, a review, or what the player thinks.

use gridworks_play::{Key, Mode, ReviewView, View};
use ratatui::{style::Stylize, text::Line};

use super::{advice, review, text::wrap};

pub(super) const WIDTH: usize = 30;
/// A blank line, the game's keys and the key that quits.
pub(super) const LEAST_HEIGHT: usize = Key::HELP.len() + 2;

const QUIT: (&str, &str) = ("q", "quit");
const RESIZING_KEYS: [(&str, &str); 7] = [
    ("↑ w", "add a row on top"),
    ("↓ s", "remove the top row"),
    ("→ d", "add a column"),
    ("← a", "remove a column"),
    ("r Enter", "keep this size"),
    ("Esc", "discard it"),
    QUIT,
];

pub(super) fn all_keys() -> impl Iterator<Item = (&'static str, &'static str)> {
    Key::HELP.iter().copied().chain([QUIT])
}

pub(super) fn keys() -> Vec<Line<'static>> {
    all_keys().map(key_line).collect()
}

fn key_line((key, meaning): (&str, &'static str)) -> Line<'static> {
    Line::from(vec![format!("{key:<10}").bold(), meaning.dim()])
}

pub(super) fn lines(view: &View<'_>, height: usize) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    match (view.mode, view.plan, advice::hint(view)) {
        (Mode::Help, ..) => {}
        (Mode::Resizing, ..) => lines.extend(RESIZING_KEYS.map(key_line)),
        (_, Some(plan), hint) => {
            if hint.is_some() {
                lines.extend(advice::chance_row(view.chances).map(Line::from));
                lines.push(Line::default());
            }
            lines.extend(advice::plan(plan, WIDTH, height - lines.len()));
        }
        (_, _, Some(hint)) => lines.extend(advice::chance_table(hint, view.chances)),
        _ => lines.extend(review::open(view).map_or_else(keys, |it| review_lines(&it))),
    }
    lines
}

fn review_lines(open: &ReviewView<'_>) -> Vec<Line<'static>> {
    let mut lines = review::KEYS.map(key_line).to_vec();
    lines.extend([key_line(QUIT), Line::default()]);
    lines.extend(wrap(&review::summary(open).unwrap_or_default(), WIDTH));
    lines
}
