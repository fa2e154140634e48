//! `gridworks display`: the Advent of Code 2016 day 8 display.

#[cfg(feature = "full")]
mod alternate_screen;
#[cfg(feature = "full")]
mod animate;
mod expect;
#[cfg(feature = "full")]
mod frames;
#[cfg(feature = "full")]
mod image;
mod print;
mod program;
mod read;
mod run;
#[cfg(feature = "full")]
mod write;

use clap::{Args, Subcommand};
use gridworks_display::{PictureError, PictureErrorKind, Screen, Size};

use crate::failure::{Failure, Outcome};

/// Run, read and write programs for the Advent of Code 2016 day 8 display
#[derive(Debug, Args)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Arguments,
}

const EXAMPLES: &str = "Without a command, `run` is meant.

Examples:
  gridworks display input.txt
  gridworks display read picture.txt";

#[derive(Debug, Subcommand)]
enum Command {
    /// Run a program, and print its picture, its lit pixels and its letters
    #[command(after_help = run::EXAMPLES)]
    Run(run::Arguments),
    /// Read the letters in a picture
    #[command(after_help = read::EXAMPLES)]
    Read(read::Arguments),
    /// Print a short program that draws a text or a picture
    #[cfg(feature = "full")]
    #[command(after_help = write::EXAMPLES)]
    Write(write::Arguments),
}

pub fn run(arguments: Arguments) -> Outcome {
    match arguments.command.unwrap_or(Command::Run(arguments.run)) {
        Command::Run(arguments) => run::run(&arguments),
        Command::Read(arguments) => read::run(&arguments),
        #[cfg(feature = "full")]
        Command::Write(arguments) => write::run(&arguments),
    }
}

fn parse_size(text: &str) -> Result<Size, Box<dyn std::error::Error + Send + Sync>> {
    let size = text.parse()?;
    Screen::check_size(size)?;
    Ok(size)
}

/// `size`, grown to at least `width` and `height`, if a screen can be so large.
fn larger_size(size: Size, width: usize, height: usize) -> Option<Size> {
    let larger = Size::new(width.max(size.width()), height.max(size.height())).ok()?;
    Screen::check_size(larger).ok().map(|()| larger)
}

/// An error in the picture called `name`, with the way out.
fn bad_picture(name: &str, error: &PictureError) -> Failure {
    let help = match error.kind() {
        PictureErrorKind::Program => Some("`gridworks display run` runs a program"),
        PictureErrorKind::WrongWidth { .. } | PictureErrorKind::WrongHeight { .. } => {
            Some("if the screen has another size, give it with `--size WxH`")
        }
        PictureErrorKind::LastHasNoLetters { .. }
        | PictureErrorKind::TwoWords { .. }
        | PictureErrorKind::SeveralPictures => Some("to read one picture, give it alone"),
        PictureErrorKind::BlankRows => Some("print dark pixels as `.`"),
        PictureErrorKind::TwoTurns { .. } => Some("print the picture the right way up"),
        _ => None,
    };
    Failure::located(name, error).with_help(help)
}
