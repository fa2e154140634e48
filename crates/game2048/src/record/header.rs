//! A record's first line: the format, and the start of the game.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Fault, error::BadLine};
use crate::{Board, Game, Score, Seed};

pub(super) const FORMAT: &str = "gridworks-2048";
pub(super) const VERSION: u64 = 1;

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
    grid: Vec<Vec<u64>>,
}

pub(super) fn write(mut out: impl Write, start: &Game) -> io::Result<()> {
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
        start: Start { seed, game, score, grid: start.board().to_rows() },
    };
    serde_json::to_writer(&mut out, &header)?;
    writeln!(out)
}

pub(super) fn parse(line: &str) -> Result<Game, BadLine> {
    match serde_json::from_str(line)? {
        Stamp { format, version: VERSION } if format == FORMAT => {}
        Stamp { format, version } if format == FORMAT && version > VERSION => {
            return Err(Fault::Newer { version }.into());
        }
        _ => return Err(Fault::damaged("there is no such format or version").into()),
    }
    let Start { seed, game, score, grid } = serde_json::from_str(line)?;
    let board = Board::from_rows(&grid).map_err(Fault::from)?;
    let score = Score::imported(score, &board);
    Ok(Game::from_board(board, Seed { run: seed, game }).with_score(score))
}
