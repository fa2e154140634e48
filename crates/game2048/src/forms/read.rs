//! Reads a whole text: its board, the path beside it, and notes on all that was skipped or guessed.

use std::{borrow::Cow, ops::Range, str::FromStr};

use gridworks_text::{Located, quoted};
use serde_json::value::RawValue;

use super::cells::{count, head, is_digit_path, words};
use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::lines::{Brackets, Kind, Line, Lines, labelled};
use super::{decoration, json, list, margin, moves, table};
use super::{note::Note, options::Options, rows::Reader};
use crate::{Base, Board, Path};

/// How many skipped lines are quoted. The rest are only counted.
const MAX_QUOTED_LINES: usize = 8;

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// The path beside it, if there was one.
    pub path: Option<Path>,
    /// The score, if the text was the web game's stored state.
    pub score: Option<u64>,
    /// The choices that reading it took.
    pub notes: Vec<Note>,
}

/// Reads a board in any form, and the path beside it if there is one.
///
/// # Errors
/// If the text is not one board, or is ambiguous.
pub fn read(text: &str, options: &Options) -> Result<Puzzle, ParseError> {
    let text = plain_text(text);
    let found = read_with_margin(&text, options);
    let is_square = |puzzle: &Puzzle| {
        let size = puzzle.board.size();
        size.width() == size.height() && size.width() >= decoration::MIN_SIDE
    };
    if found.as_ref().map_or_else(is_in_path, is_square) {
        return found;
    }
    let mut guesses = decoration::guesses(&text).filter_map(|(text, note)| {
        let mut puzzle = attempt(&text, options).ok().filter(is_square)?;
        puzzle.notes.push(note);
        Some(puzzle)
    });
    // From a board that reads without it, a guess may differ only in empty columns.
    let is_allowed =
        |guess: &Puzzle| found.as_ref().ok().is_none_or(|it| content(it) == content(guess));
    guesses.find(is_allowed).map_or(found, Ok)
}

/// Such an error means that the board was read, so no other reading is looked for.
fn is_in_path(error: &ParseError) -> bool {
    matches!(error.kind(), Error::NotAMove(_) | Error::KeysNeeded | Error::DigitsNeeded)
}

/// All of a puzzle but its empty columns and its notes.
fn content(Puzzle { board, path, .. }: &Puzzle) -> impl PartialEq {
    let columns = board.grid.columns().map(Vec::from_iter);
    let tiled = Vec::from_iter(columns.filter(|column| column.iter().any(|cell| cell.is_some())));
    (tiled, board.size().height(), path)
}

fn attempt(text: &str, options: &Options) -> Result<Puzzle, ParseError> {
    read_part(text, Base::TWO, options).map_err(|error| match error {
        (Error::NoBoard, "") => Located::new(Error::NoBoard),
        (kind, at) => Located::at(kind, text, at),
    })
}

/// Reads the text as written, or else without a prefix that all its rows share.
fn read_with_margin(text: &str, options: &Options) -> Result<Puzzle, ParseError> {
    let as_written = attempt(text, options);
    // Where every row has a prefix, that finds no board, or only a stray row in a caption.
    let has_board = as_written.as_ref().map_or_else(is_in_path, |it| it.board.size().height() > 1);
    let margin = if has_board { None } else { margin::blank_out(text) };
    let Some((prefix, blanked)) = margin else { return as_written };
    match (attempt(&blanked, options), as_written) {
        (Ok(mut puzzle), _) if puzzle.board.size().height() > 1 => {
            puzzle.notes.push(Note::Skipped(format!("the prefix {} of each row", quoted(prefix))));
            Ok(puzzle)
        }
        // The reading that got further has the more useful error.
        (Err(error), Err(first)) if error.position() > first.position() => Err(error),
        (Err(error), Ok(puzzle)) if puzzle.board.size().area() == 1 => Err(error),
        (Err(_), Ok(mut puzzle)) if list::COMMENTS.iter().any(|it| it.trim() == prefix.trim()) => {
            puzzle.notes.push(Note::Skipped("comments that look like rows".into()));
            Ok(puzzle)
        }
        (_, as_written) => as_written,
    }
}

fn plain_text(text: &str) -> Cow<'_, str> {
    match text.contains('\x1b') {
        true => anstream::adapter::strip_str(text).to_string().into(),
        false => json::unquoted(text).map_or(text.into(), Cow::Owned),
    }
}

