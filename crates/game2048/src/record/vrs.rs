//! 2048verse's replays, in the site's current format and its older one.
//!
//! A replay is one line: a header with the board's size, then events. The first two events only
//! place the starting tiles, and each later one is a move and its spawn.

use gridworks_text::{Located, is_fence, lines, quoted, read_text};

use super::{Event, History, Record, RecordError, RecordErrorKind, Torn};
use crate::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    Game, Size, Spawn, Tile,
};

#[derive(Clone, Copy)]
enum Format {
    /// `<rows>x<columns>-<any text>_`, then three characters for each event.
    Current,
    /// `replay_` or `replay:`, perhaps a size, then one character for each event.
    Older,
}

/// Whether a text that starts with this line may be a replay.
pub(super) fn starts(line: &str) -> bool {
    header(line).is_some()
}

/// The format, the board's size, and the text after them.
fn header(line: &str) -> Option<(Format, Size, &str)> {
    let size = |text: &str| text.parse::<Size>().ok().map(Size::transposed);
    let Some(rest) = line.strip_prefix("replay").and_then(|it| it.strip_prefix(['_', ':'])) else {
        let (start, rest) = line.split_once('-')?;
        return Some((Format::Current, size(start)?, rest));
    };
    Some(match rest.split_at_checked("4x4".len()).map(|(start, rest)| (size(start), rest)) {
        Some((Some(size), rest)) => (Format::Older, size, rest.strip_prefix('_').unwrap_or(rest)),
        _ => (Format::Older, Size::of::<4, 4>(), rest),
    })
}

impl Format {
    /// Cuts the next event off `rest`, if a whole one is there.
    fn next_event<'a>(self, rest: &mut &'a str) -> Option<&'a str> {
        let (length, text) = match self {
            Self::Current => (3, rest.trim_start()),
            // A space is an event here, so nothing is trimmed.
            Self::Older => (1, *rest),
        };
        let (start, last) = text.char_indices().nth(length - 1)?;
        let event;
        (event, *rest) = text.split_at(start + last.len_utf8());
        Some(event)
    }

    fn decode(self, event: &str) -> Result<(Direction, Spawn), RecordErrorKind> {
        match self {
            Self::Current => decode_current(event),
            Self::Older => decode_older(event),
        }
    }
}

fn base_128_digit(symbol: char) -> Option<usize> {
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

/// From the lowest bit, an event holds the direction (2 bits), the spawned tile (2), its x (3) and
/// its y (3). The rest is the time taken, which a history has no place for.
fn decode_current(digits: &str) -> Result<(Direction, Spawn), RecordErrorKind> {
    let bits = digits.chars().try_fold(0, |bits, symbol| {
        let reason = || format!("{} is not a digit of a replay", quoted(&symbol.to_string()));
        let digit = base_128_digit(symbol).ok_or_else(|| RecordErrorKind::damaged(reason()));
        digit.map(|digit| bits << 7 | digit)
    })?;
    let tile = [Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).copied();
    let tile = tile.ok_or_else(|| RecordErrorKind::damaged("this spawn is neither a 2 nor a 4"))?;
    let point = (bits >> 4 & 7, bits >> 7 & 7).into();
    Ok(([Up, Down, Left, Right][bits & 3], Spawn { point, tile }))
}

/// The characters numbered 127 to 159, which are the bytes 128 to 160 of code page 850.
const PAST_ASCII: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// From the lowest bit, a character's number holds the spawn's y (2 bits), its x (2), the spawned
/// tile (1), and the direction, counted from 1.
fn decode_older(event: &str) -> Result<(Direction, Spawn), RecordErrorKind> {
    let mut numbered = (32..).zip((' '..='~').chain(PAST_ASCII.chars()));
    let Some((bits, _)) = numbered.find(|&(_, symbol)| event.starts_with(symbol)) else {
        return Err(RecordErrorKind::damaged(format!(
            "{} is not an event of a replay",
            quoted(event)
        )));
    };
    let (tile, point) = ([Tile::TWO, Tile::FOUR][bits >> 4 & 1], (bits >> 2 & 3, bits & 3).into());
    Ok(([Up, Right, Down, Left][(bits >> 5) - 1], Spawn { point, tile }))
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, RecordError> {
    // The site saves a replay as Latin-1, and an editor may save it again as Unicode.
    let mut text = read_text(bytes)?;
    if text.contains(char::REPLACEMENT_CHARACTER) {
        text = bytes.iter().copied().map(char::from).collect();
    }
    let locate = |(kind, part)| Located::at(kind, &text, part);
    let is_content = |line: &str| !line.trim().is_empty() && !is_fence(line);
    let mut content = (1..).zip(lines(&text)).filter(|(_, line)| is_content(line));
    let (line, replay) = content.next().unwrap_or_default();
    let (format, size, rest) = header(replay.trim_start()).ok_or(RecordError::NotARecord)?;
    match (play(format, size, replay, rest), content.next()) {
        (Ok((history, left_over)), None) => {
            let torn = (!left_over.trim().is_empty()).then_some(Torn { line });
            Ok(Record { torn, ..history.into() })
        }
        (Ok(_), Some((_, more))) => Err(locate((
            RecordErrorKind::damaged("a replay is one line, and this is a second"),
            more,
        ))
        .into()),
        (Err(error), None) => Err(locate(error).into()),
        // A title such as `4x4-board`, above something else.
        (Err(_), Some(_)) => Err(RecordError::NotARecord),
    }
}

/// Plays the events in the `rest` of the `replay`, and returns what is left after the last whole one.
fn play<'a>(
    format: Format,
    size: Size,
    replay: &'a str,
    mut rest: &'a str,
) -> Result<(History, &'a str), (RecordErrorKind, &'a str)> {
    if let Format::Current = format {
        let unended = (RecordErrorKind::damaged("its header does not end in `_`"), replay);
        rest = rest.rsplit_once('_').ok_or(unended)?.1;
    }
    let mut board = Board::empty(size).map_err(|error| (error.into(), replay))?;
    for _ in 0..2 {
        let missing = (RecordErrorKind::damaged("a starting tile is missing"), rest);
        let event = format.next_event(&mut rest).ok_or(missing)?;
        let (_, Spawn { point, tile }) = format.decode(event).map_err(|kind| (kind, event))?;
        if board.grid().get(point) != Some(&None) {
            let reason = format!("a starting tile is at {point}, which is not an empty cell");
            return Err((RecordErrorKind::damaged(reason), event));
        }
        board.grid[point] = Some(tile);
    }
    let mut history = History::new(Game::from_board(board, 0));
    while let Some(event) = format.next_event(&mut rest) {
        let (direction, spawn) = format.decode(event).map_err(|kind| (kind, event))?;
        history.apply(Event::Move { direction, spawn }).map_err(|kind| (kind, event))?;
    }
    Ok((history, rest))
}
