//! Keeping a session's games and best scores in the data folder. When that fails, play goes on,
//! and the writing is tried again.

mod best_file;
mod bests;
mod lock;
mod replace;
mod save;
mod save_file;

use std::{
    io, mem,
    time::{Duration, Instant},
};

use gridworks_game2048::record::{Event, History};
use gridworks_game2048::{Score, Seed, Size};

use self::{bests::Bests, lock::Lock, save::Save, save_file::SaveFile};
use crate::{
    Folder, OpenError, SavedGame, Start,
    start::{Source, imported, new_game},
};

/// How long after a failed write the next try is made, if no move comes first.
const RETRY_DELAY: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) struct Storage {
    folder: Option<Folder>,
    save: Save,
    /// Games that were left before all of their moves could be written.
    backlog: Vec<(History, Save)>,
    bests: Bests,
    retry_due: Option<Instant>,
    save_warning: Option<String>,
}

impl Storage {
    pub(crate) fn new(folder: Option<Folder>) -> Self {
        let (save, bests) = (Save::default(), Bests::new(folder.clone()));
        Self { folder, save, backlog: Vec::new(), bests, retry_due: None, save_warning: None }
    }

    /// Leaves the `current` game for another. After an error, it is still open.
    pub(crate) fn open(
        &mut self,
        start: Start,
        current: Option<&History>,
        notes: &mut Vec<String>,
    ) -> Result<History, OpenError> {
        if let Some(current) = current {
            self.flush(current, &mut Vec::new());
        }
        let (history, save) = match start.0 {
            Source::Latest => self.latest(current, notes),
            Source::Saved(game) => self.resume(&game, current, notes)?,
            Source::Unsaved { history, notes: more } => {
                notes.extend(more);
                (*history, Save::default())
            }
        };
        let mut left = mem::replace(&mut self.save, save);
        if let Some(current) = current.filter(|it| it.steps() > 0 && left.error().is_some()) {
            left.leave();
            self.backlog.push((current.clone(), left));
        }
        self.flush(&history, notes);
        self.bests.sync();
        self.bests.offer(&history);
        Ok(history)
    }

    fn latest(&mut self, current: Option<&History>, notes: &mut Vec<String>) -> (History, Save) {
        // A folder that cannot be listed cannot be written either, and the warning says so.
        let games = self.folder.as_ref().and_then(|folder| folder.games().ok());
        if let Some(game) = games.unwrap_or_default().first() {
            match self.resume(game, current, notes) {
                Ok(opened) => return opened,
                Err(error) => notes.push(format!(
                    "this is a new game, because the last one cannot be opened; \
                     it is left as it is in {}: {error}",
                    game.path.display()
                )),
            }
        }
        (History::new(new_game(Size::of::<4, 4>(), Seed::fresh())), Save::default())
    }

    /// Opens a saved game, or a copy of it if its file cannot be added to.
    fn resume(
        &mut self,
        game: &SavedGame,
        current: Option<&History>,
        notes: &mut Vec<String>,
    ) -> Result<(History, Save), OpenError> {
        let folder = self.folder.clone().filter(|it| it.game_path(game.number) == game.path);
        let Some(folder) = folder else {
            return Ok((imported(game.read()?.history), Save::default()));
        };
        if let Some(in_memory) = self.take_from_memory(game.number, current) {
            return Ok(in_memory);
        }
        let lock = Lock::take(&folder, game.number);
        let record = game.read()?;
        notes.extend(record.torn.map(|torn| torn.to_string()));
        let lock = lock.ok_or_else(|| io::Error::other("it is open elsewhere"));
        let file = lock.and_then(|lock| SaveFile::resume(game, lock));
        if let Err(error) = &file {
            notes.push(format!("this is a copy of game {}: {error}", game.number));
        }
        Ok((record.history, file.map(Save::in_file).unwrap_or_default()))
    }

    /// The game with this number if this session has it, since its file may lack some moves.
    fn take_from_memory(
        &mut self,
        number: u64,
        current: Option<&History>,
    ) -> Option<(History, Save)> {
        if self.save.number() == Some(number) {
            return Some((current?.clone(), mem::take(&mut self.save)));
        }
        let index = self.backlog.iter().position(|(_, save)| save.number() == Some(number))?;
        let (history, mut save) = self.backlog.remove(index);
        save.reopen();
        Some((history, save))
    }

    /// Saves an event that has just been applied to `history`.
    pub(crate) fn record(&mut self, event: Event, history: &History, notes: &mut Vec<String>) {
        self.save.push(event);
        self.flush(history, notes);
        self.bests.offer(history);
    }

    /// Writes whatever the disk lacks of the `current` game and of the backlog.
    fn flush(&mut self, current: &History, notes: &mut Vec<String>) {
        let Some(folder) = &self.folder else { return };
        self.backlog.retain_mut(|(history, save)| {
            save.flush(folder, history, &mut Vec::new());
            save.error().is_some()
        });
        self.save.flush(folder, current, notes);

        let earlier_error = self.backlog.iter().find_map(|(_, save)| save.error());
        let place = folder.path().display();
        self.save_warning = match (self.save.error(), earlier_error) {
            (None, None) => None,
            (Some(error), None) => {
                Some(format!("this game is not being saved in {place}: {error}"))
            }
            (None, Some(error)) => {
                Some(format!("an earlier game is not saved in {place}: {error}"))
            }
            (Some(error), Some(_)) => Some(format!(
                "this game is not being saved in {place}, nor an earlier one: {error}"
            )),
        };
        let was_failing = self.retry_due.is_some();
        self.retry_due = self.save_warning.as_ref().map(|_| Instant::now() + RETRY_DELAY);
        if was_failing && self.save_warning.is_none() {
            self.bests.sync();
        }
    }

    /// The best score that the game competes with.
    pub(crate) fn best(&self, history: &History) -> Score {
        self.bests.of(history)
    }

    /// The open game, if it has a file.
    pub(crate) fn saved_game(&self) -> Option<SavedGame> {
        self.folder.as_ref()?.game(self.save.number()?)
    }

    /// Whether every move of the open game is on the disk.
    pub(crate) fn is_saved(&self) -> bool {
        self.folder.is_some() && self.save.error().is_none()
    }

    pub(crate) fn warning(&self) -> Option<&str> {
        match self.folder {
            Some(_) => self.save_warning.as_deref().or(self.bests.warning()),
            None => Some("this game is not being saved: there is no data folder"),
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.retry_due.into_iter().chain(self.bests.deadline()).min()
    }

    /// Does the writing that is due at `now`, and tells whether there was any.
    pub(crate) fn tick(
        &mut self,
        now: Instant,
        current: &History,
        notes: &mut Vec<String>,
    ) -> bool {
        let is_due = self.deadline().is_some_and(|due| due <= now);
        if is_due {
            self.flush(current, notes);
            self.bests.sync();
        }
        is_due
    }

    /// The last chance to write anything.
    pub(crate) fn close(&mut self, current: &History) {
        self.flush(current, &mut Vec::new());
        self.bests.close();
    }
}
