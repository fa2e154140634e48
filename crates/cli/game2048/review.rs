//! `gridworks 2048 review`: lists the mistakes that mattered in a game.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use clap::Args;
use gridworks_players::{Mistake, Moment, Review, ReviewProgress};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    board::{GameArguments, Rows},
    record,
};
use crate::{
    failure::Outcome,
    output::{json_line, to_stdout},
};

/// List the mistakes that mattered in a recorded game
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(help = record::FILE_HELP)]
    file: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    log: GameArguments,
}

const EXAMPLES: &str = "\
A mistake is a move that lowers the chance of surviving by 15 points or more.

Examples:
  gridworks 2048 review game.vrs
  gridworks 2048 review 3 --json     saved game 3";

#[derive(Serialize)]
struct Answer<'a> {
    moves: u64,
    mistakes: Vec<MistakeAnswer<'a>>,
    verdict: &'static str,
    summary: String,
    accuracy: Option<f64>,
    blamed: Option<MistakeAnswer<'a>>,
    timeline: Vec<MomentAnswer>,
}

#[derive(Serialize)]
struct MomentAnswer {
    #[serde(rename = "move")]
    number: u64,
    chance: f64,
}

#[derive(Serialize)]
struct MistakeAnswer<'a> {
    #[serde(rename = "move")]
    number: u64,
    grid: Rows<'a>,
    played: &'static str,
    better: &'static str,
    chance_played: f64,
    chance_better: f64,
    horizon: u64,
}

impl<'a> From<&'a Review> for Answer<'a> {
    fn from(review: &'a Review) -> Self {
        let answer = |mistake: &'a Mistake| MistakeAnswer {
            number: mistake.number,
            grid: Rows(&mistake.board),
            played: mistake.played.name(),
            better: mistake.better.name(),
            chance_played: mistake.chance_played,
            chance_better: mistake.chance_better,
            horizon: mistake.horizon,
        };
        let moment = |&Moment { number, chance, .. }: &Moment| MomentAnswer { number, chance };
        Self {
            moves: review.moves(),
            mistakes: review.mistakes().iter().map(answer).collect(),
            verdict: review.verdict().name(),
            summary: review.summary(),
            accuracy: review.accuracy(),
            blamed: review.blamed().map(answer),
            timeline: review.timeline().iter().map(moment).collect(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let history = record::read(arguments.file.as_deref(), &arguments.log.options())?;
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("reviewing {bar:30} {percent}%");
    let bar = ProgressBar::new(100).with_style(style.expect("the template is valid"));
    let show = |progress: ReviewProgress| {
        bar.set_position((100.0 * progress.fraction()) as u64);
        ControlFlow::Continue(())
    };
    let review = Review::of(&history, show).expect("nothing stops the review");
    bar.finish_and_clear();
    to_stdout(|out| {
        Ok(if arguments.json {
            json_line(out, &Answer::from(&review))
        } else {
            print(&review, out)
        }?)
    })
}

fn print(review: &Review, out: &mut impl Write) -> io::Result<()> {
    let slip = review.blamed().filter(|blamed| !review.mistakes().contains(blamed));
    let mut listed: Vec<&Mistake> = review.mistakes().iter().chain(slip).collect();
    listed.sort_by_key(|mistake| mistake.number);
    for Mistake { number, board, played, better, chance_played, chance_better, horizon, .. } in
        listed
    {
        let [after_played, after_better] =
            [chance_played, chance_better].map(|it| (100.0 * it).round());
        writeln!(out, "move {number}: played {played}, but {better} was better\n{board}")?;
        writeln!(
            out,
            "chance of surviving {horizon} more moves: {after_played}% after {played}, {after_better}% after {better}\n"
        )?;
    }
    writeln!(out, "{}", review.summary())
}
