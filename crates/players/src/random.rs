use gridworks_game2048::Game;

use crate::{Advice, Player, Reason};

/// Makes any legal move, each as likely as another. The game's seed fixes which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Random;

impl Player for Random {
    fn advise(&mut self, game: &Game) -> Advice {
        Advice::choosing(game.random_move(), game).because(Reason::Chance)
    }
}
