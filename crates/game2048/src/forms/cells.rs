//! Turns rows of fields into a board: checks the shape, then reads each number as a tile.

use gridworks_grid::Grid;

use super::{Fault, Flaw, Note, Options, Row};
use crate::{Base, Board, MAX_SIDE, Tile};

const EMPTY: [&str; 10] = ["", ".", "-", "_", "x", "null", "none", "nil", "·", "–"];

/// What a field holds, before it is known whether that is a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Empty,
    /// Decimal digits, perhaps after a minus sign.
    Number(String),
    Other,
}

impl Field {
    pub(super) fn read(field: &str) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        if EMPTY.iter().any(|empty| field.eq_ignore_ascii_case(empty)) {
            return Self::Empty;
        }
        let (sign, unsigned) = field.split_at(usize::from(field.starts_with('-')));
        match whole_digits(unsigned) {
            Some(digits) if digits == "0" => Self::Empty,
            Some(digits) if !digits.starts_with('0') => Self::Number(format!("{sign}{digits}")),
            _ => Self::Other,
        }
    }
}

/// The digits of a whole number, which may be written `2048`, `2048.0`, `2.048e+03` or `2,048`.
fn whole_digits(number: &str) -> Option<String> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if number.contains(['e', 'E']) && number.starts_with(|first: char| first.is_ascii_digit()) {
        // Rounded, as in `1.311e+05`, it is no power of two, and so is refused.
        let value = number.parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
        return Some(format!("{value:.0}"));
    }
    let number = match number.rsplit_once('.') {
        Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') => whole,
        _ => number,
    };
    // A tile is whole, so `2.048` can only be 2048. A plain space is no separator here, since it
    // may be a missing comma.
    let mut groups = number.split([',', '.', '\'', '\u{a0}', '\u{202f}']);
    let mut digits = groups.next().filter(|first| is_digits(first))?.to_owned();
    for group in groups {
        digits += (group.len() == 3 && is_digits(group)).then_some(group)?;
    }
    Some(digits)
}

/// Adds a row, unless that would pass a limit.
pub(super) fn push_row<'a>(rows: &mut Vec<Row<'a>>, row: Row<'a>) -> Result<(), Flaw<'a>> {
    if let Some(extra) = row.fields.get(MAX_SIDE) {
        return Err((Fault::TooWide, extra));
    }
    if rows.len() == MAX_SIDE {
        return Err((Fault::TooTall, row.text));
    }
    rows.push(row);
    Ok(())
}

/// The rows of a board that was written as one line or one flat list.
pub(super) fn fold<'a>(row: Row<'a>, notes: &mut Vec<Note>) -> Vec<Row<'a>> {
    let cells = row.fields.len();
    if cells == 16 {
        notes.push(Note::FoldedIntoSquare);
        return row
            .fields
            .chunks(4)
            .map(|four| Row { text: row.text, fields: four.into() })
            .collect();
    }
    if cells > 8 || row.text.contains(['\n', '\r']) {
        notes.push(Note::KeptAsOneRow(cells));
    }
    vec![row]
}

pub(super) fn board<'a>(
    rows: Vec<Row<'a>>,
    base: Option<(Base, &'a str)>,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Board, Flaw<'a>> {
    let base = match base {
        Some((base, at)) if base.get().abs() == 1 => return Err((Fault::UnreadableBase(base), at)),
        Some((base, at)) if base != Base::TWO && options.exponents => {
            return Err((Fault::BaseWithExponents(base), at));
        }
        _ => base.map_or(Base::TWO, |(base, _)| base),
    };
    let fields = grid(&rows)?;
    let numbers = fields.map(|field| Field::read(field));
    // What each tile looks like, smallest first.
    let tiles = (0..=Tile::MAX.exponent()).filter_map(Tile::from_exponent);
    let look =
        |tile: Tile| if options.exponents { tile.exponent().to_string() } else { base.tile(tile) };
    let looks: Vec<(String, Tile)> = tiles.map(|tile| (look(tile), tile)).collect();

    let mut cells = Grid::new(fields.size(), None);
    for (point, number) in numbers.cells() {
        let (row, column) = (point.y + 1, point.x + 1);
        let digits = match number {
            Field::Empty => continue,
            Field::Number(digits) if !(options.exponents && digits.starts_with('-')) => digits,
            _ => return Err((Fault::NotANumber { row, column }, fields[point].trim())),
        };
        cells[point] = looks.iter().find(|(look, _)| look == digits).map(|&(_, tile)| tile);
        if cells[point].is_none() {
            let largest = look(Tile::MAX);
            let fault =
                if !digits.starts_with('-') && (digits.len(), digits) > (largest.len(), &largest) {
                    Fault::TileTooLarge { row, column }
                } else {
                    let fits_as_exponents = base == Base::TWO && numbers.iter().all(is_exponent);
                    Fault::NotAPower { row, column, base, fits_as_exponents }
                };
            return Err((fault, fields[point].trim()));
        }
    }
    let board = Board { grid: cells };
    if base == Base::TWO && board.tiles().any(|tile| tile < Tile::TWO) {
        notes.push(Note::TileOne);
    }
    Ok(board)
}

fn is_exponent(field: &Field) -> bool {
    match field {
        Field::Number(digits) => digits.parse().ok().and_then(Tile::from_exponent).is_some(),
        other => *other == Field::Empty,
    }
}

fn grid<'a>(rows: &[Row<'a>]) -> Result<Grid<&'a str>, Flaw<'a>> {
    let expected = rows.first().map_or(0, |row| row.fields.len());
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.fields.len() != expected)
    {
        return Err((Fault::Ragged { row: number, found: row.fields.len(), expected }, row.text));
    }
    Grid::from_rows(rows.iter().map(|row| row.fields.iter().copied()))
        .map_err(|_| (Fault::NoBoard, ""))
}
