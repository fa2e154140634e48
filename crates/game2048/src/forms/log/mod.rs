//! Reads any program's log of boards as a game.
//!
//! A log needs no grammar of its own, because the rules prove a game: each board follows from the
//! one before by one move and one new tile. So `boards` or `sheet` takes the boards in order,
//! whatever stands between them, and `games` works out each step.

mod boards;
mod cause;
mod games;
mod prompts;
mod sheet;
mod step;

use gridworks_grid::Grid;
use gridworks_text::Located;

use super::error::{ErrorAt, ParseError, ParseErrorKind as Error};
use super::options::{Numbers, Options};
use super::{read::without_escape_codes, tiles};
use crate::record::{History, Record, Torn};
use crate::{Board, Tile};

pub(super) fn read(text: &str, options: &Options) -> Result<Record, ParseError> {
    // A log of a screen has codes that clear it. Any harm that they did shows as a broken step.
    let text = without_escape_codes(text);
    let locate = |(kind, at): ErrorAt<'_>| {
        if at.is_empty() { Located::new(kind) } else { Located::at(kind, &text, at) }
    };
    let found = if sheet::is_sheet(&text, options) {
        sheet::read(&text, options)
    } else {
        boards::read(&text, options)
    };
    let found = found.map_err(locate)?;
    let history = history(&found.boards, options).map_err(locate)?;
    let place = found.cut_short.and_then(|at| Located::at((), &text, at).position());
    Ok(Record { torn: place.map(|it| Torn { line: it.line }), ..history.into() })
}

/// The game in a list of boards, each as [`from_numbers`](super::from_numbers) takes it.
///
/// # Errors
/// If a step breaks the rules, or there are several games and `options` pick none.
pub fn game_from_numbers(boards: &[Grid<u64>], options: &Options) -> Result<Record, ParseError> {
    let boards: Vec<(Grid<u64>, &str)> = boards.iter().map(|it| (it.clone(), "")).collect();
    let history = history(&boards, options).map_err(|(kind, _)| Located::new(kind))?;
    Ok(history.into())
}

fn history<'a>(found: &[(Grid<u64>, &'a str)], options: &Options) -> Result<History, ErrorAt<'a>> {
    let [(first, first_at), _, ..] = found else { return Err((Error::NoGame, "")) };
    let all = found.iter().flat_map(|(numbers, _)| numbers.as_slice()).copied();
    // Numbers that are no tiles may be exponents, and the rules will prove it.
    let are_exponents = || {
        let is_no_tile = |it: u64| it != 0 && !it.is_power_of_two();
        all.clone().all(|it| it <= Tile::MAX.exponent().into())
            && all.clone().any(|it| it == 1)
            && all.clone().any(is_no_tile)
    };
    let meaning = match options.numbers {
        Some(meaning) => meaning,
        None if tiles::are_unclear(all.clone()) => return Err((Error::UnclearNumbers, first_at)),
        None if are_exponents() => Numbers::Exponents,
        None => Numbers::Tiles,
    };
    let board = |(numbers, at): &(Grid<u64>, &'a str)| {
        tiles::check_size(numbers.size(), options.size.or(Some(first.size())))
            .map_err(|it| (it, *at))?;
        tiles::board(numbers, Some(meaning)).map_err(|(error, _)| (error, *at))
    };
    let boards: Vec<Board> = found.iter().map(board).collect::<Result<_, _>>()?;
    games::pick(&boards, options.game)
        .map_err(|(error, index)| (error, index.map_or("", |it| found[it].1)))
}
