//! A record's first line: the format, and the start of the game.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{History, Record, RecordErrorKind, error::EntryError, version::VERSION};
use crate::{Board, Game, Score, Seed};

const FORMAT: &str = "gridworks-2048";
/// The largest count of moves that a game may start with. It leaves the count room to grow.
const MAX_MOVES: u64 = 1 << 53;

/// What every version's header has. It is read first, since the rest may differ.
#[derive(Serialize, Deserialize)]
struct Stamp {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Start {
    seed: u64,
    #[serde(default)]
    game: u64,
    #[serde(default)]
    score: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    moves: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy_of: Option<u64>,
    grid: Vec<Vec<u64>>,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// Whether this line is meant as a header, even if it is damaged.
pub(super) fn starts(line: &str) -> bool {
    line.starts_with('{') && line.contains(FORMAT)
}

pub(super) fn write(mut out: impl Write, start: &Game, copy_of: Option<u64>) -> io::Result<()> {
    #[derive(Serialize)]
    struct Header {
        #[serde(flatten)]
        stamp: Stamp,
        #[serde(flatten)]
        start: Start,
    }
    let Seed { run: seed, game } = start.seed();
    let score = start.score().points().try_into().map_err(io::Error::other)?;
    let header = Header {
        stamp: Stamp { format: FORMAT.to_owned(), version: VERSION },
        start: Start {
            seed,
            game,
            score,
            moves: start.moves(),
            copy_of,
            grid: start.board().to_rows(),
        },
    };
    serde_json::to_writer(&mut out, &header)?;
    writeln!(out)
}

pub(super) fn parse(line: &str) -> Result<Record, EntryError> {
    match serde_json::from_str(line)? {
        Stamp { format, version: VERSION } if format == FORMAT => {}
        Stamp { format, version } if format == FORMAT && version > VERSION => {
            return Err(RecordErrorKind::Newer { version }.into());
        }
        _ => return Err(RecordErrorKind::damaged("there is no such format or version").into()),
    }
    let Start { seed, game, score, moves, copy_of, grid } = serde_json::from_str(line)?;
    if moves > MAX_MOVES {
        return Err(RecordErrorKind::damaged("its count of moves is past 2^53").into());
    }
    let board = Board::from_rows(&grid).map_err(RecordErrorKind::from)?;
    let score = Score::imported(score, &board);
    let start = Game::from_board(board, Seed { run: seed, game });
    Ok(Record { copy_of, ..History::new(start.with_score(score).with_moves(moves)).into() })
}
