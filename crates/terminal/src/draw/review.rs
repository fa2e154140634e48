//! An open review in words.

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
