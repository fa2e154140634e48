//! Keeping a session's game and best scores in the data folder. When that fails, play goes on.

use std::{
    io::{self, ErrorKind},
    thread,
    time::{Duration, Instant},
};

use gridworks_game2048::record::{Event, History};
use gridworks_game2048::{Score, Seed, Size};

use crate::{
    Folder, OpenError, SavedGame, Start,
    bests::{Bests, League},
    save::{Lock, Save},
    start::{Source, new_game},
};

/// How long a new best score may wait to be written, so that a run of them is one write.
const BEST_DELAY: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(crate) struct Storage {
    folder: Option<Folder>,
    save: Option<Save>,
    bests: Bests,
    bests_due: Option<Instant>,
    save_trouble: Option<String>,
    bests_trouble: Option<String>,
}

impl Storage {
    pub(crate) fn new(folder: Option<Folder>) -> Self {
        Self {
            folder,
            save: None,
            bests: Bests::default(),
            bests_due: None,
            save_trouble: None,
            bests_trouble: None,
        }
    }

    /// Leaves the `current` game for another. After an error, it is still open.
    pub(crate) fn open(
        &mut self,
        start: Start,
        current: Option<&History>,
        notes: &mut Vec<String>,
    ) -> Result<History, OpenError> {
        let (history, save) = match start.0 {
            Source::Latest => self.latest(current, notes),
            Source::Saved(game) => self.resume(&game, current, notes)?,
            Source::Unsaved { history, notes: more } => {
                notes.extend(more);
                (*history, None)
            }
        };
        self.write();
        (self.save, self.save_trouble) = (save, None);
        self.start_missing_save(&history);
        self.write();
        self.exchange_bests();
        self.offer(&history);
        Ok(history)
    }

    fn latest(
        &mut self,
        current: Option<&History>,
        notes: &mut Vec<String>,
    ) -> (History, Option<Save>) {
        // A folder that cannot be listed cannot be written either, and that is told.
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
        (History::new(new_game(Size::of::<4, 4>(), Seed::fresh())), None)
    }

    /// Reads a saved game. Its `Save` comes with it unless play has to go on in a copy.
    fn resume(
        &mut self,
        game: &SavedGame,
        current: Option<&History>,
        notes: &mut Vec<String>,
    ) -> Result<(History, Option<Save>), OpenError> {
        let folder = self.folder.as_ref().filter(|it| it.game_path(game.number) == game.path);
        let Some(folder) = folder else { return Ok((game.read()?.history, None)) };
        // After a full disk, the open game's file may be behind it.
        if let Some(current) = current
            && let Some(save) = self.save.take_if(|save| save.number == game.number)
        {
            return Ok((current.clone(), Some(save)));
        }
        let lock = Lock::take(folder, game.number);
        let reading = game.read()?;
        notes.extend(reading.torn.map(|torn| torn.to_string()));
        let save = lock.and_then(|lock| {
            let lock = lock.ok_or_else(|| io::Error::other("it is open elsewhere"))?;
            let save = Save::resume(game, lock, reading.torn.is_some())?;
            save.ok_or_else(|| io::Error::other("another program has rewritten it"))
        });
        if let Err(error) = &save {
            notes.push(format!("this is a copy of game {}: {error}", game.number));
        }
        Ok((reading.history, save.ok()))
    }

    /// Keeps an event that `history` has just taken.
    pub(crate) fn keep(&mut self, event: Event, history: &History) {
        if let Some(save) = &mut self.save {
            save.push(event);
        }
        self.start_missing_save(history);
        self.write();
        self.offer(history);
    }

    fn start_missing_save(&mut self, history: &History) {
        if let (None, Some(folder)) = (&self.save, &self.folder) {
            match Save::create(folder, history) {
                Ok(save) => self.save = Some(save),
                Err(error) => self.save_trouble = Some(not_saved(folder, &error)),
            }
        }
    }

    fn write(&mut self) {
        if let (Some(save), Some(folder)) = (&mut self.save, &self.folder) {
            self.save_trouble = save.flush().err().map(|error| not_saved(folder, &error));
        }
    }

    fn offer(&mut self, history: &History) {
        if self.bests.offer(league(history), history.game().score()) {
            self.bests_due.get_or_insert_with(|| Instant::now() + BEST_DELAY);
        }
    }

    fn exchange_bests(&mut self) {
        self.bests_due = None;
        let Some(folder) = &self.folder else { return };
        self.bests_trouble = match self.bests.exchange(folder) {
            Ok(()) => None,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.bests_due = Some(Instant::now() + BEST_DELAY);
                None
            }
            Err(error) => Some(format!(
                "best scores are not being saved in {}: {error}",
                Bests::path(folder).display()
            )),
        };
    }

    pub(crate) fn best(&self, history: &History) -> Score {
        self.bests.get(league(history))
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.bests_due
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        if self.bests_due.is_some_and(|due| due <= now) {
            self.exchange_bests();
        }
    }

    pub(crate) fn warning(&self) -> Option<&str> {
        match self.folder {
            Some(_) => self.save_trouble.as_deref().or(self.bests_trouble.as_deref()),
            None => Some("this game is not being saved: there is no data folder"),
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.write();
        // Another session holds the lock only for a moment, unless it has been stopped.
        for wait in (0..20).map(|attempt| Duration::from_millis(attempt * 10)) {
            if self.bests_due.is_some() {
                thread::sleep(wait);
                self.exchange_bests();
            }
        }
    }
}

fn league(history: &History) -> League {
    League { size: history.game().board().size(), aided: history.is_aided() }
}

fn not_saved(folder: &Folder, error: &io::Error) -> String {
    format!("this game is not being saved in {}: {error}", folder.path().display())
}
