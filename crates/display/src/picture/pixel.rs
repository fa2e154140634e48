//! What characters and lines mean in a drawn picture.

use std::borrow::Cow;

/// Whether a character is a lit or a dark pixel, if it usually is one.
pub(super) fn pixel(symbol: char) -> Option<bool> {
    match symbol {
        '#' | '█' | 'X' | 'x' | 'O' | 'o' | '*' | '@' | '1' | '▓' | '■' => Some(true),
        '⬜' | '◻' | '◽' | '🟥' | '🟧' | '🟨' | '🟩' | '🟦' | '🟪' => Some(true),
        '.' | '0' | '_' | '-' | '·' | '░' | '□' | '⬛' | '◼' | '◾' => Some(false),
        // A tab is as wide as one likes, so it can indent a picture but not be part of one.
        _ => (symbol.is_whitespace() && symbol != '\t').then_some(false),
    }
}

pub(super) fn is_lit(symbol: char) -> bool {
    pixel(symbol) == Some(true)
}

pub(super) fn is_visibly_dark(symbol: char) -> bool {
    !symbol.is_whitespace() && pixel(symbol) == Some(false)
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

pub(super) fn is_pixel_or_separator(symbol: char) -> bool {
    pixel(symbol).is_some() || is_separator(symbol)
}

/// Whether a character may open or close a row, as a quote or a frame does.
pub(super) fn is_delimiter(symbol: char) -> bool {
    "\"'`\\|│┃║[]()".contains(symbol)
}

/// These only say how to draw an emoji.
pub(super) const SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// Whether a line cannot be a row, even one with a typing mistake: it has a word in it, or most
/// of it is not what the picture is drawn with.
pub(super) fn is_caption(line: &str, is_drawn_with: impl Fn(char) -> bool) -> bool {
    let visible = line.chars().filter(|symbol| !symbol.is_whitespace());
    let others = visible.clone().filter(|&symbol| !is_drawn_with(symbol));
    others.clone().filter(|symbol| symbol.is_alphabetic()).nth(2).is_some()
        || 2 * others.count() > visible.count()
}

/// Whether a line is the `lit:` or `letters:` that a run prints.
pub(super) fn is_result(line: &str) -> bool {
    let name = line.trim_start().split_once(':').map_or("", |(name, _)| name);
    name.eq_ignore_ascii_case("lit") || name.eq_ignore_ascii_case("letters")
}

/// The text without colour codes, emoji selectors and the escapes of a string literal.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
    if text.contains('\x1b') {
        text = anstream::adapter::strip_str(&text).to_string().into();
    }
    // An escaped line end just before a real one, or before a closing quote, is not a second one.
    let line_ends = [(r"\r\n", r"\n"), ("\\n\"", "\""), (r"\n'", "'"), ("\\n\\\n", "\n")];
    let others = [(r"\n", "\n"), (r"\u2588", "█"), ("\u{fe0e}", ""), ("\u{fe0f}", "")];
    for (from, to) in line_ends.into_iter().chain(others) {
        if text.contains(from) {
            text = text.replace(from, to).into();
        }
    }
    text
}
