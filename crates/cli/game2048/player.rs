//! The flags that choose a player.

use clap::Args;
use gridworks_players::{Depth, Player, PlayerKind};

#[derive(Debug, Args)]
pub struct PlayerArguments {
    /// Who plays: random, snake, expectimax or best
    #[arg(long = "player", value_name = "P", default_value = "best")]
    pub kind: PlayerKind,
    /// How many of its own moves the player looks ahead [default: snake 4, expectimax 5, best 6]
    #[arg(long, value_name = "N")]
    depth: Option<Depth>,
}

impl PlayerArguments {
    pub fn build(&self) -> Box<dyn Player> {
        self.kind.build(self.depth)
    }
}
