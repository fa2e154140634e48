//! `best.json`, through which all sessions share their best scores.

use std::{
    fs::File,
    io::{self, ErrorKind},
    thread,
    time::{Duration, Instant},
};

use super::{folder::Folder, lock::Lock, replace::replace_file};
use crate::BestScores;

/// How long a new best score may wait to be written, so that a run of them is one write. A write
/// that fails is tried again after as long.
const WRITE_DELAY: Duration = Duration::from_millis(500);
/// How often, and how far apart, a session that is ending asks for the file's lock. Another session
/// holds it only for a moment, unless that one has been stopped.
const CLOSING_TRIES: u32 = 100;
const CLOSING_PAUSE: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub(super) struct BestFile {
    folder: Option<Folder>,
    pub(super) write_due: Option<Instant>,
    pub(super) warning: Option<String>,
}

impl BestFile {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        Self { folder, write_due: None, warning: None }
    }

    pub(super) fn write_soon(&mut self) {
        self.write_due.get_or_insert_with(|| Instant::now() + WRITE_DELAY);
    }

    /// Takes the better scores from the file, and gives it those that are better in `scores`.
    pub(super) fn sync(&mut self, scores: &mut BestScores) {
        (self.write_due, self.warning) = (None, None);
        let Some(folder) = &self.folder else { return };
        let Err(error) = merge(folder, scores) else { return };
        if error.kind() != ErrorKind::WouldBlock {
            let path = folder.best_scores_path();
            self.warning =
                Some(format!("best scores are not being saved in {}: {error}", path.display()));
        }
        self.write_soon();
    }

    /// The last chance to write, so it waits for another session that is writing.
    pub(super) fn close(&mut self, scores: &mut BestScores) {
        for _ in 0..CLOSING_TRIES {
            self.sync(scores);
            if self.write_due.is_none() || self.warning.is_some() {
                return;
            }
            thread::sleep(CLOSING_PAUSE);
        }
    }
}

/// A file that cannot be understood is left alone. The error is `WouldBlock` if another session is
/// writing it.
fn merge(folder: &Folder, scores: &mut BestScores) -> io::Result<()> {
    // The file is only ever replaced whole, so reading it needs no lock.
    let mut stored = load(folder)?;
    scores.merge(&stored);
    if !stored.merge(scores) {
        return Ok(());
    }
    let _lock = Lock::take(folder, "best").ok_or(ErrorKind::WouldBlock)?;
    scores.merge(&load(folder)?);
    replace_file(&folder.best_scores_path(), (serde_json::to_string(scores)? + "\n").as_bytes())
}

fn load(folder: &Folder) -> io::Result<BestScores> {
    match File::open(folder.best_scores_path()) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BestScores::default()),
        file => {
            let text = gridworks_text::read_text(file?).map_err(io::Error::other)?;
            text.parse().map_err(io::Error::other)
        }
    }
}
