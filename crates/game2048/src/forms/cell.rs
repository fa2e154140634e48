//! What one field of a row means.

use std::borrow::Cow;

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];
/// The [`mark`] of a field with nothing in it. It is less than every other.
pub(super) const BLANK: char = ' ';
const EMPTY_WORDS: [&str; 8] = [".", "x", "null", "none", "nil", "nan", "·", "–"];

/// What stands between the quotes that open and close `text`.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// A field without its quotes, or the underscores that pad it in a drawn box.
fn bare(field: &str) -> &str {
    unquoted(field).unwrap_or(field).trim().trim_matches('_')
}

pub(super) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The whole number in a field, as plain digits, with `0` for an empty cell. It may be written
/// `2048`, `"2048"`, `__2048`, `2048.0`, `2.048e+03` or `2,048`.
pub(super) fn number(field: &str) -> Option<Cow<'_, str>> {
    if is_digits(field) {
        return Some(field.into());
    }
    let field = bare(field);
    let is_empty = |word: &&str| field.eq_ignore_ascii_case(word);
    if field.bytes().all(|byte| byte == b'-') || EMPTY_WORDS.iter().any(is_empty) {
        return Some("0".into());
    }
    let whole = field.trim_end_matches('0').strip_suffix('.').unwrap_or(field);
    let mut groups =
        whole.strip_prefix('-').unwrap_or(whole).split([',', '\'', '\u{a0}', '\u{202f}']);
    if groups.next().is_some_and(is_digits) && groups.all(|it| it.len() == 3 && is_digits(it)) {
        return Some(whole.replace(|it: char| it != '-' && !it.is_ascii_digit(), "").into());
    }
    // Rounded, as in `1.311e+05`, it is no power of two, and so is refused later.
    let value = field.parse::<f64>().ok().filter(|_| field.contains(['e', 'E']))?;
    (value.fract() == 0.0).then(|| format!("{value:.0}").into())
}

/// How an empty cell is written, by its first character. A tile has no mark.
pub(super) fn mark(field: &str) -> Option<char> {
    let first = field.trim_matches(QUOTES).trim_start().chars().next().unwrap_or(BLANK);
    let is_empty = || number(field).is_some_and(|it| it.bytes().all(|digit| digit == b'0'));
    (!matches!(first, '1'..='9') && is_empty()).then_some(first.to_ascii_lowercase())
}

/// The digits of a board in hex, unless they are the decimal digits of a tile.
pub(super) fn hex(field: &str) -> Option<String> {
    let field = bare(field).trim_end_matches(['U', 'L', 'u', 'l']);
    let marked = field.strip_prefix("0x").or(field.strip_prefix("0X"));
    let is_tile = !field.starts_with('0') && field.parse().is_ok_and(u64::is_power_of_two);
    let digits = marked.or(Some(field).filter(|it| it.len() == 16 && !is_tile))?.replace('_', "");
    digits.bytes().all(|it| it.is_ascii_hexdigit()).then_some(digits)
}

/// Whether a field is meant as a cell, though it may be a wrong one such as `2.5` or `16K`.
pub(super) fn is_cell(field: &str) -> bool {
    let has_one_slip = |text: &str| {
        text.starts_with(|it: char| it.is_ascii_digit())
            && text.chars().filter(|it| !it.is_ascii_digit()).count() <= 1
    };
    number(field).is_some() || has_one_slip(bare(field))
}

/// Whether most of these fields are cells. Long dashes may flank a title, so they prove nothing.
pub(super) fn are_cells(fields: &[&str]) -> bool {
    let filled = fields.iter().filter(|field| !field.is_empty());
    let cells = filled.clone().filter(|field| is_cell(field));
    let (count, dashes) = cells.fold((0, 0), |(count, dashes), cell| {
        (count + 1, dashes + usize::from(cell.starts_with("--")))
    });
    count == filled.clone().count() || 2 * (count - dashes) > filled.count()
}
