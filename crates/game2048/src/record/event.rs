//! What can happen in a game, and its line in a record.

use std::fmt;

use gridworks_text::quoted;
use serde::Deserialize;

use super::{Fault, error::BadLine};
use crate::{Base, Direction, Point, Size, Spawn, Tile};

/// One thing that happened in a game. It prints as its line in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A step: the tiles slid, and a new one came.
    Move {
        /// Where they slid.
        direction: Direction,
        /// The new tile.
        spawn: Spawn,
    },
    /// A step: the board changed size.
    Resize {
        /// The new size.
        size: Size,
        /// The tile that a board left empty got.
        spawn: Option<Spawn>,
    },
    /// This many steps were taken back.
    Undo(usize),
    /// This many steps were taken again.
    Redo(usize),
    /// The numbers are shown in this base from now on.
    Base(Base),
    /// The player had help.
    Aid(Aid),
}

/// Help that keeps a game out of the unaided best scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Aid {
    /// The seed was chosen.
    Seed,
    /// The starting board was chosen.
    Grid,
    /// The game was played elsewhere.
    Import,
    /// A step was taken back.
    Undo,
    /// The board was resized.
    Resize,
    /// A player gave a hint.
    Hint,
    /// A player made moves.
    Autoplay,
}

impl Aid {
    const ALL: [Self; 7] = [
        Self::Seed,
        Self::Grid,
        Self::Import,
        Self::Undo,
        Self::Resize,
        Self::Hint,
        Self::Autoplay,
    ];

    /// Its word in a record, such as `hint`.
    pub const fn name(self) -> &'static str {
        ["seed", "grid", "import", "undo", "resize", "hint", "autoplay"][self as usize]
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { direction, .. } => write!(f, r#"{{"move":"{direction}""#),
            Self::Resize { size, .. } => write!(f, r#"{{"resize":"{size}""#),
            Self::Undo(steps) => write!(f, r#"{{"undo":{steps}"#),
            Self::Redo(steps) => write!(f, r#"{{"redo":{steps}"#),
            Self::Base(base) => write!(f, r#"{{"base":{base}"#),
            Self::Aid(aid) => write!(f, r#"{{"aid":"{}""#, aid.name()),
        }?;
        if let Self::Move { spawn, .. } | Self::Resize { spawn: Some(spawn), .. } = self {
            let Spawn { point: Point { x, y }, tile } = spawn;
            write!(f, r#","spawn":{{"x":{x},"y":{y},"tile":{tile}}}"#)?;
        }
        f.write_str("}")
    }
}

#[derive(Deserialize)]
#[serde(expecting = "an event between braces")]
struct Entry {
    r#move: Option<String>,
    resize: Option<String>,
    spawn: Option<SpawnEntry>,
    undo: Option<usize>,
    redo: Option<usize>,
    base: Option<i8>,
    aid: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a spawn's x, y and tile")]
struct SpawnEntry {
    x: usize,
    y: usize,
    tile: u64,
}

impl SpawnEntry {
    fn spawn(self) -> Result<Spawn, Fault> {
        let Self { x, y, tile } = self;
        let not_a_tile = || Fault::damaged(format!("{tile} is not a tile"));
        Ok(Spawn { point: Point { x, y }, tile: Tile::from_value(tile).ok_or_else(not_a_tile)? })
    }
}

impl Event {
    pub(super) fn parse(line: &str) -> Result<Self, BadLine> {
        let entry: Entry = serde_json::from_str(line)?;
        let spawn = entry.spawn.map(SpawnEntry::spawn).transpose()?;
        let moved = |name: String| {
            let direction = named(&name, Direction::ALL, Direction::name)?;
            let spawn = spawn.ok_or_else(|| Fault::damaged("this move has no spawn"))?;
            Ok(Self::Move { direction, spawn })
        };
        let resized =
            |size: String| Ok(Self::Resize { size: size.parse().map_err(Fault::damaged)?, spawn });
        let mut events = [
            entry.r#move.map(moved),
            entry.resize.map(resized),
            entry.undo.map(|steps| Ok(Self::Undo(steps))),
            entry.redo.map(|steps| Ok(Self::Redo(steps))),
            entry.base.map(|base| Base::new(base).map(Self::Base).map_err(Fault::damaged)),
            entry.aid.map(|name| named(&name, Aid::ALL, Aid::name).map(Self::Aid)),
        ]
        .into_iter()
        .flatten();
        match (events.next(), events.next()) {
            (Some(event), None) => Ok(event?),
            _ => Err(Fault::damaged("expected one of move, resize, undo, redo, base, aid").into()),
        }
    }
}

fn named<T: Copy, const N: usize>(
    word: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T, Fault> {
    all.into_iter().find(|&one| name(one).eq_ignore_ascii_case(word)).ok_or_else(|| {
        Fault::damaged(format!("{} is not one of {}", quoted(word), all.map(name).join(", ")))
    })
}
