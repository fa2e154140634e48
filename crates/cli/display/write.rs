//! `display write`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::{ArgGroup, Args};
use gridworks_display::{Effort, Screen, Size, WriteError};

use super::{bad_picture, print::list};
use crate::{
    failure::{Failure, Outcome, note},
    input::Input,
    output::to_stdout,
};

pub const EXAMPLES: &str = "Examples:
  gridworks display write HELLO > hello.txt
  gridworks display write --picture heart.txt --size 50x6";

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("subject").required(true).args(["text", "picture"]))]
pub struct Arguments {
    /// Letters, digits and spaces
    text: Option<String>,
    /// Draw this picture, pixel for pixel; `-` is standard input
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    /// The screen's width and height [default: 50x6, or the picture's]
    #[arg(long, value_name = "WxH", value_parser = super::parse_size)]
    size: Option<Size>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let screen = match &arguments.text {
        Some(text) => spell(text, arguments.size.unwrap_or(Screen::PUZZLE_SIZE))?,
        None => load(arguments.picture.as_deref(), arguments.size)?,
    };
    let mut program = screen.to_program_iter(Effort::Thorough).map_err(cannot_write)?;
    to_stdout(|out| Ok(program.try_for_each(|instruction| writeln!(out, "{instruction}"))?))?;
    if arguments.size.is_none() && screen.size() != Screen::PUZZLE_SIZE {
        note(format!("run this program with `--size {}`", screen.size()));
    }
    Ok(())
}

fn spell(text: &str, size: Size) -> Outcome<Screen> {
    let screen = Screen::spelling(text, size).map_err(cannot_write)?;
    if let Some(letters) = screen.letters().filter(|letters| !letters.unofficial().is_empty()) {
        let unofficial = list(letters.unofficial().chars());
        note(format!("drawn in glyphs that are not the puzzle's own: {unofficial}"));
    }
    Ok(screen)
}

fn load(path: Option<&Path>, size: Option<Size>) -> Outcome<Screen> {
    let mut input = Input::open(path, "a picture")?;
    let picture: Screen =
        input.text()?.parse().map_err(|error| bad_picture(&input.name, &error))?;
    picture.padded(size.unwrap_or(picture.size())).map_err(cannot_write)
}

fn cannot_write(error: WriteError) -> Failure {
    let help = match error {
        WriteError::DoesNotFit { width, height, size } => {
            super::larger_size(size, width, height).map(|size| format!("`--size {size}` would fit"))
        }
        WriteError::NoGlyph { .. } => Some("`--picture FILE` draws any shape".to_owned()),
        _ => None,
    };
    Failure::new(error).with_help(help)
}
