//! `display run`.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

#[cfg(feature = "full")]
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use gridworks_display::{Screen, Size};

#[cfg(feature = "full")]
use super::{animate, image::Image};
use super::{
    expect,
    print::{ScreenJson, StepJson, Style, remark_on},
    program::{self, Recording},
};
use crate::{
    failure::{Failure, Outcome, conclude},
    input::Input,
    output::{json_line, to_stdout},
};

pub const EXAMPLES: &str = "Examples:
  gridworks display run input.txt --part 2
  gridworks display run example.txt --size 7x3 --trace
  my-solver < input.txt | gridworks display run input.txt --expect -";

#[derive(Debug, Args)]
#[group(skip)]
pub struct Arguments {
    /// The program; `-` or none is standard input
    file: Option<PathBuf>,
    /// The screen's width and height
    #[arg(long, value_name = "WxH", default_value_t = Screen::PUZZLE_SIZE)]
    #[arg(value_parser = super::parse_size)]
    size: Size,
    /// Print one answer alone
    #[arg(long)]
    part: Option<Part>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How to draw pixels [default: blocks on a terminal, else ascii]
    #[arg(long)]
    style: Option<Style>,
    /// First print each instruction and the screen after it
    #[arg(long)]
    trace: bool,
    /// Compare with your own final picture, or with your pictures after all or some instructions
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Play the run in the terminal
    #[cfg(feature = "full")]
    #[arg(long, conflicts_with_all = ["json", "trace"])]
    animate: bool,
    /// Save a .png of the final screen, or a .gif of the run
    #[cfg(feature = "full")]
    #[arg(long, value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Image::named))]
    image: Option<Image>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Part {
    /// The number of lit pixels
    #[value(name = "1")]
    Lit,
    /// The letters
    #[value(name = "2")]
    Letters,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let is_stdin = |path: &PathBuf| path == Path::new("-");
    if arguments.expect.as_ref().is_some_and(is_stdin) && arguments.file.iter().all(is_stdin) {
        let message = "the program and `--expect` cannot both be standard input";
        return Err(Failure::Usage(message.to_owned()));
    }
    let input = Input::open(arguments.file.as_deref(), "a program")?;
    if !arguments.needs_steps() {
        return arguments.print_result(&program::run(&input.name, input.source, arguments.size)?.0);
    }

    let mut recording = Recording::new(input, arguments.size)?;
    let check = arguments.expect.as_deref().map(|path| expect::compare(path, &mut recording));
    let check = check.transpose()?;
    #[cfg(feature = "full")]
    arguments.show_pictures(&mut recording)?;
    let traced = if arguments.trace { arguments.print_trace(&mut recording) } else { Ok(()) };
    let checked = check.map_or(Ok(()), |check| check.report(arguments.style(), arguments.json));
    conclude(traced, checked.and_then(|()| arguments.print_result(&recording.screen)))
}

impl Arguments {
    fn needs_steps(&self) -> bool {
        #[cfg(feature = "full")]
        if self.animate || self.image.is_some() {
            return true;
        }
        self.trace || self.expect.is_some()
    }

    #[cfg(feature = "full")]
    fn show_pictures(&self, recording: &mut Recording) -> Outcome {
        if let Some(image) = &self.image {
            image.save(recording, &[self.file.as_deref(), self.expect.as_deref()])?;
        }
        if self.animate { animate::play(recording, self.style()) } else { Ok(()) }
    }

    fn style(&self) -> Style {
        self.style.unwrap_or_else(Style::for_stdout)
    }

    fn print_trace(&self, recording: &mut Recording) -> Outcome {
        let style = self.style();
        to_stdout(|out| {
            recording.replay(|number, step, screen| {
                if self.json {
                    json_line(out, &ScreenJson::new(screen, Some(StepJson::new(number, step))))?;
                } else {
                    writeln!(out, "{}", step.instruction)?;
                    style.draw(out, screen)?;
                    writeln!(out)?;
                }
                Ok(())
            })
        })
    }

    fn print_result(&self, screen: &Screen) -> Outcome {
        let letters = screen.letters().filter(|_| self.part != Some(Part::Lit));
        let printed = to_stdout(|out| {
            match (self.part, &letters) {
                (Some(Part::Lit), _) => writeln!(out, "{}", screen.lit())?,
                (Some(Part::Letters), None) => {
                    let message = "there are no letters: the lit area is not 6 or 10 pixels high";
                    let help = "without `--part`, the picture is printed";
                    return Err(Failure::new(message).with_help(Some(help)));
                }
                (Some(Part::Letters), Some(letters)) if self.json => {
                    json_line(out, &letters.text())?;
                }
                (Some(Part::Letters), Some(letters)) => writeln!(out, "{letters}")?,
                (None, _) if self.json => json_line(out, &ScreenJson::new(screen, None))?,
                (None, _) => {
                    self.style().draw(out, screen)?;
                    writeln!(out, "lit: {}", screen.lit())?;
                    letters.iter().try_for_each(|letters| writeln!(out, "letters: {letters}"))?;
                }
            }
            Ok(())
        });
        letters.iter().for_each(remark_on);
        let is_unanswered = self.part.is_some() && letters.is_some_and(|read| !read.is_complete());
        conclude(printed, if is_unanswered { Err(Failure::Reported) } else { Ok(()) })
    }
}
