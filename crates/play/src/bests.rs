//! The best scores, and the file that all sessions share them through.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use gridworks_game2048::{Score, Size, Tile};
use serde::{Deserialize, Serialize};

use crate::Folder;

const VERSION: u64 = 1;

/// What a score competes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct League {
    pub(crate) size: Size,
    pub(crate) aided: bool,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Bests(BTreeMap<League, Score>);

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

impl Bests {
    pub(crate) fn get(&self, league: League) -> Score {
        self.0.get(&league).cloned().unwrap_or_default()
    }

    /// Whether `score` is the new best.
    pub(crate) fn offer(&mut self, league: League, score: &Score) -> bool {
        let is_better = score.points() > self.get(league).points();
        if is_better {
            self.0.insert(league, score.clone());
        }
        is_better
    }

    pub(crate) fn path(folder: &Folder) -> PathBuf {
        folder.path().join("best.json")
    }

    /// Takes the better scores from the file, and gives it those that are better here. A file that
    /// cannot be understood is left alone.
    pub(crate) fn exchange(&mut self, folder: &Folder) -> io::Result<()> {
        // The file is only ever replaced whole, so reading it needs no lock.
        if !self.beats(&Self::load(folder)?) {
            return Ok(());
        }
        let lock = folder.lock_file("best")?;
        lock.try_lock()?;
        self.beats(&Self::load(folder)?);
        let mut draft = tempfile::NamedTempFile::new_in(folder.path())?;
        let best: Vec<_> = self.0.iter().map(Entry::new).collect();
        let text = serde_json::to_string(&Stored { version: VERSION, best })?;
        draft.write_all((text + "\n").as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(Self::path(folder))?;
        Ok(())
    }

    /// Takes the better scores of `other`, and tells whether any here is better still.
    fn beats(&mut self, other: &Self) -> bool {
        for (&league, score) in &other.0 {
            self.offer(league, score);
        }
        self.0.iter().any(|(&league, score)| score.points() > other.get(league).points())
    }

    fn load(folder: &Folder) -> io::Result<Self> {
        let text = match fs::File::open(Self::path(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            file => gridworks_text::read_text(file?).map_err(io::Error::other)?,
        };
        let damaged = || io::Error::other("the file is damaged; remove it to start afresh");
        let json: serde_json::Value = serde_json::from_str(&text).map_err(|_| damaged())?;
        if json["version"].as_u64() > Some(VERSION) {
            return Err(io::Error::other("the file is from a newer gridworks"));
        }
        let mut bests = Self::default();
        for entry in Stored::deserialize(json).map_err(|_| damaged())?.best {
            let league =
                League { size: entry.size.parse().map_err(|_| damaged())?, aided: entry.aided };
            bests.offer(league, &entry.score().ok_or_else(damaged)?);
        }
        Ok(bests)
    }
}

impl Entry {
    fn new((league, score): (&League, &Score)) -> Self {
        let merges = score.merges().map(|(tile, count)| (tile.value(), count)).collect();
        Self { size: league.size.to_string(), aided: league.aided, merges }
    }

    fn score(&self) -> Option<Score> {
        self.merges.iter().map(|(&tile, &count)| Some((Tile::from_value(tile)?, count))).collect()
    }
}
