//! Goes through a text once, and says what each line is.

use gridworks_text::{is_fence, lines, quoted};
use nom::Offset;

use super::cells::{BARS, QUOTES, Row, has_word, head, is_cell, words};
use super::error::{ErrorAt, MAX_LINES, ParseErrorKind as Error};
use super::{json, list, moves, note::Note, options::Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    /// One number: a row only if the table is as narrow, or tabs make it as wide.
    Number,
    /// No cell at all, though tabs may make it a row too.
    Blank,
    /// `+---+`, `├───┤` or `|:--|`.
    Rule,
    Text,
    /// The path, or the `score:`, `moves:` or `base:` that we print ourselves.
    Known,
    /// Where a board in brackets starts.
    Brackets,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

#[derive(Debug)]
pub(super) enum Brackets<'a> {
    List { rows: Vec<Row<'a>>, is_nested: bool },
    Object(&'a str),
}

#[derive(Debug, Default)]
pub(super) struct Lines<'a> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) brackets: Option<Brackets<'a>>,
    pub(super) path: Option<&'a str>,
    /// What follows `base:`.
    pub(super) base: Option<&'a str>,
    pub(super) notes: Vec<Note>,
    text: &'a str,
    options: Options,
    /// Whether a flat list among words is the board, and not a remark such as `new: (2, 3)`.
    takes_remarks: bool,
    /// The kinds of line that would be more of the path, if they came next and had no word.
    path_goes_on: &'static [Kind],
}

/// What stands before the first `name =` or `name:` for one of `names`, that name, and its value.
pub(super) fn labelled<'a, 'n>(
    line: &'a str,
    names: &[&'n str],
) -> Option<(&'a str, &'n str, &'a str)> {
    head(line).match_indices(['=', ':']).find_map(|(at, _)| {
        let label = line[..at].trim_end().trim_end_matches(QUOTES);
        let before = label.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_');
        let name = names.iter().find(|name| label[before.len()..].eq_ignore_ascii_case(name))?;
        Some((before.trim_end_matches(QUOTES), *name, line[at + 1..].trim_start()))
    })
}

fn kind_of(line: &str, options: &Options) -> Kind {
    let inside = line.strip_prefix(BARS).map_or(line, |it| it.strip_suffix(BARS).unwrap_or(it));
    let is_horizontal = |it: char| ('─'..='╿').contains(&it) && !BARS.contains(&it);
    let is_stroke =
        |it: char| "+-=:_~*# \t".contains(it) || BARS.contains(&it) || is_horizontal(it);
    let has_line = line.contains(is_horizontal)
        || ["--", "==", "__", "~~", "**", "##", "+-", ":-", "-:"]
            .iter()
            .any(|it| line.contains(it));
    // The brackets, comment ends and unpaired quotes of the code around a board.
    let is_code = line.chars().all(|it| "[]{}()/'\"`,; ".contains(it))
        && (line.contains(|it| "[]{}()/".contains(it)) || line.matches(QUOTES).count() % 2 == 1);
    match () {
        _ if has_line && line.chars().all(is_stroke) => Kind::Rule,
        _ if is_code || inside.trim().is_empty() => Kind::Blank,
        _ if is_cell(inside.trim()) => Kind::Number,
        _ if words(line).all(is_cell) => Kind::Row,
        _ if moves::is_meant_as_moves(line, options) => Kind::Known,
        _ => Kind::Text,
    }
}

impl<'a> Lines<'a> {
    pub(super) fn of(text: &'a str, options: &Options) -> Result<Self, ErrorAt<'a>> {
        let scan = |takes_remarks| {
            let mut found =
                Self { text, options: options.clone(), takes_remarks, ..Self::default() };
            let mut rest = text;
            while let Some(line) = lines(rest.trim_start_matches(['\n', '\r'])).next() {
                rest = found.take(line)?;
            }
            Ok(found)
        };
        let found = scan(false)?;
        if found.has_board() || !text.contains(['[', '{', '(']) { Ok(found) } else { scan(true) }
    }

    fn has_board(&self) -> bool {
        let count = |kind: Kind| self.lines.iter().filter(|line| line.kind == kind).count();
        count(Kind::Row) + count(Kind::Brackets) > 0 || count(Kind::Number) > 1
    }

    /// The text after `part`.
    fn after(&self, part: &str) -> &'a str {
        &self.text[self.text.offset(part) + part.len()..]
    }

    /// Takes a line, or the path or the brackets that start in it, and returns the rest of the text.
    fn take(&mut self, whole: &'a str) -> Result<&'a str, ErrorAt<'a>> {
        let line = whole.trim();
        let is_comment = list::COMMENTS.iter().any(|it| line.starts_with(it));
        let answer = || ["the output", "The output"].iter().find_map(|it| line.find(it));
        let object = json::find(head(line), self.after(&line[..0]));
        let lead = object.map_or(line, |object| &line[..line.offset(object)]);
        if line.is_empty() && !whole.contains('\t') || is_fence(line) || is_comment {
            Ok(self.after(whole))
        } else if let Some(at) = self.brackets.is_some().then(answer).flatten() {
            self.notes.push(Note::SkippedAnswer);
            self.take(&line[..at]).map(|_| "")
        } else if let Some(taken) = self.take_labelled(lead)? {
            Ok(self.after(taken))
        } else if let Some(object) = object {
            self.take_brackets(lead, Brackets::Object(object), self.after(object))
        } else {
            self.take_unlabelled(whole)
        }
    }

    /// Takes a path, a score, a count of moves or a base, and returns as much of `line` as it is.
    fn take_labelled(&mut self, line: &'a str) -> Result<Option<&'a str>, ErrorAt<'a>> {
        let Some((before, name, value)) = labelled(line, &["path", "moves", "score", "base"])
        else {
            return Ok(None);
        };
        let is_number = value.bytes().all(|it| it.is_ascii_digit() || it == b'-');
        match (before, name) {
            ("", "base") => self.base = Some(value),
            ("", "score") if is_number => {}
            // With an order for digits, `moves: 210` is a path.
            (_, "moves")
                if self.options.digits.is_none() && value.starts_with(char::is_numeric) =>
            {
                // After a score, as we print it ourselves, it is surely a count.
                let is_sure = self.lines.last().is_some_and(|it| it.kind == Kind::Known);
                if !is_sure && !value.contains(|it| it > '3') {
                    self.notes.push(Note::TakenAsCount(quoted(line)));
                } else if !is_number {
                    return Ok(None);
                }
            }
            (_, "path" | "moves")
                if list::find(before, before).is_none()
                    && !words(before).next().is_some_and(is_cell) =>
            {
                let moves = labelled(value, &["grid", "board"]).map_or(value, |(moves, ..)| moves);
                let kinds = &[Kind::Known, Kind::Text, Kind::Row, Kind::Number];
                self.start_path(line, moves, name == "moves" && has_word(before), kinds)?;
                return Ok(Some(moves));
            }
            _ => return Ok(None),
        }
        self.push(Kind::Known, line).map(|()| Some(line))
    }

    fn take_unlabelled(&mut self, whole: &'a str) -> Result<&'a str, ErrorAt<'a>> {
        let (line, start) = (whole.trim(), head(whole.trim()));
        let (kind, from_line) = (kind_of(start, &self.options), self.after(&line[..0]));
        let may_be_moves =
            kind == Kind::Known || start.contains(char::is_alphanumeric) && !has_word(start);
        if let Some(path) = self.path.filter(|_| may_be_moves && self.path_goes_on.contains(&kind))
        {
            self.path = Some(&self.after(&path[..0])[..path.offset(line) + line.len()]);
        } else if let Some(at) = list::find(start, head(from_line))
            && let (rows, is_nested, after) = list::read(&from_line[at..])?
            && let is_long = (rows.len() > 1 || from_line.offset(after) > line.len())
            && (is_nested || is_long || !has_word(start) || self.takes_remarks)
        {
            return self.take_brackets(&line[..at], Brackets::List { rows, is_nested }, after);
        } else if kind == Kind::Known {
            let is_guess = !self.has_board() || start.contains(char::is_lowercase);
            self.start_path(line, line, is_guess, &[Kind::Known, Kind::Text])?;
        } else {
            self.push(kind, whole)?;
        }
        Ok(self.after(whole))
    }

    /// Takes a board between its `lead`, which is a declaration or a line, and the text `after` it.
    fn take_brackets(
        &mut self,
        lead: &'a str,
        board: Brackets<'a>,
        after: &'a str,
    ) -> Result<&'a str, ErrorAt<'a>> {
        if !lead.contains(['=', ':']) {
            self.take(lead)?;
        }
        if self.brackets.replace(board).is_some() {
            return Err((Error::SecondBoard, self.after(lead)));
        }
        self.push(Kind::Brackets, lead)?;
        Ok(after.trim_start_matches([',', ';', '.', ' ', '\t']))
    }

    /// Above the board, only moves continue a path. Below it, all these `kinds` of line may.
    fn start_path(
        &mut self,
        line: &'a str,
        moves: &'a str,
        is_guess: bool,
        kinds: &'static [Kind],
    ) -> Result<(), ErrorAt<'a>> {
        if self.path.replace(moves).is_some() {
            return Err((Error::SecondPath, line));
        } else if is_guess && !self.options.ignore_path {
            self.notes.push(Note::TakenAsPath(quoted(line)));
        }
        self.push(Kind::Known, line)?;
        self.path_goes_on = if self.has_board() { kinds } else { &[Kind::Known] };
        Ok(())
    }

    fn push(&mut self, kind: Kind, text: &'a str) -> Result<(), ErrorAt<'a>> {
        if self.lines.len() == MAX_LINES {
            let is_row = matches!(kind, Kind::Row | Kind::Number);
            return Err((if is_row { Error::TooTall } else { Error::TooManyLines }, text));
        } else if kind != Kind::Blank {
            self.path_goes_on = &[];
        }
        self.lines.push(Line { kind, text });
        Ok(())
    }
}
