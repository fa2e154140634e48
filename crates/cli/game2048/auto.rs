//! `gridworks 2048 auto`: lets a player play whole games, on all cores.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use gridworks_game2048::{
    Seed, Tile,
    batch::Ending,
    record::{Aid, Event, Writer},
};
use gridworks_players::{PlayerKind, Run, Summary};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{board::BoardArguments, player::PlayerArguments, summary::Report};
use crate::{
    failure::{Failure, INTERRUPTED, Outcome, note},
    output::{Stdout, json_line, to_stdout},
    replace::write_file,
};

/// Let a player play whole games, and sum them up
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    player: PlayerArguments,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The number of the first game, to split a run into parts
    #[arg(long, value_name = "K", default_value = "0")]
    first: u64,
    /// The same seed gives the same games [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    board: BoardArguments,
    /// Cut each game short after this many moves [default: 100000 above 36 cells]
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// Write the record of one game, for `replay` and `play`
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Print a line of JSON for each game, in order
    #[arg(long)]
    each: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "Examples:
  gridworks 2048 auto
  gridworks 2048 auto --player random --games 10000000
  gridworks 2048 auto --player snake --seed 7 --record game.jsonl";

/// One Ctrl-C can arrive twice within this time: from the terminal, and passed on by a wrapper.
const REPEATED_SIGNAL_TIME: Duration = Duration::from_secs(1);
const SPINNER_INTERVAL: Duration = Duration::from_millis(120);

#[derive(Serialize)]
struct GameLine {
    seed: u64,
    game: u64,
    score: u128,
    moves: u64,
    max_tile: u64,
    over: bool,
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

pub fn run(arguments: &Arguments) -> Outcome {
    let seed = arguments.seed.unwrap_or_else(|| Seed::fresh().run);
    let stop = Arc::new(AtomicBool::new(false));
    let run = arguments.plan(seed)?.with_stop(stop.clone());
    let (on_interrupt, mut first_interrupt) = (stop.clone(), None);
    ctrlc::set_handler(move || {
        on_interrupt.store(true, Relaxed);
        // A second Ctrl-C ends the run without waiting for the summary.
        if first_interrupt.get_or_insert_with(Instant::now).elapsed() > REPEATED_SIGNAL_TIME {
            process::exit(INTERRUPTED.into());
        }
    })
    .map_err(Failure::new)?;

    let started = Instant::now();
    to_stdout(|out| {
        let bar = arguments.progress_bar();
        let summary = match &arguments.record {
            Some(file) => arguments.record(&run, seed, file, out),
            None => arguments.play(&run, seed, &bar, out),
        };
        bar.finish_and_clear();
        let (player, first) = (arguments.player.kind, arguments.first);
        let report = Report { seed, player, first, summary: summary?, time: started.elapsed() };
        if stop.load(Relaxed) {
            let (done, wanted) = (report.summary.games(), arguments.games);
            let recorded = format!("stopped after {} moves", report.summary.moves());
            note(if arguments.record.is_some() {
                recorded
            } else {
                format!("stopped after {done} of {wanted} games")
            });
        }
        Ok(match (arguments.json, arguments.each) {
            (true, _) => report.write_json(out),
            // Standard output stays pure JSON Lines, so that parts can be joined with `cat`.
            (false, true) => report.print(&mut io::stderr()),
            (false, false) => report.print(out),
        }?)
    })?;
    if stop.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

impl Arguments {
    fn plan(&self, seed: u64) -> Outcome<Run> {
        if self.record.is_some() && self.games > 1 {
            return Err(Failure::Usage("--record takes one game; choose it with --first".into()));
        }
        if self.record.as_deref() == Some(Path::new("-")) {
            return Err(Failure::Usage(
                "--record needs a file: standard output has the summary".into(),
            ));
        }
        let end = self.first.checked_add(self.games);
        let end = end.ok_or_else(|| Failure::Usage("--first plus --games passes 2^64".into()))?;
        let mut run = Run::new(seed, self.first..end);
        if let Some(size) = self.board.size() {
            run = run.with_size(size);
        }
        if let Some(puzzle) = self.board.puzzle(&self.board.options_without_path())? {
            run = run.with_board(puzzle.board);
        }
        if let Some(max_moves) = self.max_moves {
            run = run.with_max_moves(max_moves);
        }
        if let Some(threads) = self.threads {
            run = run.with_threads(threads);
        }
        Ok(if self.each { run.with_endings() } else { run })
    }

    /// It draws on standard error, and only if that is a terminal which the games' lines do not share.
    fn progress_bar(&self) -> ProgressBar {
        if self.each && io::IsTerminal::is_terminal(&io::stdout()) {
            return ProgressBar::hidden();
        }
        let template = "{spinner} {bar:30} {human_pos}/{human_len} games, {elapsed} {msg}";
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(self.games).with_style(style);
        if !bar.is_hidden() {
            bar.enable_steady_tick(SPINNER_INTERVAL);
        }
        bar
    }

    fn play(&self, run: &Run, seed: u64, bar: &ProgressBar, out: &mut Stdout) -> Outcome<Summary> {
        let mut written = Ok(());
        let progress = |summary: &Summary, endings: &[Ending]| {
            bar.set_position(summary.games());
            bar.set_message(format!("(mean score {:.0})", summary.mean_score()));
            written = write_games(seed, endings, out);
            if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let summary = match self.player.kind {
            PlayerKind::Random => run.play_random(progress),
            _ => run.play(|| self.player.build(), progress),
        };
        written?;
        summary.map_err(Failure::new)
    }

    /// A game that is stopped is recorded, and summed up, as far as it got.
    fn record(&self, run: &Run, seed: u64, file: &Path, out: &mut Stdout) -> Outcome<Summary> {
        let mut game = run.start(self.first).map_err(Failure::new)?;
        let mut played = Ok(());
        let replaced = write_file(file, &[], |file| {
            let mut writer = Writer::new(file, &game)?;
            let mut written = writer.append(Event::Aid(Aid::Autoplay));
            played = run.play_one(&mut game, &mut self.player.build(), |direction, spawn| {
                written = writer.append(Event::Move { direction, spawn });
                if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            // Any error keeps the old file. The run's own is the one that is reported.
            if played.is_ok() { written } else { Err(io::ErrorKind::Other.into()) }
        });
        played.map_err(Failure::new)?;
        replaced?;
        let (ending, mut summary) = (Ending::from(&game), Summary::default());
        summary.add(&ending);
        if self.each {
            write_games(seed, &[ending], out)?;
        }
        Ok(summary)
    }
}

fn write_games(seed: u64, endings: &[Ending], out: &mut impl Write) -> io::Result<()> {
    for &Ending { game, score, moves, largest_tile, over, .. } in endings {
        let max_tile = largest_tile.map_or(0, Tile::value);
        json_line(out, &GameLine { seed, game, score, moves, max_tile, over })?;
    }
    out.flush()
}
