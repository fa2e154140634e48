//! Asking a player about the present board, in the background.

use std::io;

use gridworks_game2048::{Base, Board, Game};
use gridworks_players::{Advice, Chances, Player, PlayerKind};

use crate::worker::{Wake, Worker};

/// The advice and the chances for one board, and the threads that work them out. Each thread starts
/// when it is first needed. They are separate so that advice never waits for an earlier board's chances.
#[derive(Default)]
pub(crate) struct Hint {
    is_asked: bool,
    answer: Option<Answer>,
    chances: Option<Chances>,
    advice_worker: Option<Worker<Question, Answer>>,
    chances_worker: Option<Worker<Board, Chances>>,
}

pub(crate) struct Question {
    pub(crate) player: PlayerKind,
    pub(crate) game: Game,
    pub(crate) base: Base,
}

struct Answer {
    advice: Advice,
    explanation: String,
    /// The base in which the explanation names tiles.
    base: Base,
}

impl Answer {
    fn new(advice: Advice, board: &Board, base: Base) -> Self {
        Self { explanation: advice.explain(board, base), advice, base }
    }
}

impl Hint {
    pub(crate) fn is_asked(&self) -> bool {
        self.is_asked
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.is_asked && self.answer.is_none()
    }

    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.answer.as_ref().map(|answer| &answer.advice)
    }

    pub(crate) fn explanation(&self) -> Option<&str> {
        self.answer.as_ref().map(|answer| answer.explanation.as_str())
    }

    pub(crate) fn chances(&self) -> Option<&Chances> {
        self.chances.as_ref()
    }

    pub(crate) fn ask(&mut self, question: Question, wake: &Wake) -> io::Result<()> {
        let worker = self.advice_worker.take().map_or_else(spawn_advice_worker, Ok)?;
        self.advice_worker.insert(worker).ask(question, wake.clone());
        self.is_asked = true;
        Ok(())
    }

    pub(crate) fn ask_chances(&mut self, board: Board, wake: &Wake) -> io::Result<()> {
        let worker = self.chances_worker.take().map_or_else(spawn_chances_worker, Ok)?;
        self.chances_worker.insert(worker).ask(board, wake.clone());
        Ok(())
    }

    /// Drops the advice and the chances, whether they have come or not.
    pub(crate) fn clear(&mut self) {
        (self.is_asked, self.answer, self.chances) = (false, None, None);
        self.advice_worker.iter_mut().for_each(Worker::cancel);
        self.chances_worker.iter_mut().for_each(Worker::cancel);
    }

    /// Whether the advice has just come.
    pub(crate) fn receive_advice(&mut self) -> bool {
        let answer = self.advice_worker.as_ref().and_then(Worker::take_answer);
        answer.map(|answer| self.answer = Some(answer)).is_some()
    }

    /// Whether the chances have just come.
    pub(crate) fn receive_chances(&mut self) -> bool {
        let chances = self.chances_worker.as_ref().and_then(Worker::take_answer);
        chances.map(|chances| self.chances = Some(chances)).is_some()
    }

    /// Explains the advice for `board` again if the base has changed.
    pub(crate) fn rebase(&mut self, board: &Board, base: Base) {
        if let Some(answer) = self.answer.take_if(|answer| answer.base != base) {
            self.answer = Some(Answer::new(answer.advice, board, base));
        }
    }
}

/// A player is kept from one question to the next, for what it remembers of the game.
fn spawn_advice_worker() -> io::Result<Worker<Question, Answer>> {
    let mut kept: Option<(PlayerKind, Box<dyn Player>)> = None;
    Worker::spawn("hints", move |Question { player: kind, game, base }, reply| {
        kept.take_if(|(kept_kind, _)| *kept_kind != kind);
        let (_, player) = kept.get_or_insert_with(|| (kind, kind.build(None)));
        _ = reply.send(Answer::new(player.advise(&game), game.board(), base));
    })
}

fn spawn_chances_worker() -> io::Result<Worker<Board, Chances>> {
    Worker::spawn("chances", |board: Board, reply| _ = reply.send(Chances::of(&board)))
}
