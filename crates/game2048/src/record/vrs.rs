//! 2048verse's replays: `<rows>x<columns>-<any text>_`, then three base-128 digits for each event.
//!
//! From the lowest bit, an event holds the direction (2 bits), the spawned tile (2), its x (3) and
//! its y (3), and then the time taken, which a history has no place for. The first two events only
//! place the starting tiles.

use gridworks_text::{Located, lines, quoted};

use super::{Event, Fault, History, Reading, Torn, read::is_padding};
use crate::{Board, Direction, Game, Size, Spawn, Tile};

/// Whether a text that starts with this line is a replay.
pub(super) fn starts(line: &str) -> bool {
    size(line).is_some()
}

fn size(line: &str) -> Option<Size> {
    Some(line.split_once('-')?.0.parse::<Size>().ok()?.transposed())
}

fn digit(symbol: char) -> Option<usize> {
    let (first, value) = match symbol {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => ('¤', 126),
        '¾' => ('¾', 127),
        _ => return None,
    };
    Some(value + symbol as usize - first as usize)
}

/// The direction and the spawn of the event that three digits spell.
fn decode(digits: &str) -> Result<(Direction, Spawn), Fault> {
    let bits = digits.chars().try_fold(0, |bits, symbol| {
        let stranger = || format!("{} is not a digit of a replay", quoted(&symbol.to_string()));
        digit(symbol).map(|digit| bits << 7 | digit).ok_or_else(|| Fault::damaged(stranger()))
    })?;
    let direction = [Direction::Up, Direction::Down, Direction::Left, Direction::Right][bits & 3];
    let tile = [Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).copied();
    let tile = tile.ok_or_else(|| Fault::damaged("this spawn is neither a 2 nor a 4"))?;
    Ok((direction, Spawn { point: (bits >> 4 & 7, bits >> 7 & 7).into(), tile }))
}

/// Cuts the next three characters off `rest`, if it has them.
fn next_event<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (start, last) = rest.char_indices().nth(2)?;
    let (event, after) = rest.split_at(start + last.len_utf8());
    *rest = after.trim_start();
    Some(event)
}

pub(super) fn read(text: &str, first_line: u64) -> Result<Reading, Located<Fault>> {
    let at = |fault, part| Located::at(fault, text, part).starting_at_line(first_line);
    let mut content = (first_line..).zip(lines(text)).filter(|(_, line)| !is_padding(line));
    let (line, replay) = content.next().unwrap_or_default();
    if let Some((_, more)) = content.next() {
        return Err(at(Fault::damaged("a replay is one line, and this is a second"), more));
    }
    let (Some(size), Some((header, events))) = (size(replay), replay.rsplit_once('_')) else {
        return Err(at(Fault::damaged("its header does not end in `_`"), replay));
    };
    let mut board = Board::empty(size).map_err(|error| at(error.into(), header))?;
    let mut rest = events.trim();
    for _ in 0..2 {
        let missing = Fault::damaged("a starting tile is missing");
        let event = next_event(&mut rest).ok_or_else(|| at(missing, rest))?;
        let (_, Spawn { point, tile }) = decode(event).map_err(|fault| at(fault, event))?;
        if board.grid().get(point) != Some(&None) {
            let reason = format!("a starting tile is at {point}, which is not an empty cell");
            return Err(at(Fault::damaged(reason), event));
        }
        board.grid[point] = Some(tile);
    }
    let mut history = History::new(Game::from_board(board, 0));
    while let Some(event) = next_event(&mut rest) {
        decode(event)
            .and_then(|(direction, spawn)| history.apply(Event::Move { direction, spawn }))
            .map_err(|fault| at(fault, event))?;
    }
    Ok(Reading { history, torn: (!rest.is_empty()).then_some(Torn { line }) })
}
