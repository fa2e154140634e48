//! `best.json`, through which all sessions share their best scores.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use gridworks_game2048::{Score, Size, Tile};
use serde::{Deserialize, Serialize};

use super::{lock::Lock, replace::replace_file};
use crate::Folder;

const VERSION: u64 = 1;

/// What a score competes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Category {
    pub(super) size: Size,
    pub(super) aided: bool,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct ScoreTable(BTreeMap<Category, Score>);

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    best: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    size: String,
    aided: bool,
    /// How many merges made each tile, which gives the score in every base.
    merges: BTreeMap<u64, u64>,
}

pub(super) fn path(folder: &Folder) -> PathBuf {
    folder.path().join("best.json")
}

impl ScoreTable {
    pub(super) fn get(&self, category: Category) -> Score {
        self.0.get(&category).cloned().unwrap_or_default()
    }

    /// Whether `score` is the new best.
    pub(super) fn offer(&mut self, category: Category, score: &Score) -> bool {
        let is_better = score.points() > self.get(category).points();
        if is_better {
            self.0.insert(category, score.clone());
        }
        is_better
    }

    /// Merges this table and the file's, into both. A file that cannot be understood is left alone.
    /// The error is `WouldBlock` if another session is writing it.
    pub(super) fn sync(&mut self, folder: &Folder) -> io::Result<()> {
        // The file is only ever replaced whole, so reading it needs no lock.
        let stored = Self::load(folder)?;
        self.merge_from(&stored);
        if !self.has_better_than(&stored) {
            return Ok(());
        }
        let _lock = Lock::take(folder, "best").ok_or(ErrorKind::WouldBlock)?;
        self.merge_from(&Self::load(folder)?);
        let best: Vec<_> = self.0.iter().map(Entry::new).collect();
        let text = serde_json::to_string(&Stored { version: VERSION, best })? + "\n";
        replace_file(&path(folder), text.as_bytes())
    }

    fn merge_from(&mut self, other: &Self) {
        for (&category, score) in &other.0 {
            self.offer(category, score);
        }
    }

    fn has_better_than(&self, other: &Self) -> bool {
        self.0.iter().any(|(&category, score)| score.points() > other.get(category).points())
    }

    fn load(folder: &Folder) -> io::Result<Self> {
        let text = match fs::File::open(path(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            file => gridworks_text::read_text(file?).map_err(io::Error::other)?,
        };
        let damaged = || io::Error::other("the file is damaged; remove it to start afresh");
        let json: serde_json::Value = serde_json::from_str(&text).map_err(|_| damaged())?;
        if json["version"].as_u64() > Some(VERSION) {
            return Err(io::Error::other("the file is from a newer gridworks"));
        }
        let mut table = Self::default();
        for entry in Stored::deserialize(json).map_err(|_| damaged())?.best {
            let category =
                Category { size: entry.size.parse().map_err(|_| damaged())?, aided: entry.aided };
            table.offer(category, &entry.score().ok_or_else(damaged)?);
        }
        Ok(table)
    }
}

impl Entry {
    fn new((category, score): (&Category, &Score)) -> Self {
        let merges = score.merges().map(|(tile, count)| (tile.value(), count)).collect();
        Self { size: category.size.to_string(), aided: category.aided, merges }
    }

    fn score(&self) -> Option<Score> {
        self.merges.iter().map(|(&tile, &count)| Some((Tile::from_value(tile)?, count))).collect()
    }
}
