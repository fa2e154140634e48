//! Cuts one line into a prefix and fields, and says what it is.

use nom::Offset;

use super::cell::{self, QUOTES, are_cells, is_cell};
use crate::MAX_SIDE;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// How the fields of a row are set apart. The rows of one table all have the same form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Form {
    /// One field: a title such as `2048`, a path of digits, or a row of a board with one column.
    Lone,
    Spaces,
    Delimited(char),
    /// Each cell between bars, or in brackets of its own.
    Framed,
    List,
}

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    /// What stands before the cells, such as `#` or `Row 1:`.
    pub(super) prefix: &'a str,
    pub(super) form: Form,
    pub(super) fields: Vec<&'a str>,
    /// How many blank lines and rules stand above it.
    pub(super) gap: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(text: &'a str, form: Form, fields: Vec<&'a str>) -> Self {
        Self { text, prefix: "", form, fields, gap: 0 }
    }

    /// How many of its fields are not blank.
    pub(super) fn filled(&self) -> usize {
        self.fields.iter().filter(|field| !field.is_empty()).count()
    }
}

#[derive(Debug)]
pub(super) enum Line<'a> {
    /// A blank line or a rule.
    Gap,
    Row(Row<'a>),
    /// All the rows of a board: `0 2/2 4`.
    Joined(Vec<Row<'a>>),
    Text,
}

pub(super) fn class(line: &str) -> Line<'_> {
    let rest = without_comment(&line[margin(line).len()..]);
    if is_rule(rest) {
        return Line::Gap;
    }
    let body = &rest[label(rest).len()..];
    let mut row = cut(body);
    let is_joined = |it: &&str| it.contains([' ', ',']) && cell::number(it).is_none();
    if body.contains('/') || row.form == Form::Delimited('|') && row.fields.iter().any(is_joined) {
        let pieces = body.split(|it| it == '/' || BARS.contains(&it)).take(MAX_SIDE + 1);
        let rows: Vec<Row<'_>> = pieces.map(cut).collect();
        let fields: Vec<&str> = rows.iter().flat_map(|row| row.fields.iter().copied()).collect();
        let is_board = fields.iter().any(|it| !it.is_empty()) && are_cells(&fields);
        return if is_board { Line::Joined(rows) } else { Line::Text };
    }
    (row.text, row.prefix) = (line, line[..line.offset(row.text)].trim());
    match row.fields[..] {
        [] if body.len() == rest.len() => Line::Gap,
        [field] if cell::hex(field).is_some() => Line::Row(row),
        [] | [_] if !row.prefix.is_empty() && !is_rule(body) => Line::Text,
        _ if body.len() < rest.len() && is_rule(body) => Line::Gap,
        _ if are_cells(&row.fields) => Line::Row(row),
        _ => Line::Text,
    }
}

/// The marks of a comment or a quotation that `line` starts with, if it has any.
pub(super) fn margin(line: &str) -> &str {
    let marked = line.trim_start();
    let is_marked = marked.starts_with(['#', '>', '*', '%', '!']) || marked.starts_with("//");
    let rest = marked.trim_start_matches(['#', '>', '*', '%', '!', '/', ' ']);
    if is_marked { line[..line.offset(rest)].trim_end() } else { "" }
}

/// Whether `line` has only a comment. `# 2 # #` has no word, and may be a row.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') || line.starts_with("//")) && line.contains(char::is_alphabetic)
}

pub(super) fn without_comment(line: &str) -> &str {
    let mut marks = line.match_indices(['#', '/']).map(|(at, _)| line.split_at(at));
    let found = marks.find(|(code, rest)| {
        code.ends_with(char::is_whitespace) && (rest.starts_with('#') || rest.starts_with("//"))
    });
    found.filter(|(_, rest)| is_comment(rest)).map_or(line, |(code, _)| code)
}

