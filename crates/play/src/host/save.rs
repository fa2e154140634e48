//! Keeping one game saved: finding it a file, and another if that one is taken over.

use std::{io, time::SystemTime};

use gridworks_game2048::record::{Event, Record};

use super::{
    folder::Folder,
    save_file::{SaveFile, WriteError},
};

#[derive(Debug)]
pub(super) struct Save {
    /// The whole game, from which its file can be written again.
    pub(super) record: Record,
    /// `None` until one could be made.
    file: Option<SaveFile>,
    /// When the user left for another game. A late write must not make this the latest game.
    pub(super) left: Option<SystemTime>,
    /// Why the file lacks some of the game.
    pub(super) error: Option<io::Error>,
}

impl Save {
    pub(super) fn new(mut record: Record, file: Option<SaveFile>) -> Self {
        record.torn = None;
        Self { record, file, left: None, error: None }
    }

    pub(super) fn number(&self) -> Option<u64> {
        self.file.as_ref().map(|file| file.number)
    }

    pub(super) fn push(&mut self, event: Event) {
        self.record.history.apply(event).expect("the session has applied it to the same game");
        self.file.iter_mut().for_each(|file| file.push(event));
    }

    /// Tries to get all of the game onto the disk. If that takes a copy, the note says so.
    pub(super) fn flush(&mut self, folder: &Folder) -> Option<String> {
        let (mut outcome, mut note) = (self.write(folder), None);
        if let Err(WriteError::TakenOver) = outcome
            && let Some(SaveFile { number, .. }) = self.file.take()
        {
            note = Some(format!("this is now a copy of game {number}: its file has been changed"));
            self.record.copy_of = Some(number);
            outcome = self.write(folder);
        }
        self.error = outcome.err().map(|error| match error {
            WriteError::Io(error) => error,
            WriteError::TakenOver => io::ErrorKind::PermissionDenied.into(),
        });
        note
    }

    fn write(&mut self, folder: &Folder) -> Result<(), WriteError> {
        let file = self.file.take().map_or_else(|| SaveFile::create(folder, &self.record), Ok)?;
        self.file.insert(file).flush(&self.record, self.left.unwrap_or_else(SystemTime::now))
    }
}
