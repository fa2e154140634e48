//! What each action does.

use std::{cmp::Ordering, mem};

use gridworks_game2048::record::{Aid, Event};
use gridworks_game2048::{Base, Direction, Size};

use super::{Session, State, Win};
use crate::{Action, LastMove, Start};

impl Session {
    /// Carries out an action. It never waits for a player.
    pub fn act(&mut self, action: Action) {
        self.notes.clear();
        self.dismiss_win();
        match (mem::replace(&mut self.state, State::Playing), action) {
            (State::Resizing { preview }, Action::Move(direction)) => {
                self.preview(stretched(preview.size(), direction), preview.size());
            }
            (State::Resizing { preview }, Action::Resize | Action::Confirm) => {
                self.resize(preview.size());
            }
            (
                resizing @ State::Resizing { .. },
                Action::SetBase(_) | Action::SetPlayer(_) | Action::SetSpeed(_),
            ) => {
                self.state = resizing;
                self.act_in_play(action);
            }
            (State::Resizing { .. }, _) => {
                self.revise();
                self.act_in_play(action);
            }
            (State::AskingNewGame, Action::Confirm) => self.new_game(),
            (State::Playing, Action::Confirm) if self.is_reviewing() => self.play_on(),
            (State::Playing, Action::Cancel) if self.is_reviewing() => self.close_review(),
            (State::Playing, Action::Cancel) => self.stop_assisting(),
            _ => self.act_in_play(action),
        }
        self.keep_autoplay_going();
    }

    fn act_in_play(&mut self, action: Action) {
        let (step, size) = (self.shown().step(), self.history.game().board().size());
        match action {
            Action::Move(direction) if self.is_reviewing() => self.play_on_with(direction),
            Action::Move(direction) => self.slide(direction),
            Action::Undo => self.go_to(step.saturating_sub(1)),
            Action::Redo => self.go_to(step + 1),
            Action::GoTo(step) => {
                // Unlike undo, a jump looks through the game and takes nothing back.
                self.recorded_steps = self.history.steps();
                self.go_to(step);
            }
            Action::SetBase(base) => self.set_base(base),
            Action::Resize => {
                self.close_review();
                self.preview(Some(size), size);
            }
            Action::NewGame => self.state = State::AskingNewGame,
            Action::Help => self.state = State::Help,
            Action::Confirm | Action::Cancel => {}
            Action::Hint => self.ask_player(Aid::Hint),
            Action::SetAutoplay(true) => self.autoplay.is_on = true,
            Action::SetAutoplay(false) => self.stop_assisting(),
            Action::SetPlayer(player) => self.set_player(player),
            Action::SetSpeed(speed) => self.autoplay.speed = speed,
            Action::Review => self.open_review(),
            Action::ShowMistake(index) => self.show_mistake(index),
            Action::ReturnToReview => self.return_to_review(),
        }
    }

    /// The one way in which the game changes, so that the save always agrees with it.
    pub(super) fn apply_event(&mut self, event: Event) {
        let before = self.shown().game().board().clone();
        let (step, was_replaying) = (self.shown().step(), self.is_replaying());
        let applied = match (&mut self.review_position, event) {
            (Some(position), Event::Undo(_) | Event::Redo(_)) => position.apply(event),
            _ => self.history.apply(event).map(|()| {
                self.storage.record(event, &self.history, &mut self.notes);
            }),
        };
        if let Err(error) = applied {
            return self.refuse(error);
        }
        if self.shown().step() == step {
            return;
        }
        if let Event::Move { .. } | Event::Resize { .. } = event {
            self.recorded_steps = self.recorded_steps.min(step);
            self.reviewer.clear();
        }
        if was_replaying && !self.is_replaying() {
            self.autoplay.stop();
        }
        self.revise();
        self.clear_hint();
        if self.shown().step() == step + 1
            && let Some(Event::Move { direction, spawn }) = self.history.event(step)
        {
            self.last_move = Some(LastMove::new(&before, direction, spawn, self.history.base()));
        }
        if self.win == Win::NotYet && self.history.game().board().has_won() {
            self.win = if self.last_move.is_some() { Win::Announcing } else { Win::Announced };
        }
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) {
        self.notes.push(reason.to_string());
        self.stop_assisting();
    }

    pub(super) fn dismiss_win(&mut self) {
        if self.win == Win::Announcing {
            self.win = Win::Announced;
        }
    }

    pub(super) fn slide(&mut self, direction: Direction) {
        match self.history.moving(direction) {
            Ok(Some(event)) => self.apply_event(event),
            Ok(None) => {}
            Err(error) => self.refuse(error),
        }
    }

    pub(super) fn go_to(&mut self, step: usize) {
        let (from, to) = (self.shown().step(), step.min(self.history.steps()));
        let event = match to.cmp(&from) {
            Ordering::Less => Event::Undo(from - to),
            Ordering::Equal => return,
            Ordering::Greater => Event::Redo(to - from),
        };
        self.stop_assisting();
        self.apply_event(event);
    }

    fn set_base(&mut self, base: Base) {
        if base != self.history.base() {
            self.apply_event(Event::Base(base));
            self.last_move.iter_mut().for_each(|last| last.rebase(base));
            self.rebase_hint();
        }
    }

    /// Shows the board at the `wanted` size if it can have it. Each preview is cut from the game's
    /// own board, so shrinking and growing back loses nothing.
    fn preview(&mut self, wanted: Option<Size>, shown: Size) {
        let mut preview = self.history.game().board().clone();
        if wanted.is_none_or(|size| preview.resize(size).is_err()) {
            return self.preview(Some(shown), shown);
        }
        self.state = State::Resizing { preview };
        self.revise();
    }

    fn resize(&mut self, size: Size) {
        let mut game = self.history.game().clone();
        if size != game.board().size()
            && let Ok(spawn) = game.resize(size)
        {
            self.apply_event(Event::Resize { size, spawn });
        }
    }

    fn new_game(&mut self) {
        let (size, base) = (self.history.game().board().size(), self.history.base());
        if Start::new(size, None).is_ok_and(|start| self.switch(start).is_ok()) {
            self.set_base(base);
        }
    }
}

/// The size after the top or the right edge has been pushed one cell in `direction`.
fn stretched(size: Size, direction: Direction) -> Option<Size> {
    let (width, height) = (size.width(), size.height());
    match direction {
        Direction::Left => Size::new(width - 1, height),
        Direction::Up => Size::new(width, height + 1),
        Direction::Right => Size::new(width + 1, height),
        Direction::Down => Size::new(width, height - 1),
    }
    .ok()
}