/// The words that `line` starts with: `Row 1:`, `board =` or `12:00:01 INFO`.
fn label(line: &str) -> &str {
    let head = line.split(BARS).next().unwrap_or(line);
    let mut rest = head.rfind([':', '=']).map_or(head, |at| &head[at + 1..]);
    let before = &head[..head.offset(rest)];
    if before.strip_suffix(':').is_some_and(|it| it.ends_with(char::is_numeric)) {
        // That colon may be in the middle of a time.
        rest = rest.trim_start_matches(|it: char| !it.is_whitespace());
    }
    for word in rest.split(' ').filter(|word| !word.is_empty()) {
        if !word.contains(char::is_alphabetic)
            || word.contains([',', ';', '\t', '/'])
            || is_cell(word)
            || cell::hex(word).is_some()
        {
            break;
        }
        rest = &head[head.offset(word) + word.len()..];
    }
    &line[..head.offset(rest)]
}

/// Whether `line` is `+---+`, `├───┤`, `|:--|` or the like. `-- --` may be a row of empty cells.
pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn = |it: char| matches!(it, '+' | '=' | '~' | '*' | '#' | ':' | '─'..='╿');
    let is_stroke =
        |it: char| is_drawn(it) || matches!(it, '-' | '_' | '|' | '.' | '\'' | ' ' | '\t');
    if !line.chars().all(is_stroke) {
        return false;
    }
    let is_unbroken = !line.trim().trim_matches(BARS).contains([' ', '\t', '|', '│']);
    line.contains(|it| is_drawn(it) && !BARS.contains(&it))
        || line.contains("---") && line.contains(BARS)
        || is_unbroken && (line.contains("--") || line.contains("__"))
}

/// Cuts a row at its one delimiter: a bar, else a tab, a semicolon or a comma, else spaces.
/// The row's `text` is what stands within its quotes or its outer frame.
pub(super) fn cut(text: &str) -> Row<'_> {
    let trimmed = text.trim();
    // A remark may follow the last bar of a frame.
    if let Some((inside, after)) = trimmed.strip_prefix(BARS).and_then(|it| it.rsplit_once(BARS))
        && (after.is_empty() || !is_cell(after.trim()))
    {
        return match inside.contains(BARS) {
            true => row(text, Form::Framed, inside.split(BARS)),
            false => cut(inside),
        };
    }
    if let Some(inside) = trimmed.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        let cells = inside.split(']').map(|it| it.trim_start().trim_start_matches('['));
        return row(text, Form::Framed, cells);
    }
    let literal = cell::unquoted(trimmed.trim_end_matches([',', '+', ' ']));
    if let Some(inside) = literal.filter(|it| !it.contains(QUOTES) && cell::number(it).is_none()) {
        return cut(inside.trim_end_matches("\\n"));
    }
    // Tabs also indent, and pad other delimiters.
    let has_tabs = || text.split('\t').all(|field| cell::number(field.trim()).is_some());
    if text.contains(BARS) {
        row(text, Form::Delimited('|'), text.split(BARS))
    } else if text.contains('\t') && has_tabs() {
        row(text, Form::Delimited('\t'), text.split('\t'))
    } else if let Some(delimiter) = [';', ','].into_iter().find(|&it| text.contains(it)) {
        let mut in_quotes = false;
        let fields = text.split(|it| {
            in_quotes ^= it == '"';
            it == delimiter && !in_quotes
        });
        row(text, Form::Delimited(delimiter), fields)
    } else {
        let form = if trimmed.contains(char::is_whitespace) { Form::Spaces } else { Form::Lone };
        row(text, form, text.split_whitespace())
    }
}

fn row<'a>(text: &'a str, form: Form, fields: impl Iterator<Item = &'a str>) -> Row<'a> {
    // A sheet that quotes every field writes a blank one as `""`.
    let fields =
        fields.map(str::trim).map(|field| if field == "\"\"" { &field[..0] } else { field });
    Row::new(text, form, fields.take(MAX_SIDE + 1).collect())
}

/// The words of a line, whatever its delimiter.
pub(super) fn words(line: &str) -> Vec<&str> {
    let is_break = |it: char| it.is_whitespace() || BARS.contains(&it) || ",;[]".contains(it);
    line.split(is_break).filter(|word| !word.is_empty()).take(MAX_SIDE + 1).collect()
}
