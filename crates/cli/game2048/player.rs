//! The flags that choose a player.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use gridworks_players::{Depth, Player, PlayerKind};

#[derive(Debug, Args)]
pub struct PlayerArguments {
    /// Who plays
    #[arg(long = "player", value_name = "P", default_value = "best", ignore_case = true, value_parser = kinds())]
    pub kind: PlayerKind,
    /// How many of its own moves the player looks ahead [default: snake 4, expectimax 5, best 6]
    #[arg(long, value_name = "N")]
    depth: Option<Depth>,
}

/// The names are listed, so that the help shows them and a shell completes them.
fn kinds() -> impl TypedValueParser<Value = PlayerKind> {
    PossibleValuesParser::new(PlayerKind::ALL.iter().map(|kind| kind.name()))
        .try_map(|name| name.parse())
}

impl PlayerArguments {
    pub fn is_default(&self) -> bool {
        self.kind == PlayerKind::default() && self.depth.is_none()
    }

    pub fn build(&self) -> Box<dyn Player> {
        self.kind.build(self.depth)
    }
}
