//! Asking a player about the present board, in the background.

use std::io;

use gridworks_game2048::Game;
use gridworks_players::{Advice, Player, PlayerKind};

use crate::worker::{Wake, Worker};

/// The advice for one board, and the thread that works it out. The thread starts when it is first
/// needed, and keeps its player until this is dropped.
#[derive(Default)]
pub(crate) struct Hint {
    is_asked: bool,
    advice: Option<Advice>,
    adviser: Option<Worker<(PlayerKind, Game), Advice>>,
}

impl Hint {
    pub(crate) fn is_asked(&self) -> bool {
        self.is_asked
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.is_asked && self.advice.is_none()
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Asks `player` about `game`, unless it has been asked since the last [`Hint::clear`].
    pub(crate) fn ask(&mut self, player: PlayerKind, game: &Game, wake: &Wake) -> io::Result<()> {
        if !self.is_asked {
            let adviser = self.adviser.take().map_or_else(spawn_adviser, Ok)?;
            self.adviser.insert(adviser).ask((player, game.clone()), wake.clone());
            self.is_asked = true;
        }
        Ok(())
    }

    /// Drops the advice, whether it has come or not.
    pub(crate) fn clear(&mut self) {
        (self.is_asked, self.advice) = (false, None);
        self.adviser.iter_mut().for_each(Worker::cancel);
    }

    /// The advice, if it has just come.
    pub(crate) fn receive_advice(&mut self) -> Option<&Advice> {
        Some(self.advice.insert(self.adviser.as_ref()?.take_answer()?))
    }
}

/// A player is kept from one question to the next, for what it remembers of the game.
fn spawn_adviser() -> io::Result<Worker<(PlayerKind, Game), Advice>> {
    let mut kept: Option<(PlayerKind, Box<dyn Player>)> = None;
    Worker::spawn("hints", move |(kind, game): (PlayerKind, Game), reply| {
        kept.take_if(|(kept_kind, _)| *kept_kind != kind);
        let (_, player) = kept.get_or_insert_with(|| (kind, kind.build(None)));
        _ = reply.send(player.advise(&game));
    })
}
