//! The thread that players think on, so that no key waits for them.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use gridworks_game2048::Game;
use gridworks_players::{Advice, Player, PlayerKind};

pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

struct Question {
    number: u64,
    player: PlayerKind,
    game: Game,
    wake: Wake,
}

/// Dropping it ends the thread, once that has finished its thought.
#[derive(Debug)]
pub(crate) struct Thinker {
    questions: Sender<Question>,
    answers: Receiver<(u64, thread::Result<Advice>)>,
    asked: u64,
}

impl Thinker {
    pub(crate) fn spawn() -> io::Result<Self> {
        let (questions, inbox) = mpsc::channel::<Question>();
        let (outbox, answers) = mpsc::channel();
        thread::Builder::new().name("thinker".to_owned()).spawn(move || {
            let mut seat = None;
            while let Ok(question) = inbox.recv() {
                let question = inbox.try_iter().last().unwrap_or(question);
                let advice = panic::catch_unwind(AssertUnwindSafe(|| advise(&mut seat, &question)));
                if outbox.send((question.number, advice)).is_ok() {
                    (question.wake)();
                }
            }
        })?;
        Ok(Self { questions, answers, asked: 0 })
    }

    /// Asks a question, and forgets any before it.
    pub(crate) fn ask(&mut self, player: PlayerKind, game: Game, wake: Wake) {
        self.asked += 1;
        // The thread ends only if `wake` panicked, and then nobody is listening.
        let _ = self.questions.send(Question { number: self.asked, player, game, wake });
    }

    /// The answer to the last question, once. A player's panic goes on from here.
    pub(crate) fn answer(&self) -> Option<Advice> {
        self.answers.try_iter().find_map(|(number, advice)| {
            let advice = advice.unwrap_or_else(|payload| panic::resume_unwind(payload));
            (number == self.asked).then_some(advice)
        })
    }
}

/// A player is kept from one question to the next, for what it remembers of the game.
fn advise(seat: &mut Option<(PlayerKind, Box<dyn Player>)>, question: &Question) -> Advice {
    seat.take_if(|(kind, _)| *kind != question.player);
    let (_, player) = seat.get_or_insert_with(|| (question.player, question.player.build(None)));
    player.advise(&question.game)
}
