//! The panel beside the board: the keys, or what the player thinks.

use gridworks_game2048::Direction;
use gridworks_play::{Key, Mode, View};
use gridworks_players::{Advice, Plan};
use ratatui::{style::Stylize, text::Line};

pub(super) const WIDTH: usize = 30;
pub(super) const HEIGHT: usize = 14;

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

pub(super) fn lines(view: &View<'_>) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    match (view.mode, view.plan, view.advice) {
        (Mode::Help, ..) => {}
        (Mode::Resizing, ..) => lines.extend(RESIZING_KEYS.map(key_line)),
        (_, Some(plan), _) => lines.extend(snake(plan, view)),
        // In autoplay these would only flicker.
        (_, _, Some(advice)) if !view.autoplay => lines.extend(values(advice)),
        _ => lines.extend(keys()),
    }
    lines
}

fn values(advice: &Advice) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from("What each move is worth").bold(), Line::default()];
    for (direction, value) in advice.values() {
        let line = Line::from(format!("{} {direction:<6}{value:>15.1}", arrow(direction)));
        lines.push(if advice.best() == Some(direction) { line.bold() } else { line.dim() });
    }
    lines.extend([Line::default(), advice.reason().to_string().dim().into()]);
    lines
}

fn snake(plan: &Plan, view: &View<'_>) -> Vec<Line<'static>> {
    let fact =
        |name: &str, value: String| Line::from(vec![format!("{name:<9}").dim(), value.into()]);
    let mut lines = vec![
        Line::from(plan.phase.to_string()).bold(),
        fact("chain", format!("{} of {} cells", plan.chain, plan.path.len())),
        fact("prudent", plan.prudent.iter().map(|it| format!("{} ", arrow(it))).collect()),
        Line::default(),
        Line::from("goals, from the top").dim(),
    ];
    let wrapping = textwrap::Options::new(WIDTH).subsequent_indent("  ");
    for (listed, goal) in plan.goals.iter().rev().enumerate() {
        let text = view.describe(goal);
        let rows = textwrap::wrap(&text, &wrapping);
        if lines.len() + rows.len() > HEIGHT - 2 {
            lines.push(format!("and {} more", plan.goals.len() - listed).dim().into());
            break;
        }
        lines.extend(rows.into_iter().map(|row| Line::from(row.into_owned())));
    }
    lines
}

pub(super) fn arrow(direction: Direction) -> char {
    ['←', '↑', '→', '↓'][direction as usize]
}
