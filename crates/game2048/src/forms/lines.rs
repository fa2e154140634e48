//! Goes through a text once, and says what each line is.

use gridworks_text::{is_fence, lines, quoted};
use nom::Offset;

use super::cells::{BARS, QUOTES, count, has_word, is_cell, words};
use super::error::{ErrorAt, MAX_LINES, ParseErrorKind as Error};
use super::list::{self, CLOSERS, List, OPENERS};
use super::{json, moves, note::Note, options::Options};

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

impl Line<'_> {
    pub(super) fn is_digit_path(&self) -> bool {
        self.text.contains(char::is_numeric) && self.text.chars().all(|it| "0123, \t".contains(it))
    }
}

#[derive(Debug)]
pub(super) enum Brackets<'a> {
    List(List<'a>),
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
    has_remark: bool,
    has_cells: bool,
    has_score: bool,
    /// Set while the last line was part of the path: whether it has a label, and so may be digits.
    open_path: Option<bool>,
}

/// As much of a text as it is judged by, so that a huge line costs little.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(4096)]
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

fn is_rule(line: &str) -> bool {
    let is_horizontal = |it: char| ('─'..='╿').contains(&it) && !BARS.contains(&it);
    let strokes = ["--", "==", "__", "~~", "**", "##", "+-", ":-", "-:"];
    line.chars().all(|it| "+-=:_~*# 	".contains(it) || BARS.contains(&it) || is_horizontal(it))
        && (strokes.iter().any(|it| line.contains(it)) || line.contains(is_horizontal))
}

fn kind_of(line: &str, options: &Options) -> Kind {
    let inside = line.strip_prefix(BARS).map_or(line, |it| it.strip_suffix(BARS).unwrap_or(it));
    // The brackets and unpaired quotes of the code around a board.
    let is_code = line.chars().all(|it| "[]{}()'\"`,; ".contains(it))
        && (line.contains(OPENERS)
            || line.contains(CLOSERS)
            || line.matches(QUOTES).count() % 2 == 1);
    match count(words(line)) {
        _ if is_rule(line) => Kind::Rule,
        _ if is_code || inside.trim().is_empty() => Kind::Blank,
        _ if is_cell(inside.trim()) => Kind::Number,
        (_, 0) => Kind::Row,
        _ if moves::is_meant_as_moves(line, options) => Kind::Known,
        _ => Kind::Text,
    }
}

impl<'a> Lines<'a> {
    pub(super) fn of(text: &'a str, options: &Options) -> Result<Self, ErrorAt<'a>> {
        let start = |takes_remarks| Self {
            text,
            options: options.clone(),
            takes_remarks,
            ..Self::default()
        };
        let all = start(false).read_all()?;
        let count = |kind: Kind| all.lines.iter().filter(|line| line.kind == kind).count();
        let has_board = count(Kind::Row) + count(Kind::Brackets) > 0 || count(Kind::Number) > 1;
        if all.has_remark && !has_board { start(true).read_all() } else { Ok(all) }
    }

    fn read_all(mut self) -> Result<Self, ErrorAt<'a>> {
        let mut rest = self.text;
        // Brackets run over lines as they like, so going line by line starts again after them.
        while let Some(after) = lines(rest).find_map(|line| self.read(line).transpose()) {
            rest = after?.trim_start_matches([',', ';', '.', ' ', '\t']);
            if rest.starts_with(']') {
                return Err((Error::Expected("a path, or nothing, after the board"), &rest[..1]));
            }
        }
        Ok(self)
    }

