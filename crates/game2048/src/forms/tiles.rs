//! Turns cells into numbers, and numbers into tiles.

use gridworks_grid::{Grid, Point, Size};
use gridworks_text::Located;

use super::cell;
use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::options::{HexOrder, Numbers, Options};
use crate::{Base, Board, MAX_SIDE, Tile};

/// No exponent of a real game is larger, and most boards of tiles have a larger one.
const LARGEST_USUAL_EXPONENT: u64 = 16;

/// The number in each cell, with 0 for an empty one. In another base it is the tile's in base 2.
pub(super) fn numbers<'a>(cells: &Grid<&'a str>, base: Base) -> Result<Grid<u64>, ErrorAt<'a>> {
    let tiles = (0..).map_while(Tile::from_exponent).take_while(|_| base != Base::TWO);
    let shown: Vec<(String, u64)> = tiles.map(|tile| (base.tile(tile), tile.value())).collect();
    let mut numbers = Grid::new(cells.size(), 0);
    for ((point, &cell), number) in cells.cells().zip(numbers.iter_mut()) {
        let (row, column) = (point.y + 1, point.x + 1);
        let digits = cell::number(cell).ok_or((Error::NotANumber { row, column }, cell))?;
        let not_a_power = (Error::NotAPower { row, column, base, fits_as_exponents: false }, cell);
        *number = if digits == "0" || base == Base::TWO && !digits.starts_with('-') {
            digits.parse().unwrap_or(u64::MAX)
        } else {
            shown.iter().find(|(shown, _)| *shown == digits).ok_or(not_a_power)?.1
        };
    }
    Ok(numbers)
}

/// The tiles of a 4x4 board whose exponents are hex `digits`.
pub(super) fn from_hex(digits: &str, order: Option<HexOrder>) -> Result<Grid<u64>, Error> {
    let order = order.ok_or(Error::UnclearHex)?;
    let is_whole = digits.len() == 16 || digits.len() < 16 && order == HexOrder::BottomRight;
    let word = u64::from_str_radix(digits, 16).ok().filter(|_| is_whole);
    let word = word.ok_or(Error::Expected("16 hex digits"))?;
    Ok(Grid::from_fn(Size::of::<4, 4>(), |at| {
        let cell = 4 * at.y + at.x;
        let digit = if order == HexOrder::TopLeft { 15 - cell } else { cell };
        Tile::unpack((word >> (4 * digit) & 15) as u8).map_or(0, Tile::value)
    }))
}

fn is_tile(number: u64) -> bool {
    number == 0 || Tile::from_value(number).is_some()
}

/// Whether these numbers would do as tiles, and are as likely to be exponents.
pub(super) fn are_unclear(mut numbers: impl Iterator<Item = u64> + Clone) -> bool {
    numbers.clone().any(|it| it == 1)
        && numbers.all(|it| it <= LARGEST_USUAL_EXPONENT && is_tile(it))
}

/// The board with these numbers, or the error and its cell.
pub(super) fn board(
    numbers: &Grid<u64>,
    meaning: Option<Numbers>,
) -> Result<Board, (Error, Point)> {
    if meaning.is_none() && are_unclear(numbers.iter().copied()) {
        return Err((Error::UnclearNumbers, numbers.find(|&it| it == 1).unwrap_or_default()));
    }
    let as_exponent = |number: u64| Tile::unpack(number.try_into().ok()?);
    let are_exponents = meaning == Some(Numbers::Exponents);
    let grid =
        numbers.map(|&it| if are_exponents { as_exponent(it) } else { Tile::from_value(it) });
    let mut cells = numbers.cells().zip(grid.iter());
    let Some(((point, &number), _)) =
        cells.find(|((_, number), tile)| **number != 0 && tile.is_none())
    else {
        drop(cells);
        return Ok(Board { grid });
    };
    let (row, column) = (point.y + 1, point.x + 1);
    if are_exponents || number > Tile::MAX.value() {
        return Err((Error::TileTooLarge { row, column }, point));
    }
    let fits_as_exponents =
        meaning.is_none() && numbers.iter().all(|&it| it == 0 || as_exponent(it).is_some());
    Err((Error::NotAPower { row, column, base: Base::TWO, fits_as_exponents }, point))
}

/// Refuses a board that is too large, or not of the size that was `given`.
pub(super) fn check_size(found: Size, given: Option<Size>) -> Result<(), Error> {
    match given {
        _ if found.width() > MAX_SIDE => Err(Error::TooWide),
        _ if found.height() > MAX_SIDE => Err(Error::TooTall),
        Some(given) if given != found => Err(Error::WrongSize { found, given }),
        _ => Ok(()),
    }
}

/// A board from numbers that are not text, by the same rules: 0 is an empty cell.
///
/// # Errors
/// If a number is no tile, they may be tiles or exponents, or the size is not that of `options`.
pub fn from_numbers(numbers: &Grid<u64>, options: &Options) -> Result<Board, ParseError> {
    check_size(numbers.size(), options.size).map_err(Located::new)?;
    board(numbers, options.numbers).map_err(|(kind, _)| Located::new(kind))
}
