//! Keeping one game saved: finding it a file, and another if that one is taken over.

use std::{io, time::SystemTime};

use gridworks_game2048::record::{Event, History};

use super::save_file::{SaveFile, WriteError};
use crate::Folder;

#[derive(Debug, Default)]
pub(super) struct Save {
    /// `None` until one could be made.
    file: Option<SaveFile>,
    /// When the user left for another game. A late write must not make this the latest game.
    left: Option<SystemTime>,
    /// Why the file lacks some of the game.
    error: Option<io::Error>,
}

impl Save {
    pub(super) fn in_file(file: SaveFile) -> Self {
        Self { file: Some(file), ..Self::default() }
    }

    pub(super) fn number(&self) -> Option<u64> {
        self.file.as_ref().map(|file| file.number)
    }

    pub(super) fn error(&self) -> Option<&io::Error> {
        self.error.as_ref()
    }

    pub(super) fn push(&mut self, event: Event) {
        self.file.iter_mut().for_each(|file| file.push(event));
    }

    pub(super) fn leave(&mut self) {
        self.left = Some(SystemTime::now());
    }

    pub(super) fn reopen(&mut self) {
        self.left = None;
    }

    /// Tries to get all of `history` onto the disk.
    pub(super) fn flush(&mut self, folder: &Folder, history: &History, notes: &mut Vec<String>) {
        let played = self.left.unwrap_or_else(SystemTime::now);
        let mut outcome = self.write(folder, history, played);
        if let Err(WriteError::TakenOver) = outcome
            && let Some(SaveFile { number, .. }) = self.file.take()
        {
            notes.push(format!("this is now a copy of game {number}: its file has been changed"));
            outcome = self.write(folder, history, played);
        }
        self.error = outcome.err().map(|error| match error {
            WriteError::Io(error) => error,
            WriteError::TakenOver => io::ErrorKind::PermissionDenied.into(),
        });
    }

    fn write(
        &mut self,
        folder: &Folder,
        history: &History,
        played: SystemTime,
    ) -> Result<(), WriteError> {
        let file = self.file.take().map_or_else(|| SaveFile::create(folder, history), Ok)?;
        self.file.insert(file).flush(history, played)
    }
}
