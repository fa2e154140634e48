//! The record of the open game, locked and appended to.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    time::SystemTime,
};

use gridworks_game2048::record::{Event, History};

use crate::{Folder, SavedGame};

#[derive(Debug)]
pub(crate) struct Save {
    pub(crate) number: u64,
    file: File,
    /// What the file has not taken yet. After a full disk, writing goes on from the same byte.
    unwritten: Vec<u8>,
    _lock: Lock,
}

/// The right to write one game. The system takes it back when the process ends, however it ends.
#[derive(Debug)]
pub(crate) struct Lock(#[expect(dead_code, reason = "held until it is dropped")] File);

impl Lock {
    /// `None` if another session has it.
    pub(crate) fn take(folder: &Folder, number: u64) -> io::Result<Option<Self>> {
        let file = folder.lock_file(number)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

impl Save {
    /// Starts a record with the next free number. [`Save::flush`] then writes `history` to it.
    pub(crate) fn create(folder: &Folder, history: &History) -> io::Result<Self> {
        let mut number = folder.numbers()?.into_iter().max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let Some(_lock) = Lock::take(folder, number)? else { continue };
            let path = folder.game_path(number);
            path.parent().map(fs::create_dir_all).transpose()?;
            match File::options().append(true).create_new(true).open(path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => {
                    let mut save = Self { number, file: file?, unwritten: Vec::new(), _lock };
                    history.write(&mut save.unwritten)?;
                    return Ok(save);
                }
            }
        }
    }

    /// Goes on with a record that has been read, first cutting off its last entry if that is torn.
    /// `None` if an editor has left it in a form that our lines cannot be added to.
    pub(crate) fn resume(game: &SavedGame, _lock: Lock, is_torn: bool) -> io::Result<Option<Self>> {
        let bytes = fs::read(&game.path)?;
        if !bytes.starts_with(b"{\"") {
            return Ok(None);
        }
        let whole_lines = bytes.iter().rposition(|byte| b"\r\n".contains(byte)).map(|end| end + 1);
        let mut unwritten = Vec::new();
        // Windows cuts no file that is open for appending.
        let file = File::options().write(true).open(&game.path)?;
        match whole_lines {
            Some(length) if length == bytes.len() => {}
            Some(length) if is_torn => file.set_len(length as u64)?,
            _ => unwritten.push(b'\n'),
        }
        touch(&file);
        let file = File::options().append(true).open(&game.path)?;
        Ok(Some(Self { number: game.number, file, unwritten, _lock }))
    }

    pub(crate) fn push(&mut self, event: Event) {
        self.unwritten.extend(format!("{event}\n").bytes());
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        while !self.unwritten.is_empty() {
            match self.file.write(&self.unwritten) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => {
                    self.unwritten.drain(..written);
                    touch(&self.file);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

/// Makes this the latest game. A write alone is dated by a coarser clock, which can put two games
/// in the wrong order.
fn touch(file: &File) {
    // Only the file's owner may, but others can still play it.
    let _ = file.set_modified(SystemTime::now());
}
