//! A session's best scores: which games count, and when they are written.

use std::{
    io::ErrorKind,
    thread,
    time::{Duration, Instant},
};

use gridworks_game2048::{
    Score,
    record::{Aid, History},
};

use super::best_file::{self, Category, ScoreTable};
use crate::Folder;

/// How long a new best score may wait to be written, so that a run of them is one write.
const WRITE_DELAY: Duration = Duration::from_millis(500);
/// How often, and how far apart, a session that is ending asks for the file's lock. Another session
/// holds it only for a moment, unless that one has been stopped.
const CLOSING_TRIES: u32 = 100;
const CLOSING_PAUSE: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub(super) struct Bests {
    folder: Option<Folder>,
    table: ScoreTable,
    write_due: Option<Instant>,
    warning: Option<String>,
}

impl Bests {
    pub(super) fn new(folder: Option<Folder>) -> Self {
        Self { folder, table: ScoreTable::default(), write_due: None, warning: None }
    }

    pub(super) fn of(&self, history: &History) -> Score {
        self.table.get(category(history))
    }

    /// Counts the game's score, unless it was earned elsewhere: in a replay, or before the first step.
    pub(super) fn offer(&mut self, history: &History) {
        let counts = history.step() > 0 && history.aids().all(|aid| aid != Aid::Import);
        if counts && self.table.offer(category(history), history.game().score()) {
            self.write_due.get_or_insert_with(|| Instant::now() + WRITE_DELAY);
        }
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.write_due
    }

    pub(super) fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Takes the better scores from the file, and gives it those that are better here.
    pub(super) fn sync(&mut self) {
        (self.write_due, self.warning) = (None, None);
        let Some(folder) = &self.folder else { return };
        match self.table.sync(folder) {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.write_due = Some(Instant::now() + WRITE_DELAY);
            }
            Err(error) => {
                let path = best_file::path(folder);
                self.warning =
                    Some(format!("best scores are not being saved in {}: {error}", path.display()));
            }
        }
    }

    pub(super) fn close(&mut self) {
        for _ in 0..CLOSING_TRIES {
            self.sync();
            if self.write_due.is_none() {
                return;
            }
            thread::sleep(CLOSING_PAUSE);
        }
    }
}

fn category(history: &History) -> Category {
    Category { size: history.game().board().size(), aided: history.is_aided() }
}
