//! `display read`.

use std::{io::Write, path::PathBuf};

use clap::Args;
use gridworks_display::{Reading, read_picture};

use super::{
    bad_picture,
    print::{ScreenJson, remark_on},
};
use crate::{
    failure::{Failure, Outcome, conclude, note},
    input::Input,
    output::{json_line, to_stdout},
};

pub const EXAMPLES: &str = "Examples:
  gridworks display read picture.txt
  gridworks display read points.txt
  my-solver < input.txt | gridworks display read";

#[derive(Debug, Args)]
pub struct Arguments {
    /// The picture, as rows, lists, one flat run or points; `-` or none is standard input
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut input = Input::open(arguments.file.as_deref(), "a picture")?;
    let reading = read_picture(&input.text()?).map_err(|error| bad_picture(&input.name, &error))?;
    let Reading { letters, screen, turn, .. } = reading;
    let printed = to_stdout(|out| {
        if arguments.json {
            Ok(json_line(out, &ScreenJson::new(&screen, None))?)
        } else {
            Ok(writeln!(out, "{letters}")?)
        }
    });
    if let Some(turn) = turn {
        note(format!("the picture was read as {turn}"));
    }
    remark_on(&letters);
    conclude(printed, if letters.is_complete() { Ok(()) } else { Err(Failure::Reported) })
}
