//! Reads a whole text: its one board, and the path beside it.

use std::{borrow::Cow, str::FromStr};

use gridworks_text::Located;

use super::beside::{self, Beside};
use super::blocks::{self, Block, Kind, Scan};
use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::options::{Numbers, Options};
use super::{cell, json, moves, shape, table, tiles};
use crate::{Base, Board, MAX_SIDE, Path, Size};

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
}

/// Reads a board in any form, and the path beside it if there is one.
///
/// # Errors
/// If the text is not one board, or has two readings.
pub fn read(text: &str, options: &Options) -> Result<Puzzle, ParseError> {
    let is_colour = |code: &str| {
        let after =
            code.strip_prefix('[').map(|it| it.trim_start_matches(|it| matches!(it, '0'..=';')));
        after.is_some_and(|it| it.starts_with('m'))
    };
    if let Some((at, _)) = text.match_indices('\x1b').find(|(at, _)| !is_colour(&text[at + 1..])) {
        return Err(Located::at(Error::EscapeCode, text, &text[at..=at]));
    }
    let text = without_escape_codes(text);
    let text = json::unquoted(&text).map_or(text, Cow::Owned);
    let reader = Reader { options, base: Base::TWO, takes_objects: true };
    let text = without_answer(&text);
    reader.puzzle(text).map_err(|(kind, at)| match kind {
        Error::NoBoard if at.len() == text.len() => Located::new(kind),
        _ => Located::at(kind, text, at),
    })
}

pub(super) fn without_escape_codes(text: &str) -> Cow<'_, str> {
    match text.contains('\x1b') {
        true => anstream::adapter::strip_str(text).to_string().into(),
        false => text.into(),
    }
}

/// The puzzle's own wording goes on from its board and its path to the answer.
fn without_answer(text: &str) -> &str {
    let questions =
        ["the output should be", "The output should be"].map(|it| text.split(it).next());
    questions.into_iter().flatten().filter(|it| it.contains("[[")).min().unwrap_or(text)
}

#[derive(Clone, Copy)]
struct Reader<'o> {
    options: &'o Options,
    base: Base,
    /// False within an object, so that objects in strings in objects are not read to any depth.
    takes_objects: bool,
}

