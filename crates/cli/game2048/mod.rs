//! `gridworks 2048`: a module for each subcommand, and what they share.

#[cfg(feature = "full")]
mod auto;
mod batch;
mod board;
mod cases;
mod check;
#[cfg(feature = "full")]
mod hint;
mod mismatch;
#[cfg(feature = "full")]
mod play;
#[cfg(feature = "full")]
mod player;
#[cfg(feature = "full")]
mod record;
#[cfg(feature = "full")]
mod replay;
#[cfg(feature = "full")]
mod review;
mod roll;
mod run;
#[cfg(feature = "full")]
mod saved;
#[cfg(feature = "full")]
mod serve;
#[cfg(feature = "full")]
mod summary;

use clap::{Args, Subcommand};

use crate::failure::Outcome;

/// Run paths of 2048 moves
#[derive(Debug, Args)]
#[cfg_attr(feature = "full", command(about = "Run, play and solve 2048; alone, it means `play`"))]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    #[cfg(feature = "full")]
    command: Option<Command>,
    #[command(subcommand)]
    #[cfg(not(feature = "full"))]
    command: Command,
    #[command(flatten, next_help_heading = "Options of `play`")]
    #[cfg(feature = "full")]
    play: play::Flags,
}

const EXAMPLES: &str = "Example:
  gridworks 2048 run --grid '[[2,2],[0,4]]' --path RD";

#[derive(Debug, Subcommand)]
enum Command {
    Run(run::Arguments),
    Cases(cases::Arguments),
    #[cfg(feature = "full")]
    Play(play::Arguments),
    #[cfg(feature = "full")]
    Serve(serve::Arguments),
    #[cfg(feature = "full")]
    Hint(hint::Arguments),
    #[cfg(feature = "full")]
    Auto(auto::Arguments),
    #[cfg(feature = "full")]
    Replay(replay::Arguments),
    #[cfg(feature = "full")]
    Review(review::Arguments),
}

pub fn run(arguments: Arguments) -> Outcome {
    let command = arguments.command;
    #[cfg(feature = "full")]
    let command =
        command.unwrap_or(Command::Play(play::Arguments { record: None, flags: arguments.play }));
    match command {
        Command::Run(arguments) => run::run(&arguments),
        Command::Cases(arguments) => cases::run(&arguments),
        #[cfg(feature = "full")]
        Command::Play(arguments) => play::run(&arguments),
        #[cfg(feature = "full")]
        Command::Serve(arguments) => serve::run(&arguments),
        #[cfg(feature = "full")]
        Command::Hint(arguments) => hint::run(&arguments),
        #[cfg(feature = "full")]
        Command::Auto(arguments) => auto::run(&arguments),
        #[cfg(feature = "full")]
        Command::Replay(arguments) => replay::run(&arguments),
        #[cfg(feature = "full")]
        Command::Review(arguments) => review::run(&arguments),
    }
}
