//! What can happen in a game, and its line in a record.

use std::fmt;

use gridworks_text::quoted;
use serde::{Deserialize, Serialize};

use super::{RecordErrorKind, error::EntryError};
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
        f.write_str(&serde_json::to_string(&Entry::from(*self)).map_err(|_| fmt::Error)?)
    }
}

/// An event as JSON has it: one key that names it, and perhaps a spawn.
#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "an event between braces")]
struct Entry {
    #[serde(skip_serializing_if = "Option::is_none")]
    r#move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resize: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spawn: Option<SpawnEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redo: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<i8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    aid: Option<String>,
}

impl From<Event> for Entry {
    fn from(event: Event) -> Self {
        let none = Self::default();
        match event {
            Event::Move { direction, spawn } => {
                Self { r#move: Some(direction.name().into()), spawn: Some(spawn.into()), ..none }
            }
            Event::Resize { size, spawn } => {
                Self { resize: Some(size.to_string()), spawn: spawn.map(SpawnEntry::from), ..none }
            }
            Event::Undo(steps) => Self { undo: Some(steps), ..none },
            Event::Redo(steps) => Self { redo: Some(steps), ..none },
            Event::Base(base) => Self { base: Some(base.get()), ..none },
            Event::Aid(aid) => Self { aid: Some(aid.name().into()), ..none },
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a spawn's x, y and tile")]
struct SpawnEntry {
    x: usize,
    y: usize,
    tile: u64,
}

impl From<Spawn> for SpawnEntry {
    fn from(Spawn { point, tile }: Spawn) -> Self {
        Self { x: point.x, y: point.y, tile: tile.value() }
    }
}

impl SpawnEntry {
    fn spawn(self) -> Result<Spawn, RecordErrorKind> {
        let Self { x, y, tile } = self;
        let not_a_tile = || RecordErrorKind::damaged(format!("{tile} is not a tile"));
        Ok(Spawn { point: Point { x, y }, tile: Tile::from_value(tile).ok_or_else(not_a_tile)? })
    }
}

impl Event {
    pub(super) fn parse(line: &str) -> Result<Self, EntryError> {
        let entry: Entry = serde_json::from_str(line)?;
        let spawn = entry.spawn.map(SpawnEntry::spawn).transpose()?;
        let moved = |name: String| {
            let direction = named(&name, Direction::ALL, Direction::name)?;
            let spawn = spawn.ok_or_else(|| RecordErrorKind::damaged("this move has no spawn"))?;
            Ok(Self::Move { direction, spawn })
        };
        let resized = |size: String| {
            Ok(Self::Resize { size: size.parse().map_err(RecordErrorKind::damaged)?, spawn })
        };
        let mut events = [
            entry.r#move.map(moved),
            entry.resize.map(resized),
            entry.undo.map(|steps| Ok(Self::Undo(steps))),
            entry.redo.map(|steps| Ok(Self::Redo(steps))),
            entry
                .base
                .map(|base| Base::new(base).map(Self::Base).map_err(RecordErrorKind::damaged)),
            entry.aid.map(|name| named(&name, Aid::ALL, Aid::name).map(Self::Aid)),
        ]
        .into_iter()
        .flatten();
        match (events.next(), events.next()) {
            (Some(event), None) => Ok(event?),
            _ => {
                Err(RecordErrorKind::damaged("expected one of move, resize, undo, redo, base, aid")
                    .into())
            }
        }
    }
}

fn named<T: Copy, const N: usize>(
    word: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T, RecordErrorKind> {
    all.into_iter().find(|&one| name(one).eq_ignore_ascii_case(word)).ok_or_else(|| {
        RecordErrorKind::damaged(format!(
            "{} is not one of {}",
            quoted(word),
            all.map(name).join(", ")
        ))
    })
}
