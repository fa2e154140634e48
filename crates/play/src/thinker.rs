use std::ops::ControlFlow;

use gridworks_game2048::Game;
use gridworks_players::{self as players, Advice, Evaluation, Player, PlayerKind};

use crate::{
    Answer, Chances, Hint, Job, Plan, Review,
    job::{Finding, Task},
};

/// Does one [`Lane`](crate::Lane)'s jobs. They are slow, so a host keeps it away from the keys.
#[derive(Default)]
pub struct Thinker(Option<KeptPlayer>);

/// A player is kept from one move to the next, for what it remembers of its game.
struct KeptPlayer {
    kind_and_game: (PlayerKind, u64),
    player: Box<dyn Player>,
    /// Asked about one board twice, a player would take it for another game's.
    last: Option<(Game, Advice)>,
}

impl Thinker {
    /// Does `job`, and gives each answer to `reply`. A long job stops when that breaks.
    pub fn work(&mut self, job: &Job, mut reply: impl FnMut(Answer) -> ControlFlow<()>) {
        let mut reply = |finding| reply(Answer { job: job.id, finding });
        let (game, base) = (job.history.game(), job.history.base());
        let finding = match job.task {
            Task::Advise { player, game: number } => {
                let advice = self.advise((player, number), game);
                let hint = Hint::new(advice, game.board(), base);
                Finding::Advice { hint, plan: Plan::new(advice, base) }
            }
            Task::Evaluate { advised } => {
                let evaluation = Evaluation::of(game.board());
                let advice = advised.map(|direction| Advice::choosing(Some(direction), game));
                Finding::Evaluation {
                    hint: Hint::new(evaluation.advice(), game.board(), base),
                    chances: Chances::new(evaluation.chances()),
                    objection: advice.and_then(|advice| evaluation.objection(&advice)),
                }
            }
            Task::Review => {
                let review =
                    players::Review::of(&job.history, |it| reply(Finding::Progress(it.fraction())));
                let Some(review) = review else { return };
                Finding::Review(Review::new(&review))
            }
        };
        _ = reply(finding);
    }

    fn advise(&mut self, kind_and_game: (PlayerKind, u64), game: &Game) -> &Advice {
        self.0.take_if(|kept| kept.kind_and_game != kind_and_game);
        let KeptPlayer { player, last, .. } = self.0.get_or_insert_with(|| KeptPlayer {
            kind_and_game,
            player: kind_and_game.0.build(None),
            last: None,
        });
        last.take_if(|(asked, _)| asked != game);
        &last.get_or_insert_with(|| (game.clone(), player.advise(game))).1
    }
}
