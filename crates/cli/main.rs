//! The `gridworks` command: arguments, files and printing over the libraries.

mod display;
mod failure;
mod game2048;
mod input;
mod output;
mod replace;
mod shell;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::Outcome;

/// Runs programs that move things on a grid: the Advent of Code 2016 day 8 display, and 2048
#[derive(Debug, Parser)]
#[command(name = "gridworks", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "Examples:
  gridworks display input.txt
  gridworks 2048 run --grid '[[2,2],[0,4]]' --path RD";

#[derive(Debug, Subcommand)]
enum Command {
    Display(display::Arguments),
    #[command(name = "2048")]
    Game2048(game2048::Arguments),
    Completions(shell::Completions),
    Man(shell::Man),
}

fn run(arguments: Arguments) -> Outcome {
    match arguments.command {
        Command::Display(arguments) => display::run(arguments),
        Command::Game2048(arguments) => game2048::run(arguments),
        Command::Completions(arguments) => arguments.run(Arguments::command()),
        Command::Man(arguments) => arguments.run(Arguments::command()),
    }
}

fn main() -> ExitCode {
    match Arguments::try_parse().map_err(failure::Failure::Arguments).and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
