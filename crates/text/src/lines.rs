//! Lines of text that is already in memory.

/// Splits at LF, CRLF and CR, after dropping a byte-order mark. Each line is a slice of `text`,
/// without its end, so it can be handed to [`Located::at`](crate::Located::at).
/// ```
/// assert!(gridworks_text::lines("\u{feff}a\r\n\rb\n").eq(["a", "", "b"]));
/// ```
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text.trim_start_matches('\u{feff}');
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (line, after) = rest.split_at(length);
        rest = &after[if after.starts_with("\r\n") { 2 } else { after.len().min(1) }..];
        Some(line)
    })
}

/// Whether the line opens or closes a Markdown code block, and holds at most a language's name.
pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']).trim_start();
    (line.starts_with("```") || line.starts_with("~~~"))
        && language.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "+#-".contains(symbol))
}
