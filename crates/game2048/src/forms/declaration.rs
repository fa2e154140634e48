//! Sees through the code around a list: labels, declarations and constructors.

use super::{json, list::OPENERS, offset, table::has_word};

const PATH_LABELS: [&str; 2] = ["path", "moves"];

/// What follows `name =` or `name:` at the start of `text`. The name may be quoted.
pub(super) fn labelled<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start_matches(['"', '\'']).split_at_checked(name.len())?;
    let rest = rest.trim_start_matches(['"', '\'']).trim_start().strip_prefix(['=', ':'])?;
    start.eq_ignore_ascii_case(name).then_some(rest.trim_start())
}

/// The moves after `path =`, which may come after a few words such as `and` or `const`.
pub(super) fn labelled_path(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('{');
    let words = line.split_whitespace().take(4);
    let mut words = words.take_while(|word| !word.contains(OPENERS) || word.contains(['=', ':']));
    words.find_map(|word| {
        PATH_LABELS.iter().find_map(|it| labelled(&line[offset(line, word)..], it))
    })
}

/// Splits a line at the label `grid =` or `'grid':`, if it has one.
pub(super) fn split_at_grid(line: &str) -> Option<(&str, &str)> {
    let at = line.find("grid")?;
    let start = at - usize::from(line[..at].ends_with(['"', '\'']));
    labelled(&line[start..], "grid").map(|_| line.split_at(start))
}

/// Splits a line where the board's list starts. A declaration such as `int grid[4][4] =` is
/// dropped, and anything else that leads up to the list is returned with it.
pub(super) fn list_start(line: &str) -> Option<(&str, &str)> {
    if json::is_object(line) || line == "{" {
        return Some((&line[..0], line));
    }
    let declared = declared_value(line);
    let mut value = declared.unwrap_or(line);
    // Java's `new int[][] {…}` has empty brackets before the real ones.
    if let Some((_, after)) = value.rsplit_once("[]")
        && after.trim_start().starts_with('{')
    {
        value = after;
    }
    let bracket = value.find(OPENERS)?;
    let name = value[..bracket].rsplit(char::is_whitespace).next().unwrap_or_default();
    let is_name = name.starts_with(char::is_alphabetic);
    // A title may have an aside, as in `Board (level 2)`, but no brackets inside that.
    let is_aside = declared.is_none()
        && bracket > 0
        && !value[bracket + 1..].contains(OPENERS)
        && (!is_name || has_word(&value[bracket..]));
    (!is_aside).then(|| value.split_at(if is_name { offset(value, name) } else { bracket }))
}

/// What follows the `=` or `:` that gives the board its name.
fn declared_value(line: &str) -> Option<&str> {
    let names_board = |&(name, value): &(&str, &str)| {
        // After a list's first number come its arguments, such as `dtype=`, and then its path.
        let is_after_list = name.contains(',') && name.contains(OPENERS) || name.ends_with("path ");
        !is_after_list && value.contains(OPENERS)
    };
    let mut splits = ['=', ':'].into_iter().filter_map(|mark| line.split_once(mark));
    splits.find(names_board).filter(|_| !line.starts_with(OPENERS)).map(|(_, value)| value)
}
