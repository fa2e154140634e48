//! `gridworks 2048 play`: the game in the terminal, and the list of saved games.

use std::{
    env, fs,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use clap::Parser;
use gridworks_game2048::{
    Base, Size,
    forms::Puzzle,
    record::{self, RecordError},
};
use gridworks_play::{Action, Folder, OpenError, SavedGame, Session, Start};
use gridworks_text::{MAX_TEXT_BYTES, printable, read_text};

use super::{
    board::{self, BoardArguments},
    replay,
};
use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
    output::to_stdout,
};

/// Play in the terminal; the last game is resumed unless another is asked for
#[derive(Debug, Parser)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A saved game or its number; or a record, a .vrs replay or a board, to play on in a copy
    #[arg(conflicts_with_all = ["size", "grid", "new"])]
    record: Option<PathBuf>,
    /// Start a new game of this size [default: 4x4]
    #[arg(long, value_name = "WxH", conflicts_with = "grid")]
    size: Option<Size>,
    #[command(flatten)]
    board: BoardArguments,
    /// Start a new game whose tiles come from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show tiles and score in this base: 1 to 10, or -1 to -10
    #[arg(long, value_name = "B", allow_negative_numbers = true)]
    base: Option<Base>,
    /// Start a new game; the last one stays saved
    #[arg(long)]
    new: bool,
    /// List the saved games, the latest first
    #[arg(long, exclusive = true)]
    list: bool,
}

const EXAMPLES: &str = "Arrows, wasd or hjkl move, ? lists the other keys, and q quits.

Examples:
  gridworks 2048 play
  gridworks 2048 play --size 5x5 --base 3
  gridworks 2048 play game.vrs";

pub fn run(arguments: &Arguments) -> Outcome {
    let folder = Folder::of_user();
    if arguments.list {
        return list(&folder.ok_or_else(no_folder)?);
    }
    let saved = arguments.record.as_deref().and_then(|name| find(folder.as_ref()?, name));
    let name = saved.as_ref().map(|game| game.path.display().to_string()).unwrap_or_default();
    let start = match (saved, &arguments.record) {
        (Some(game), _) => arguments.seedless(Start::saved(game)),
        (None, Some(file)) => arguments.read(file),
        (None, None) => arguments.choose(),
    }?;
    arguments.check_terminal()?;

    let mut session = Session::open(folder, start).map_err(|error| match error {
        OpenError::Record(error) => replay::failure(&name, &error),
        _ => Failure::new(error),
    })?;
    // The screen shows these too, but only until the first key.
    session.view().notes.iter().for_each(note);
    if let Some(base) = arguments.base {
        session.act(Action::SetBase(base));
    }
    let played = gridworks_terminal::run(&mut session);
    session.view().warning.into_iter().for_each(warn);
    played.map_err(|error| Failure::new(format!("the terminal failed: {error}")))
}

impl Arguments {
    fn choose(&self) -> Outcome<Start> {
        if let Some(puzzle) = self.board.puzzle(&self.board.options_without_path())? {
            return Ok(self.start_from(puzzle));
        }
        if !self.new && self.size.is_none() && self.seed.is_none() {
            return Ok(Start::LATEST);
        }
        Start::new(self.size.unwrap_or(Size::of::<4, 4>()), self.seed).map_err(Failure::new)
    }

    fn start_from(&self, puzzle: Puzzle) -> Start {
        Start::from_board(puzzle.board, puzzle.score, self.seed)
    }

    /// A record of any length, or else a board.
    fn read(&self, file: &Path) -> Outcome<Start> {
        let Input { name, mut source } = Input::open(Some(file), "a record or a board")?;
        // A pipe cannot be read twice, so as much as a board could be is kept.
        let mut head = Vec::new();
        let kept = source.by_ref().take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut head);
        kept.map_err(|error| Failure::file("read", &name, &error))?;
        match record::read(head.chain(&mut source)) {
            Ok(reading) => self.seedless(Start::from_record(reading)),
            Err(RecordError::NotARecord) => {
                let text = read_text(head.chain(source));
                let text = text.map_err(|error| Failure::unreadable(&name, &error))?;
                Ok(self.start_from(board::read(&name, &text, &self.board.options_without_path())?))
            }
            Err(error) => Err(replay::failure(&name, &error)),
        }
    }

    fn seedless(&self, start: Start) -> Outcome<Start> {
        match self.seed {
            Some(_) => Err(Failure::Usage("a record has its own seed; leave out --seed".into())),
            None => Ok(start),
        }
    }

    fn check_terminal(&self) -> Outcome {
        // When the game comes down a pipe, keys are read from the terminal itself.
        let has_keys = io::stdin().is_terminal() || self.record.as_deref() == Some(Path::new("-"));
        let is_dumb = env::var_os("TERM").is_some_and(|kind| kind == "dumb");
        if has_keys && io::stdout().is_terminal() && !is_dumb {
            return Ok(());
        }
        let help = "`gridworks 2048 run` and `gridworks 2048 auto` work without one";
        let lack = if is_dumb { ", and TERM says that this one is dumb" } else { "" };
        Err(Failure::new(format!("playing needs a terminal{lack}")).with_help(Some(help)))
    }
}

fn no_folder() -> Failure {
    Failure::new("there is no data folder").with_help(Some("name one in GRIDWORKS_DATA_DIR"))
}

/// The saved game that `name` is the file of, or else the number of.
fn find(folder: &Folder, name: &Path) -> Option<SavedGame> {
    let mut games = folder.games().ok()?.into_iter();
    match fs::canonicalize(name) {
        Ok(file) => games.find(|game| fs::canonicalize(&game.path).is_ok_and(|path| path == file)),
        Err(_) => games.find(|game| name.to_str() == Some(&game.number.to_string())),
    }
}

fn list(folder: &Folder) -> Outcome {
    let games = folder.games();
    let games = games.map_err(|error| Failure::file("read", folder.path().display(), &error))?;
    if games.is_empty() {
        note(format!("there are no saved games in {}", folder.path().display()));
        return Ok(());
    }
    let heading = ["game", "size", "score", "tile", "moves", "state", "played", "record"];
    let rows: Vec<_> =
        [heading.map(String::from)].into_iter().chain(games.iter().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: [_; 7] = std::array::from_fn(width);
    to_stdout(|out| {
        for [fields @ .., path] in &rows {
            for (field, width) in fields.iter().zip(widths) {
                write!(out, "{field:>width$}  ")?;
            }
            writeln!(out, "{path}")?;
        }
        Ok(())
    })
}

fn row(saved: &SavedGame) -> [String; 8] {
    let path = printable(&saved.path.display().to_string());
    let [size, score, tile, moves, state] = match saved.read() {
        Ok(reading) => {
            let (game, board) = (reading.history.game(), reading.history.game().board());
            let stage = if board.is_over() { "over" } else { "going" };
            [
                board.size().to_string(),
                game.score().to_string(),
                board.largest_tile().map_or("-".into(), |tile| tile.to_string()),
                game.moves().to_string(),
                format!("{stage}{}", if reading.history.is_aided() { ", aided" } else { "" }),
            ]
        }
        Err(error) => {
            warn(format!("{path}: {error}"));
            ["-", "-", "-", "-", "unreadable"].map(String::from)
        }
    };
    let age = match saved.played.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    [saved.number.to_string(), size, score, tile, moves, state, age, path]
}
