//! Keeping a session's games in the data folder. When that fails, play goes on, and the writing is
//! tried again.

use std::{
    io,
    time::{Duration, Instant, SystemTime},
};

use gridworks_game2048::record::{Event, Record};

use super::{folder::Folder, lock::Lock, save::Save, save_file::SaveFile};
use crate::{OpenError, Start};

/// How long after a failed write the next try is made, if no move comes first.
const RETRY_DELAY: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Games {
    folder: Option<Folder>,
    open: Option<Save>,
    /// Games that were left before all of their moves could be written.
    backlog: Vec<Save>,
    pub(super) retry_due: Option<Instant>,
    /// What the user has not been told yet.
    pub(super) notes: Vec<String>,
}

impl Games {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        Self { folder, open: None, backlog: Vec::new(), retry_due: None, notes: Vec::new() }
    }

    /// The game that was played last, or else a new one.
    pub(super) fn latest(&mut self) -> Start {
        // A folder that cannot be listed cannot be written either, and the warning says so.
        let games = self.folder.as_ref().and_then(|folder| folder.games().ok()).unwrap_or_default();
        let Some(game) = games.first() else { return Start::default() };
        self.resume(game.number).unwrap_or_else(|error| {
            Start::default().with_note(format!(
                "this is a new game, because the last one cannot be opened; \
                 it is left as it is in {}: {error}",
                game.path.display()
            ))
        })
    }

    /// Opens a saved game, or a copy of it if its file cannot be added to. After an error, the
    /// open game goes on.
    pub(super) fn resume(&mut self, number: u64) -> Result<Start, OpenError> {
        // A game that is in memory is taken from there, since its file may lack some moves.
        let is_it = |save: &Save| save.number() == Some(number);
        let in_backlog = self.backlog.iter().position(is_it);
        let in_memory = self.open.take_if(|save| is_it(save));
        if let Some(save) = in_memory.or_else(|| Some(self.backlog.remove(in_backlog?))) {
            let start = Start::resumed(save.record.clone());
            self.leave_for(save);
            return Ok(start);
        }
        let found = self.folder.as_ref().and_then(|folder| Some((folder, folder.game(number)?)));
        let (folder, game) = found.ok_or(OpenError::NoSuchGame(number))?;
        let lock = Lock::take(folder, number);
        let record = game.read()?;
        let lock = lock.ok_or_else(|| io::Error::other("it is open elsewhere"));
        Ok(match lock.and_then(|lock| SaveFile::resume(&game, lock)) {
            Ok(file) => {
                self.leave_for(Save::new(record.clone(), Some(file)));
                Start::resumed(record)
            }
            Err(error) => Start::copied(record, number)
                .with_note(format!("this is a copy of game {number}: {error}")),
        })
    }

    pub(super) fn create(&mut self, record: Record) {
        self.leave_for(Save::new(record, None));
    }

    pub(super) fn append(&mut self, event: Event) {
        self.open.iter_mut().for_each(|save| save.push(event));
        self.flush();
    }

    fn leave_for(&mut self, mut next: Save) {
        next.left = None;
        if let Some(mut left) = self.open.replace(next)
            && (left.record.history.steps() > 0 || left.error.is_none())
        {
            // It gets a last look, in case another program has changed its file.
            left.left = Some(SystemTime::now());
            self.backlog.push(left);
        }
        self.flush();
    }

    /// Writes whatever the disk lacks.
    pub(super) fn flush(&mut self) {
        let Some(folder) = &self.folder else { return self.backlog.clear() };
        self.backlog.retain_mut(|save| {
            save.flush(folder);
            save.error.is_some()
        });
        self.notes.extend(self.open.as_mut().and_then(|save| save.flush(folder)));
        self.retry_due = self.warning().map(|_| Instant::now() + RETRY_DELAY);
    }

    pub(super) fn number(&self) -> Option<u64> {
        self.open.as_ref()?.number()
    }

    /// Whether every move of the open game is on the disk.
    pub(super) fn is_saved(&self) -> bool {
        self.folder.is_some() && self.open.as_ref().is_some_and(|save| save.error.is_none())
    }

    /// Why some game is not saved.
    pub(super) fn warning(&self) -> Option<String> {
        let Some(folder) = &self.folder else {
            return Some("this game is not being saved: there is no data folder".to_owned());
        };
        let place = folder.path().display();
        let earlier = self.backlog.iter().find_map(|save| save.error.as_ref());
        Some(match (self.open.as_ref()?.error.as_ref(), earlier) {
            (None, None) => return None,
            (Some(error), None) => format!("this game is not being saved in {place}: {error}"),
            (None, Some(error)) => format!("an earlier game is not saved in {place}: {error}"),
            (Some(error), Some(_)) => {
                format!("this game is not being saved in {place}, nor an earlier one: {error}")
            }
        })
    }
}
