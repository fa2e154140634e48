//! Hints and autoplay: when to ask a player, and when to make its move.

use std::{io, sync::Arc, time::Instant};

use gridworks_game2048::{Direction, Game};
use gridworks_players::{Advice, Plan, PlayerKind, Reason};

use crate::{
    Speed,
    thinker::{Thinker, Wake},
};

pub(crate) struct Pilot {
    pub(crate) player: PlayerKind,
    pub(crate) speed: Speed,
    pub(crate) autoplay: bool,
    pub(crate) wake: Wake,
    thought: Thought,
    plan: Option<Plan>,
    /// When autoplay's last move was due.
    moved: Option<Instant>,
    thinker: Option<Thinker>,
}

/// How far the player has got with the present board.
enum Thought {
    Unasked,
    Thinking,
    Done(Advice),
}

impl Pilot {
    pub(crate) fn new() -> Self {
        Self {
            player: PlayerKind::default(),
            speed: Speed::default(),
            autoplay: false,
            wake: Arc::new(|| {}),
            thought: Thought::Unasked,
            plan: None,
            moved: None,
            thinker: None,
        }
    }

    pub(crate) fn is_asked(&self) -> bool {
        !matches!(self.thought, Thought::Unasked)
    }

    pub(crate) fn is_thinking(&self) -> bool {
        matches!(self.thought, Thought::Thinking)
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        if let Thought::Done(advice) = &self.thought { Some(advice) } else { None }
    }

    pub(crate) fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Has the player think about `game`, unless it has been asked since the last `forget`.
    pub(crate) fn ask(&mut self, game: &Game) -> io::Result<()> {
        if !self.is_asked() {
            let thinker = self.thinker.take().map_or_else(Thinker::spawn, Ok)?;
            self.thinker.insert(thinker).ask(self.player, game.clone(), self.wake.clone());
            self.thought = Thought::Thinking;
        }
        Ok(())
    }

    /// Drops the advice, whether it has come or not, because the board or the player has changed.
    pub(crate) fn forget(&mut self) {
        self.thought = Thought::Unasked;
        self.plan.take_if(|_| !self.autoplay);
    }

    pub(crate) fn stop(&mut self) {
        (self.autoplay, self.moved) = (false, None);
        self.forget();
    }

    /// Stops, and lets the player go: each game gets one of its own.
    pub(crate) fn leave_game(&mut self) {
        self.stop();
        self.thinker = None;
    }

    /// Whether advice has just come.
    pub(crate) fn collect(&mut self) -> bool {
        let answer = self.thinker.as_ref().and_then(Thinker::answer);
        let Some(advice) = answer.filter(|_| self.is_thinking()) else { return false };
        self.plan =
            if let Reason::Snake(plan) = advice.reason() { Some(plan.clone()) } else { None };
        self.thought = Thought::Done(advice);
        true
    }

    /// When autoplay's move is due, once it is known.
    pub(crate) fn deadline(&self, now: Instant) -> Option<Instant> {
        let due = self.moved.map_or(now, |moved| moved + self.speed.interval());
        (self.autoplay && self.advice().is_some()).then_some(due)
    }

    /// Autoplay's move, if it is due.
    pub(crate) fn due_move(&mut self, now: Instant) -> Option<Direction> {
        let due = self.deadline(now).filter(|&due| due <= now)?;
        // A little lateness is made up for, to hold the speed; a long pause is not.
        self.moved = Some(if now < due + self.speed.interval() / 2 { due } else { now });
        let direction = self.advice()?.best();
        if direction.is_none() {
            self.stop();
        }
        direction
    }
}