fn read_part<'a>(text: &'a str, base: Base, options: &Options) -> Result<Puzzle, ErrorAt<'a>> {
    let found = Lines::of(text, options)?;
    let (mut lines, mut path, mut notes, mut score) = (found.lines, found.path, found.notes, None);
    let mut reader = Reader { base, options, notes: &mut notes };
    found.base.map(|name| reader.set_base(name)).transpose()?;
    let mut place =
        lines.iter().position(|it| it.kind == Kind::Brackets).map_or(0..0, |at| at..at + 1);
    let board = match found.brackets {
        None => {
            let rows;
            (rows, place) = table::read(&mut lines, options.digits.is_some(), reader.notes)?;
            reader.loose_rows(text, rows)?
        }
        Some(Brackets::List { rows, is_nested: true }) => reader.rows(&rows)?,
        Some(Brackets::List { rows, .. }) => reader.loose_rows(text, rows)?,
        Some(Brackets::Object(text)) => {
            let object: json::Object<'_, &RawValue> = json::parse(text)?;
            let grid =
                object.grid.or(object.board).ok_or((Error::MissingKey("grid"), &text[..1]))?;
            if let Some(second) = object.path()
                && path.replace(second).is_some()
            {
                return Err((Error::SecondPath, second));
            } else if grid.get().starts_with('{') {
                score = object.score.map(|score| json::parse(score.get())).transpose()?;
            } else if path.is_none() && object.moves.is_none() && !options.ignore_path {
                reader.notes.push(Note::NoPath);
            }
            board_of_json(grid.get(), reader)?
        }
    };
    // Digits right under the board are its path, as in the Kattis problem.
    let is_path = |it: &str| is_digit_path(it) || options.digits.is_some() && it.trim().len() == 1;
    let below = lines.get_mut(place.end).filter(|it| it.kind == Kind::Number && is_path(it.text));
    if let (None, Some(line)) = (path, below) {
        (path, line.kind) = (Some(line.text), Kind::Known);
    }
    notes.splice(..0, skipped_lines(&lines, place)?);
    notes.extend(path.take_if(|_| options.ignore_path).map(|_| Note::SkippedPath));
    notes.dedup();
    let path =
        path.map(|it| json::unescaped(it.trim_end_matches('.'), |it| moves::read(it, options)));
    Ok(Puzzle { board, path: path.transpose()?, score, notes })
}

/// Notes the text around the `board`, which must have no rows of its own.
fn skipped_lines<'a>(lines: &[Line<'a>], board: Range<usize>) -> Result<Vec<Note>, ErrorAt<'a>> {
    let mut notes = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(index, _)| !board.contains(index)) {
        let text = line.text.trim();
        // The start of a declaration, or of the puzzle's own wording.
        let is_lead =
            text.ends_with('=') && !text.ends_with("==") || text.eq_ignore_ascii_case("for");
        match line.kind {
            Kind::Row if count(words(head(text))).0 > 0 => return Err((Error::SecondBoard, text)),
            Kind::Text | Kind::Number if index >= board.end => {
                notes.push(Note::Skipped(quoted(text)));
            }
            Kind::Text | Kind::Number if !is_lead => notes.push(Note::SkippedTitle(quoted(text))),
            _ => {}
        }
    }
    if notes.len() > MAX_QUOTED_LINES + 1 {
        let more = notes.drain(MAX_QUOTED_LINES..).len();
        notes.push(Note::Skipped(format!("{more} more lines of text")));
    }
    Ok(notes)
}

/// Reads a JSON value: a list, a board in a string, or the web game's grid.
pub(super) fn board_of_json<'a>(
    value: &'a str,
    mut reader: Reader<'_>,
) -> Result<Board, ErrorAt<'a>> {
    if value.starts_with('{') {
        return reader.rows(&json::web_rows(value)?);
    } else if value.contains('{') && value.contains(':') || value.contains("\\u007") {
        // Objects within objects would be read to any depth.
        return Err((Error::Expected("a list of rows"), value));
    }
    let puzzle = json::unescaped(value, |text| read_part(text, reader.base, reader.options));
    let puzzle = puzzle
        .map_err(|(kind, at)| if kind == Error::NoBoard { (kind, value) } else { (kind, at) })?;
    reader.notes.extend(puzzle.notes);
    Ok(puzzle.board)
}

/// Reads a path in any spelling.
///
/// # Errors
/// At the first thing that is not a move, or that needs one of the [`Options`] to be one.
pub fn read_path(text: &str, options: &Options) -> Result<Path, ParseError> {
    let moves = match labelled(text.trim_start(), &["path", "moves"]) {
        Some(("", _, moves)) => moves,
        _ => text,
    };
    moves::read(moves, options).map_err(|(kind, at)| Located::at(kind, text, at))
}

/// Reads any form, as [`read`] does with the default options.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text, &Options::default()).map(|puzzle| puzzle.board)
    }
}

impl FromStr for Path {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_path(text, &Options::default())
    }
}
