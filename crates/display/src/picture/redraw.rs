//! Pictures in which a character is not a pixel, drawn again so that it is. No line changes its number.

use std::{borrow::Cow, collections::HashMap};

use crate::parse::uncoloured;

pub(super) fn redrawn(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    let mut text = if is_painted(text) { by_colour(text).into() } else { uncoloured(text) };
    for (from, to) in [(r"\u2588", "█"), ("\u{fe0e}", ""), ("\u{fe0f}", "")] {
        if text.contains(from) {
            text = text.replace(from, to).into();
        }
    }
    if !text.is_ascii() && has_wide_pixels(&text) {
        text = text.chars().flat_map(|it| [it].repeat(1 + usize::from(is_emoji(it)))).collect();
    }
    text
}

/// Whether most coloured lines are all spaces or all blocks, so that colour is all that they show.
fn is_painted(text: &str) -> bool {
    let vote = |line: &str| {
        let line = uncoloured(line);
        let is_all = |symbol| line.len() > 1 && line.chars().all(|it| it == symbol);
        if is_all(' ') || is_all('█') { 1 } else { -1 }
    };
    text.contains('\x1b')
        && text.lines().filter(|it| it.contains('\x1b')).map(vote).sum::<i64>() > 0
}

/// Draws the blocks and spaces of each colour with a symbol of its own.
fn by_colour(text: &str) -> String {
    const SYMBOLS: [&str; 4] = ["▒", "▚", "▞", "▦"];
    let (mut runs, mut symbols) = (text.split("\x1b["), HashMap::new());
    let start = runs.next().unwrap_or_default().to_owned();
    runs.filter_map(|run| run.split_once(char::is_alphabetic)).fold(start, |text, (code, run)| {
        if run.is_empty() || code.trim_matches('0').is_empty() {
            return text + run;
        }
        let unused = SYMBOLS.get(symbols.len()).unwrap_or(&"?");
        text + &run.replace([' ', '█'], symbols.entry(code).or_insert(*unused))
    })
}

fn is_emoji(symbol: char) -> bool {
    matches!(symbol, '\u{2b00}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}')
}

/// An emoji is two columns wide, so the dark pixel beside it is often two spaces.
fn has_wide_pixels(text: &str) -> bool {
    let rows = text.lines().filter(|it| it.contains(is_emoji) && !it.contains(char::is_alphabetic));
    let mut gaps =
        rows.flat_map(|row| row.split(is_emoji).skip(1)).filter(|it| it.starts_with(' '));
    gaps.clone().next().is_some() && gaps.all(|gap| gap.matches(' ').count().is_multiple_of(2))
}
