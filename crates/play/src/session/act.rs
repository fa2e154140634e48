//! What each action does.

use std::mem;

use gridworks_game2048::record::Event;
use gridworks_game2048::{Base, Direction, Size};

use super::{
    Session,
    state::{State, Win},
};
use crate::{Action, Start};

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
            (State::Playing, Action::Confirm) => self.play_on(),
            (State::Playing, Action::Cancel) if self.is_reviewing => self.close_review(),
            (State::Playing, Action::Cancel) if self.is_assisting() => self.stop_assisting(),
            (State::Playing, Action::Cancel) => self.go_to(self.history.step()),
            _ => self.act_in_play(action),
        }
        self.keep_autoplay_going();
    }

    fn act_in_play(&mut self, action: Action) {
        let (step, size) = (self.shown().step(), self.shown().game().board().size());
        let is_looking = self.looking.is_some();
        match action {
            Action::Move(direction) => self.slide(direction),
            Action::Undo if is_looking => self.go_to(step.saturating_sub(1)),
            Action::Redo if is_looking => self.go_to(step + 1),
            Action::Undo if step > 0 => self.take_back_or_again(Event::Undo(1)),
            Action::Redo if step < self.history.steps() => self.take_back_or_again(Event::Redo(1)),
            Action::Undo | Action::Redo | Action::Confirm | Action::Cancel => {}
            Action::GoTo(step) => self.go_to(step),
            Action::SetBase(base) => self.set_base(base),
            Action::Resize => self.preview(Some(size), size),
            Action::NewGame => self.state = State::AskingNewGame,
            Action::Help => self.state = State::Help,
            Action::Hint => self.give_hint(),
            Action::SetAutoplay(true) => self.start_autoplay(),
            Action::SetAutoplay(false) => self.stop_assisting(),
            Action::SetPlayer(player) => {
                self.player = player;
                self.ask_again();
            }
            Action::SetSpeed(speed) => self.autoplay.speed = speed,
            Action::Review => self.open_review(),
            Action::ShowMistake(index) => self.show_mistake(index),
            Action::ReturnToReview => self.return_to_review(),
        }
    }

    pub(super) fn dismiss_win(&mut self) {
        if self.win == Win::Announcing {
            self.win = Win::Announced;
        }
    }

    pub(super) fn slide(&mut self, direction: Direction) {
        match self.shown().moving(direction) {
            // The copy may have other luck, so the move is worked out again there.
            Ok(Some(_)) if self.looking.is_some() => {
                self.play_on();
                self.slide(direction);
            }
            Ok(Some(event)) => self.record(event),
            Ok(None) => {}
            Err(error) => self.refuse(error),
        }
    }

    fn take_back_or_again(&mut self, event: Event) {
        self.stop_assisting();
        self.record(event);
    }

    fn set_base(&mut self, base: Base) {
        if base != self.history.base() {
            self.record(Event::Base(base));
            self.last_move.iter_mut().for_each(|last| last.rebase(base));
            self.ask_again();
        }
    }

    /// Shows the board at the `wanted` size if it can have it. Each preview is cut from the whole
    /// board, so shrinking and growing back loses nothing.
    fn preview(&mut self, wanted: Option<Size>, shown: Size) {
        let mut preview = self.shown().game().board().clone();
        if wanted.is_none_or(|size| preview.resize(size).is_err()) {
            return self.preview(Some(shown), shown);
        }
        self.state = State::Resizing { preview };
        self.revise();
    }

    fn resize(&mut self, size: Size) {
        if size == self.shown().game().board().size() {
            return;
        }
        self.play_on();
        if let Ok(spawn) = self.history.game().clone().resize(size) {
            self.record(Event::Resize { size, spawn });
        }
    }

    fn new_game(&mut self) {
        let (size, base) = (self.history.game().board().size(), self.history.base());
        if let Ok(start) = Start::new(size, None) {
            self.switch(start);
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
