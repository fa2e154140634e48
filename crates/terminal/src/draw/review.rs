//! An open review in words.

use std::iter;

use gridworks_play::{Mistake, ReviewView, View};

use super::{
    advice::{chance_title, percent},
    text::arrow,
};

pub(super) const KEYS: [(&str, &str); 6] = [
    (", .", "other mistakes"),
    ("u y", "step back, forward"),
    ("p", "watch what followed"),
    ("i", "hint"),
    ("←↑→↓", "try again, in a copy"),
    ("v Esc", "back to the game"),
];
pub(super) const KEYS_IN_SHORT: &str = ", . mistakes · a move tries again · Esc back";
/// The most columns that the chance over a game is drawn in.
const TIMELINE_WIDTH: usize = 40;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn open<'a>(view: &View<'a>) -> Option<ReviewView<'a>> {
    view.review.filter(|review| review.is_open)
}

pub(super) fn headline(review: &ReviewView<'_>) -> String {
    let count = review.mistakes().len();
    match (review.result, review.shown().zip(review.mistake())) {
        (None, _) => format!("Looking for mistakes… {}", percent(review.progress)),
        (_, Some((index, Mistake { number, better, played, .. }))) => format!(
            "Mistake {} of {count}, at move {number}: {better} {} was better than {played}",
            index + 1,
            arrow(*better),
        ),
        _ if count == 0 => "Review: no mistake was found".to_owned(),
        _ => "Review".to_owned(),
    }
}

pub(super) fn chances(mistake: &Mistake) -> String {
    format!(
        "{}: {} after {}, {} after {}",
        chance_title(mistake.horizon),
        percent(mistake.chance_better),
        mistake.better,
        percent(mistake.chance_played),
        mistake.played,
    )
}

pub(super) fn summary(review: &ReviewView<'_>) -> Option<String> {
    review.result.map(|it| it.summary.clone())
}

/// The chance over the game as bars, with the view's step in brackets. A column that stands for
/// several steps shows the lowest, so that no dip is hidden.
pub(super) fn timeline(review: &ReviewView<'_>, view: &View<'_>) -> Option<String> {
    let mut points = review.result?.timeline.iter().peekable();
    let columns = TIMELINE_WIDTH.min(view.steps + 1);
    let column_of = |step: usize| step * columns / (view.steps + 1);
    let (mut text, mut chance) = ("Chance over the game: ".to_owned(), points.peek()?.1);
    for column in 0..columns {
        let own = iter::from_fn(|| points.next_if(|point| column_of(point.0) == column));
        let lowest = own.map(|point| point.1).inspect(|&it| chance = it).reduce(f64::min);
        let bar = BARS[(lowest.unwrap_or(chance) * (BARS.len() - 1) as f64).round() as usize];
        text += &if column == column_of(view.step) { format!("[{bar}]") } else { bar.to_string() };
    }
    Some(text)
}
