//! What characters and lines mean in a drawn picture.

/// Whether a character is a lit or a dark pixel, if it is one.
pub(super) fn pixel(symbol: char) -> Option<bool> {
    match symbol {
        '#' | '█' | 'X' | 'x' | 'O' | 'o' | '*' | '@' | '1' | '▓' | '■' => Some(true),
        '⬜' | '◻' | '◽' | '🟥' | '🟧' | '🟨' | '🟩' | '🟦' | '🟪' => Some(true),
        '.' | '0' | '_' | '-' | '·' | '░' | '□' | '⬛' | '◼' | '◾' => Some(false),
        // A tab is as wide as one likes, so it can indent a picture but not be part of one.
        _ => (symbol.is_whitespace() && symbol != '\t').then_some(false),
    }
}

/// Whether a character is a dark pixel that can be seen.
pub(super) fn is_visibly_dark(symbol: char) -> bool {
    !symbol.is_whitespace() && pixel(symbol) == Some(false)
}

/// A row's characters, without the selectors that only say how to draw an emoji.
pub(super) fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|&symbol| !is_selector(symbol))
}

pub(super) fn is_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}')
}

/// Whether a line cannot be a row, even one with a typing mistake: it has a word in it, or most
/// of it is not what the picture is drawn with.
pub(super) fn is_caption(line: &str, is_drawn_with: impl Fn(char) -> bool) -> bool {
    let visible = symbols(line).filter(|symbol| !symbol.is_whitespace());
    let others = visible.clone().filter(|&symbol| !is_drawn_with(symbol));
    others.clone().filter(|symbol| symbol.is_alphabetic()).nth(2).is_some()
        || 2 * others.count() > visible.count()
}
