//! Stamps, which keep a tab from acting on a board that it has not shown.
//!
//! Each view has a stamp, and an action sends it back. Fast autoplay replaces the board before any
//! key can arrive, so a tab that shows autoplay running may be a little behind autoplay's moves.
//! It may never be behind what a user did.

use std::{collections::VecDeque, time::Duration};

use crate::{Mode, View};

/// How long a board can still be acted on after autoplay has replaced it.
const MAX_AUTOPLAY_LAG: Duration = Duration::from_secs(3);
/// Ends the stamp of a view in which autoplay is on.
const AUTOPLAY_SUFFIX: &str = "-autoplay";

/// Names a board and what the keys mean on it. Hints and settings do not change it.
pub(super) fn stamp(server: &str, view: &View<'_>) -> String {
    let suffix = if view.autoplay { AUTOPLAY_SUFFIX } else { "" };
    format!("{server}-{}-{}{suffix}", view.revision, mode_name(view.mode))
}

pub(super) fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Resizing => "resizing",
        Mode::AskingNewGame => "asking_new_game",
        Mode::Help => "help",
        // This includes a review, because clients know only these four names.
        _ => "playing",
    }
}

/// The revisions that autoplay has lately replaced, oldest first, each with the time when it did.
#[derive(Debug, Default)]
pub(super) struct AutoplayMoves(VecDeque<(u64, Duration)>);

impl AutoplayMoves {
    pub(super) fn push(&mut self, replaced: u64, now: Duration) {
        let expired = self.0.partition_point(|&(_, time)| now - time > MAX_AUTOPLAY_LAG);
        self.0.drain(..expired);
        self.0.push_back((replaced, now));
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Whether a tab with the stamp `shown` may act on `view`.
    pub(super) fn accepts(
        &self,
        shown: &str,
        server: &str,
        view: &View<'_>,
        now: Duration,
    ) -> bool {
        let board = shown.strip_suffix(AUTOPLAY_SUFFIX).unwrap_or(shown);
        let shows_autoplay = board != shown;
        revision_of(board, server, view.mode).is_some_and(|revision| {
            revision == view.revision || (shows_autoplay && self.is_recent(revision, now))
        })
    }

    fn is_recent(&self, revision: u64, now: Duration) -> bool {
        self.0
            .iter()
            .any(|&(replaced, time)| replaced == revision && now - time <= MAX_AUTOPLAY_LAG)
    }
}

/// The revision in a stamp, if the stamp is from this server and this mode.
fn revision_of(stamp: &str, server: &str, mode: Mode) -> Option<u64> {
    let (revision, name) = stamp.strip_prefix(server)?.strip_prefix('-')?.split_once('-')?;
    revision.parse().ok().filter(|_| name == mode_name(mode))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_expires_a_while_after_autoplay_has_replaced_it() {
        let mut moves = AutoplayMoves::default();
        let after = Duration::from_secs;
        moves.push(7, after(0));
        moves.push(8, after(2));
        let recent = |now| [6, 7, 8].map(|revision| moves.is_recent(revision, now));
        assert_eq!(recent(after(3)), [false, true, true]);
        assert_eq!(recent(after(4)), [false, false, true]);

        moves.push(9, after(60));
        assert_eq!(moves.0.len(), 1);
    }
}