    /// The text from the start of `part` on.
    fn from(&self, part: &str) -> &'a str {
        &self.text[self.text.offset(part)..]
    }

    /// Takes one line, and returns where to go on if that is not the next line.
    fn read(&mut self, whole: &'a str) -> Result<Option<&'a str>, ErrorAt<'a>> {
        let line = whole.trim();
        if line.is_empty() && !whole.contains('\t')
            || is_fence(line)
            || list::COMMENTS.iter().any(|it| line.starts_with(it))
        {
            return Ok(None);
        }
        if self.brackets.is_some()
            && let Some(at) = line.find("the output").or_else(|| line.find("The output"))
        {
            self.notes.push(Note::SkippedAnswer);
            return self.read(&line[..at]).map(|_| Some(""));
        }
        if let Some(object) = json::find(head(line), self.from(line)) {
            self.take_brackets(line, object, Brackets::Object(object))?;
            return Ok(Some(&self.from(object)[object.len()..]));
        }
        let label = labelled(line, &["path", "moves", "score", "base"]);
        let is_number = |value: &str| value.bytes().all(|it| it.is_ascii_digit() || it == b'-');
        // With an order for digits, `moves: 210` is a path.
        let is_count =
            |value: &str| self.options.digits.is_none() && value.starts_with(char::is_numeric);
        let kind = match label {
            Some(("", "base", value)) => {
                self.base = Some(value);
                Kind::Known
            }
            Some(("", "score", value)) if is_number(value) => {
                self.has_score = true;
                Kind::Known
            }
            Some((_, "moves", value)) if is_count(value) => {
                // After a score, as we print it ourselves, it is surely a count.
                let may_be_path = !self.has_score && !value.contains(|it| it > '3');
                self.notes.extend(may_be_path.then(|| Note::TakenAsCount(quoted(line))));
                if may_be_path || is_number(value) { Kind::Known } else { Kind::Text }
            }
            Some((before, name @ ("path" | "moves"), value))
                if list::find(before, before).is_none()
                    && !words(before).next().is_some_and(is_cell) =>
            {
                let moves = labelled(value, &["grid", "board"]).map(|(moves, ..)| moves);
                self.start_path(line, moves.unwrap_or(value), name == "moves" && has_word(before))?;
                self.open_path = moves.is_none().then_some(true);
                return Ok(moves.map(|moves| &self.from(moves)[moves.len()..]));
            }
            _ => return self.read_unlabelled(whole),
        };
        self.push(kind, whole).map(|()| None)
    }

    fn read_unlabelled(&mut self, whole: &'a str) -> Result<Option<&'a str>, ErrorAt<'a>> {
        let (line, start) = (whole.trim(), head(whole.trim()));
        let kind = kind_of(start, &self.options);
        if let (Some(has_label), Some(path)) = (self.open_path, self.path) {
            let may_be_moves = start.contains(char::is_alphanumeric) && !has_word(start);
            let is_more =
                self.has_cells && may_be_moves && (has_label || !words(start).any(is_cell));
            if kind == Kind::Known || is_more {
                self.path = Some(&self.from(path)[..path.offset(line) + line.len()]);
                return Ok(None);
            }
        }
        if let Some(at) = list::find(start, head(self.from(line))) {
            let (list, after) = list::read(&self.from(line)[at..])?;
            if list.is_nested || list.rows.len() > 1 || !has_word(start) || self.takes_remarks {
                self.take_brackets(line, &line[at..], Brackets::List(list))?;
                return Ok(Some(after));
            }
            self.has_remark = true;
        }
        match kind {
            Kind::Known => {
                self.start_path(line, line, !self.has_cells || start.contains(char::is_lowercase))?;
            }
            _ => self.push(kind, whole)?,
        }
        Ok(None)
    }

    fn push(&mut self, kind: Kind, text: &'a str) -> Result<(), ErrorAt<'a>> {
        let has_cells = matches!(kind, Kind::Row | Kind::Number | Kind::Brackets);
        if self.lines.len() == MAX_LINES {
            return Err((if has_cells { Error::TooTall } else { Error::TooManyLines }, text));
        }
        self.lines.push(Line { kind, text });
        self.has_cells |= has_cells;
        self.open_path.take_if(|_| kind != Kind::Blank);
        Ok(())
    }

    /// Takes a board that has its `start` in `line`. What leads up to it is a declaration or a line.
    fn take_brackets(
        &mut self,
        line: &'a str,
        start: &'a str,
        board: Brackets<'a>,
    ) -> Result<(), ErrorAt<'a>> {
        let lead = &line[..line.offset(start)];
        if labelled(lead, &["path", "moves"]).is_some() || !lead.contains(['=', ':']) {
            self.read(lead)?;
        }
        match self.brackets.replace(board) {
            Some(_) => Err((Error::SecondBoard, start)),
            None => self.push(Kind::Brackets, start),
        }
    }

    fn start_path(
        &mut self,
        line: &'a str,
        moves: &'a str,
        is_guess: bool,
    ) -> Result<(), ErrorAt<'a>> {
        if self.path.replace(moves).is_some() {
            return Err((Error::SecondPath, line));
        }
        self.notes.extend(
            (is_guess && !self.options.ignore_path).then(|| Note::TakenAsPath(quoted(line))),
        );
        self.push(Kind::Known, line)?;
        self.open_path = Some(false);
        Ok(())
    }
}
