//! A hint in words: the chances of survival, and the snake's plan.

use gridworks_game2048::Direction;
use gridworks_play::{Chances, Hint, Plan, View};
use ratatui::{style::Stylize, text::Line};

use super::text::{arrow, wrap};

/// The length of the bar for a chance of 100%.
const BAR_WIDTH: f64 = 15.0;
const PENDING: &str = "Working out the chances…";

/// The advice that the user asked for. In autoplay it would only flicker.
pub(super) fn hint<'a>(view: &View<'a>) -> Option<&'a Hint> {
    view.hint.filter(|_| !view.autoplay)
}

pub(super) fn chance_title(horizon: u64) -> String {
    format!("Chance to last {horizon} more move{}", if horizon == 1 { "" } else { "s" })
}

pub(super) fn percent(chance: f64) -> String {
    format!("{}%", (100.0 * chance).round())
}

/// A row with a bar for each legal move.
pub(super) fn chance_table(hint: &Hint, chances: Option<&Chances>) -> Vec<Line<'static>> {
    let Some(chances) = chances else { return vec![PENDING.dim().into()] };
    let row = |(direction, chance): (Direction, f64)| {
        let bar = "■".repeat((BAR_WIDTH * chance).round() as usize);
        let row = format!("{} {direction:<6}{:>4} {bar}", arrow(direction), percent(chance));
        Line::from(if hint.direction == direction { row.bold() } else { row.dim() })
    };
    let title = Line::from(chance_title(chances.horizon).bold());
    [title, Line::default()].into_iter().chain(chances.moves.iter().copied().map(row)).collect()
}

/// The same as a title and one row, where there is less room.
pub(super) fn chance_row(chances: Option<&Chances>) -> [String; 2] {
    let Some(chances) = chances else { return [PENDING.to_owned(), String::new()] };
    let entry = |(direction, chance)| format!("{} {}", arrow(direction), percent(chance));
    let entries: Vec<_> = chances.moves.iter().copied().map(entry).collect();
    [chance_title(chances.horizon) + ":", entries.join("  ")]
}

/// The plan in lines of `width`, with as many goals as fit in `height`.
pub(super) fn plan(plan: &Plan, width: usize, height: usize) -> Vec<Line<'static>> {
    let fact =
        |name: &str, value: String| Line::from(vec![format!("{name:<9}").bold(), value.into()]);
    let prudent: String = plan.prudent.iter().map(|&it| format!("{} ", arrow(it))).collect();
    let mut lines = vec![Line::from(plan.phase.clone()).bold()];
    lines.extend(wrap(&plan.meaning, width).map(Line::dim));
    lines.extend([
        fact("chain", format!("{} of {} in order", plan.chain, plan.path.len())),
        fact("prudent", if prudent.is_empty() { "none".to_owned() } else { prudent }),
        "moves that keep that order".dim().into(),
        "goals, the next one first".bold().into(),
    ]);
    let wrapping = textwrap::Options::new(width).subsequent_indent("  ");
    for (listed, goal) in plan.goals.iter().rev().enumerate() {
        let rows: Vec<_> = wrap(&goal.text, &wrapping).collect();
        if lines.len() + rows.len() >= height {
            lines.push(format!("and {} more", plan.goals.len() - listed).dim().into());
            break;
        }
        lines.extend(rows);
    }
    lines
}

/// The plan as a sentence, for a window with no panel.
pub(super) fn plan_in_short(plan: &Plan) -> String {
    let goal = plan.goals.last().map_or("no goal", |goal| &goal.text);
    format!("{} ({}): {goal}", plan.phase, plan.meaning)
}