impl Reader<'_> {
    fn puzzle(mut self, text: &str) -> Result<Puzzle, ErrorAt<'_>> {
        let (mut block, second) = self.likeliest_blocks(text)?;
        block.fault.take().map_or(Ok(()), Err)?;
        if block.kind == Kind::Table {
            table::drop_layout(&mut block.rows);
            block.text = blocks::span(text, &block.rows);
        }
        let beside = Beside::new(text, block.text, self.options);
        let width = if block.rows.is_empty() { 0 } else { table::fields(&block.rows)?.width() };
        // A faulty row cuts a table in two, so it is told before a second board is.
        match (beside.faulty_row(width), second) {
            (Some(row), None) => return Err((Error::FaultyRow, row)),
            (Some(row), _) if block.kind == Kind::Table && width > 1 => {
                return Err((Error::FaultyRow, row));
            }
            (_, Some(rows)) => return Err((Error::SecondBoard, rows)),
            (None, None) => {}
        }

        let (base, mut sizes) = beside.base_and_sizes();
        self.base = base.map_or(Ok(self.base), |name| self.base_named(name))?;
        let object =
            (block.kind == Kind::Object).then(|| json::Object::parse(block.text)).transpose()?;
        sizes.extend(object.as_ref().and_then(|it| it.get("size")).and_then(beside::size));
        let (board, score) = match &object {
            Some(object) => self.board_of_object(object, &sizes)?,
            None => (self.board(&block, beside, &sizes)?, None),
        };
        for size in sizes.into_iter().chain(self.options.size) {
            tiles::check_size(board.size(), Some(size)).map_err(|it| (it, block.text))?;
        }

        let path = match (self.options.ignore_path, &object) {
            (true, _) => None,
            (false, Some(object)) => object.path(beside.path()?, self.options)?,
            (false, None) => beside.path()?,
        };
        Ok(Puzzle { board, path, score })
    }

    /// The block with the best claim to be the board, and the text of another with a good one.
    fn likeliest_blocks(self, text: &str) -> Result<(Block<'_>, Option<&str>), ErrorAt<'_>> {
        let (mut best, mut second) = (None::<Block<'_>>, None);
        Scan { takes_objects: self.takes_objects, max_rows: MAX_SIDE + 1 }.run(text, |block| {
            let (weight, to_beat) = (block.weight(), best.as_ref().map(Block::weight));
            match to_beat {
                Some((true, _)) if weight.0 && second.is_some() => {
                    return Err((Error::SecondBoard, second.unwrap_or(text)));
                }
                Some(other) if other == weight || other.0 && weight.0 => second = Some(block.text),
                Some((false, _)) if Some(weight) > to_beat => second = None,
                _ => {}
            }
            if Some(weight) > to_beat {
                block.rows.get(MAX_SIDE).map_or(Ok(()), |row| Err((Error::TooTall, row.text)))?;
                best = Some(block);
            }
            Ok(())
        })?;
        Ok((best.ok_or((Error::NoBoard, text))?, second))
    }

    fn base_named(self, name: &str) -> Result<Base, ErrorAt<'_>> {
        let base: Base = name.parse().map_err(|error| (Error::BadBase(error), name))?;
        if base.get().abs() == 1 {
            Err((Error::UnreadableBase(base), name))
        } else if base != Base::TWO && self.options.numbers == Some(Numbers::Exponents) {
            Err((Error::BaseWithExponents(base), name))
        } else {
            Ok(base)
        }
    }

    /// The size to read the cells in. A text's `3x4` may give the rows first, so it is only checked.
    fn size(self, stated: &[Size]) -> Option<Size> {
        self.options.size.or(stated.first().copied().filter(|&it| shape::is_square(it)))
    }

    fn board<'a>(
        self,
        block: &Block<'a>,
        beside: Beside<'a, '_>,
        stated: &[Size],
    ) -> Result<Board, ErrorAt<'a>> {
        let rows = &block.rows;
        if let ([field], Base::TWO) = (&rows[0].fields[..], self.base)
            && let Some(digits) = cell::hex(field).or(self.options.hex.map(|_| field.to_string()))
            && block.kind == Kind::Table
        {
            rows.get(1).map_or(Ok(()), |row| Err((Error::SecondBoard, row.text)))?;
            let numbers = tiles::from_hex(&digits, self.options.hex).map_err(|it| (it, *field))?;
            return tiles::board(&numbers, Some(Numbers::Tiles)).map_err(|(it, _)| (it, *field));
        }
        let is_line = rows.len() == 1 && stated.iter().any(|it| it.height() == 1);
        let cells = match block.kind {
            Kind::Table if !is_line => shape::cells(rows, self.size(stated))?,
            _ => table::fields(rows)?,
        };
        if cells.as_slice().contains(&"") {
            table::check_marks(&cells)?;
        }
        let numbers = tiles::numbers(&cells, self.base)?;
        if block.kind == Kind::Table && self.options.size.is_none() && stated.is_empty() {
            let (size, is_square) = (cells.size(), shape::is_square(cells.size()));
            let caption = (!is_square).then(|| beside.caption_like_a_row(size.width())).flatten();
            let may_end_in_path =
                !is_square && self.options.digits.is_some() && !self.options.ignore_path;
            let doubt =
                (caption.map(|line| ("a taller one with this line as a row", line.trim())))
                    .or(shape::other_reading(rows, &cells).map(|other| (other, rows[0].text)))
                    .or(may_end_in_path
                        .then_some(("one with a path of digits under it", rows[0].text)));
            doubt.map_or(Ok(()), |(other, at)| Err((Error::UnclearSize { size, other }, at)))?;
        }
        let meaning = self.options.numbers.or((self.base != Base::TWO).then_some(Numbers::Tiles));
        tiles::board(&numbers, meaning).map_err(|(error, point)| (error, cells[point]))
    }

    /// The board of an object, and the score if it is the web game's state.
    fn board_of_object<'a>(
        self,
        object: &json::Object<'a>,
        stated: &[Size],
    ) -> Result<(Board, Option<u64>), ErrorAt<'a>> {
        let value = object.board()?;
        if value.starts_with('{') {
            let cells = table::fields(&json::web_rows(value)?)?;
            let board = tiles::board(&tiles::numbers(&cells, self.base)?, Some(Numbers::Tiles));
            let score = object.get("score").map(json::parse).transpose()?;
            return Ok((board.map_err(|(error, point)| (error, cells[point]))?, score));
        }
        let options =
            Options { size: self.size(stated), ignore_path: true, ..self.options.clone() };
        let reader = Reader { options: &options, takes_objects: false, ..self };
        Ok((json::unescaped(value, |text| reader.puzzle(text))?.board, None))
    }
}

/// Reads a path in any spelling.
///
/// # Errors
/// At the first thing that is not a move, or that needs one of the [`Options`] to be one.
pub fn read_path(text: &str, options: &Options) -> Result<Path, ParseError> {
    let moves = match beside::labelled(text.trim_start(), &["path", "moves"]) {
        Some(("", moves)) => moves,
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
