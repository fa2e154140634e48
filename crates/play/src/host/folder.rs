//! The data folder: `games/1.jsonl` and so on, `best.json`, and a file in `locks/` for each.

use std::{
    cmp::Reverse,
    env,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::SystemTime,
};

use etcetera::BaseStrategy;
use gridworks_game2048::record::{self, Record, RecordError};
use gridworks_text::ReadError;

use crate::GameSummary;

/// Where games and best scores are kept. It is made when there is something to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(PathBuf);

/// A game in a [`Folder`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// Games are numbered from 1 as they are started.
    pub number: u64,
    /// Its record.
    pub path: PathBuf,
    /// When it was last played or opened.
    pub played: SystemTime,
}

impl SavedGame {
    /// Reads its record as it stands, even if it is being played.
    ///
    /// # Errors
    /// If that is unreadable, damaged or from a newer version.
    pub fn read(&self) -> Result<Record, RecordError> {
        record::read(File::open(&self.path).map_err(ReadError::from)?)
    }

    /// Reads its record, and sums it up.
    ///
    /// # Errors
    /// As [`SavedGame::read`].
    pub fn summary(&self) -> Result<GameSummary, RecordError> {
        Ok(GameSummary::from(&self.read()?))
    }
}

impl Folder {
    /// The folder at `path`.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `GRIDWORKS_DATA_DIR` if that is set, and else `gridworks` in the platform's data folder.
    /// There is none for a user with no home.
    pub fn of_user() -> Option<Self> {
        if let Some(path) = env::var_os("GRIDWORKS_DATA_DIR").filter(|path| !path.is_empty()) {
            return Some(Self::at(path));
        }
        let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self(platform.data_dir().join("gridworks")))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file of the best scores.
    pub fn best_scores_path(&self) -> PathBuf {
        self.0.join("best.json")
    }

    /// The games, with the one that was played last first.
    ///
    /// # Errors
    /// If the folder is there and cannot be read.
    pub fn games(&self) -> io::Result<Vec<SavedGame>> {
        let mut games: Vec<_> =
            self.numbers()?.into_iter().filter_map(|it| self.game(it)).collect();
        games.sort_by_key(|game| Reverse((game.played, game.number)));
        Ok(games)
    }

    /// The game with this number, if there is one.
    pub fn game(&self, number: u64) -> Option<SavedGame> {
        let path = self.game_path(number);
        // An empty file is a game that is only just being made.
        let file = fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() > 0)?;
        Some(SavedGame { number, path, played: file.modified().ok()? })
    }

    /// The numbers that are taken.
    pub(super) fn numbers(&self) -> io::Result<Vec<u64>> {
        let entries = match fs::read_dir(self.0.join("games")) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let number = |path: PathBuf| {
            let number = path.file_stem()?.to_str()?.parse().ok()?;
            (path == self.game_path(number)).then_some(number)
        };
        entries.filter_map(|entry| entry.map(|entry| number(entry.path())).transpose()).collect()
    }

    pub(super) fn game_path(&self, number: u64) -> PathBuf {
        self.0.join("games").join(format!("{number}.jsonl"))
    }
}
