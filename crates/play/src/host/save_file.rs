//! One game's file in the data folder, which is locked and appended to.
//!
//! Editors and sync tools replace, empty and delete files at any time. So the file is opened by
//! its name for each write, and is first checked to be as the last write left it.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use gridworks_game2048::record::{self, Event, History, Record};
use serde::de::IgnoredAny;

use super::{
    folder::{Folder, SavedGame},
    lock::Lock,
    replace::replace_file,
};

#[derive(Debug)]
pub(super) struct SaveFile {
    pub(super) number: u64,
    path: PathBuf,
    /// The file as the last write left it. `None` if it is not known to hold any of the game.
    expected: Option<Fingerprint>,
    /// What the file has not taken yet. After a full disk, writing goes on from the same byte.
    unwritten: Vec<u8>,
    _lock: Lock,
}

/// Why a file was not brought up to date.
#[derive(Debug)]
pub(super) enum WriteError {
    /// Another program has put something else there, or protected it. It must be left alone.
    TakenOver,
    /// The write may work later.
    Io(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What tells cheaply whether a file has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fingerprint {
    length: u64,
    modified: SystemTime,
}

impl Fingerprint {
    /// `None` if the file is missing or empty.
    fn of(path: &Path) -> io::Result<Option<Self>> {
        let file = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        Ok(Some(Self { length: file.len(), modified: file.modified()? }).filter(|it| it.length > 0))
    }
}

impl SaveFile {
    /// Takes the next free number. [`SaveFile::flush`] then writes `record` to its file.
    pub(super) fn create(folder: &Folder, record: &Record) -> io::Result<Self> {
        let mut number = folder.numbers()?.into_iter().max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            let Some(_lock) = Lock::take(folder, number) else { continue };
            let path = folder.game_path(number);
            create_parent(&path)?;
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                created => created?,
            };
            return Ok(Self { number, path, expected: None, unwritten: to_bytes(record)?, _lock });
        }
    }

    /// Goes on with a record that has been read, first cutting off its tail if that is torn.
    pub(super) fn resume(game: &SavedGame, _lock: Lock) -> io::Result<Self> {
        let bytes = fs::read(&game.path)?;
        // Our lines cannot be added to UTF-16, or after a Markdown fence.
        if !bytes.starts_with(b"{\"") {
            return Err(io::Error::other("another program has rewritten it"));
        }
        let whole = without_torn_tail(&bytes);
        let file = File::options().write(true).open(&game.path)?;
        file.set_len(whole.len() as u64)?;
        set_time(file, SystemTime::now());
        let (number, path) = (game.number, game.path.clone());
        let unwritten = if whole.last().is_some_and(is_line_end) { vec![] } else { vec![b'\n'] };
        Ok(Self { number, expected: Fingerprint::of(&path)?, path, unwritten, _lock })
    }

    pub(super) fn push(&mut self, event: Event) {
        self.unwritten.extend(format!("{event}\n").bytes());
    }

    /// Makes the file hold all of `record`. If anything is written, it is dated `played`.
    pub(super) fn flush(&mut self, record: &Record, played: SystemTime) -> Result<(), WriteError> {
        let found = Fingerprint::of(&self.path)?;
        if found != self.expected {
            self.repair(record, found.is_some(), played)?;
        }
        if self.unwritten.is_empty() {
            return Ok(());
        }
        match File::options().append(true).create(true).open(&self.path) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(WriteError::TakenOver),
            file => Ok(self.append(file?, played)?),
        }
    }

    /// Starts the record afresh after another program has changed it, if that loses nothing.
    fn repair(
        &mut self,
        record: &Record,
        has_contents: bool,
        played: SystemTime,
    ) -> Result<(), WriteError> {
        if !has_contents {
            create_parent(&self.path)?;
            (self.expected, self.unwritten) = (None, to_bytes(record)?);
            return Ok(());
        }
        let found = File::open(&self.path).ok().and_then(|file| record::read(file).ok());
        if !found.is_some_and(|found| is_prefix(&found.history, &record.history)) {
            return Err(WriteError::TakenOver);
        }
        replace_file(&self.path, &to_bytes(record)?)?;
        self.unwritten.clear();
        set_time(File::options().append(true).open(&self.path)?, played);
        self.expected = Fingerprint::of(&self.path)?;
        Ok(())
    }

    fn append(&mut self, mut file: File, played: SystemTime) -> io::Result<()> {
        let mut rest = self.unwritten.as_slice();
        let outcome = write_all(&mut file, &mut rest);
        let written = self.unwritten.len() - rest.len();
        if written > 0 {
            self.unwritten.drain(..written);
            set_time(file, played);
            // The length is counted, not looked up, so that a change made just now is noticed too.
            let length = self.expected.map_or(0, |before| before.length) + written as u64;
            let modified = fs::metadata(&self.path).and_then(|file| file.modified());
            self.expected = Some(Fingerprint { length, modified: modified.unwrap_or(played) });
        }
        outcome
    }
}

/// As [`Write::write_all`], but after an error `rest` is what has not been written.
fn write_all(file: &mut File, rest: &mut &[u8]) -> io::Result<()> {
    while !rest.is_empty() {
        match file.write(rest) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => *rest = &rest[written..],
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Whether `later` starts as `earlier` does, and has all of its steps.
fn is_prefix(earlier: &History, later: &History) -> bool {
    earlier.start() == later.start()
        && (0..earlier.steps()).all(|step| earlier.event(step) == later.event(step))
}

/// A record without the NULs at its end, and without a last entry that is cut short.
fn without_torn_tail(bytes: &[u8]) -> &[u8] {
    let text = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let (lines, last) = text.split_at(text.iter().rposition(is_line_end).map_or(0, |end| end + 1));
    let is_cut_short = serde_json::from_slice::<IgnoredAny>(last).is_err_and(|it| it.is_eof());
    if is_cut_short { lines } else { text }
}

fn is_line_end(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}

fn to_bytes(record: &Record) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    record.history.write_copy(&mut bytes, record.copy_of)?;
    Ok(bytes)
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Games are ordered by their files' times. A write alone is dated by a coarse clock, which can put
/// two games in the wrong order.
fn set_time(file: File, played: SystemTime) {
    // Only the file's owner may, but others can still play it.
    let _ = file.set_modified(played);
}
