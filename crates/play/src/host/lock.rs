//! The right to write one game, or the best scores.

use std::fs::{self, File, TryLockError};

use super::folder::Folder;

/// It is held until it is dropped, or the process ends in any way.
#[derive(Debug)]
pub(super) struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// `None` if another session has it.
    ///
    /// Where locks do not work, as on some network drives, everybody gets one. That is safe for
    /// games, because a session checks that nobody else has changed a file before it adds to it.
    pub(super) fn take(folder: &Folder, name: impl ToString) -> Option<Self> {
        // A file of its own is locked, because Windows lets nobody read a locked file.
        let locks = folder.path().join("locks");
        let file = fs::create_dir_all(&locks).and_then(|()| {
            File::options().create(true).append(true).read(true).open(locks.join(name.to_string()))
        });
        match file.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file.ok() }),
        }
    }
}
