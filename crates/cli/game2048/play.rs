//! `gridworks 2048 play`: the game in the terminal.

use std::{
    env,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::Args;
use gridworks_game2048::{
    Base, Size,
    forms::{self, Import, Puzzle},
};
use gridworks_play::{Action, Folder, Host, OpenError, Start};

use super::{
    board::{self, BoardArguments},
    saved,
};
use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
};

/// Play in the terminal; the last game is resumed unless another is asked for
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A saved game or its number; or a record, a .vrs replay, a log or a board, to play on in a copy
    #[arg(conflicts_with_all = ["grid", "new"])]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub flags: Flags,
}

// Bare `gridworks 2048` takes these too. It takes no file, so that a mistyped command is told as one.
#[derive(Debug, Args)]
pub struct Flags {
    #[command(flatten)]
    board: BoardArguments,
    /// Take this game of several in a log, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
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

pub fn run(Arguments { record: file, flags }: &Arguments) -> Outcome {
    let folder = Folder::of_user();
    if flags.list {
        return saved::list(folder);
    }
    let saved = folder.clone().zip(file.as_deref()).and_then(|(folder, name)| {
        let game = saved::by_number(&folder, name).or_else(|| saved::by_file(&folder, name))?;
        Some((folder, game))
    });
    let start = match (&saved, file) {
        (Some(_), _) => flags.refuse_seed().map(|()| None),
        (None, Some(file)) => flags.read(file).map(Some),
        (None, None) => flags.choose(),
    }?;
    check_terminal(file.as_deref())?;

    let mut host = match (saved, start) {
        (Some((folder, game)), _) => {
            Host::saved(folder, game.number).map_err(|error| match error {
                OpenError::Record(error) => {
                    board::record_failure(&game.path.display().to_string(), &error)
                }
                _ => Failure::new(error),
            })?
        }
        (None, Some(start)) => Host::new(folder, start),
        (None, None) => Host::latest(folder),
    };
    // The screen shows these too, but only until the first key.
    host.view().notes.iter().for_each(note);
    if let Some(base) = flags.base {
        host.act(Action::SetBase(base));
    }
    let played = gridworks_terminal::run(&mut host);
    host.close().map_err(Failure::new)?;
    host.view().warning.into_iter().for_each(warn);
    played.map_err(|error| Failure::new(format!("the terminal failed: {error}")))
}

impl Flags {
    /// The game that the flags ask for, if they ask for one.
    fn choose(&self) -> Outcome<Option<Start>> {
        if self.game.is_some() {
            let usage = "--game picks a game in a log; a saved one is resumed by `2048 play N`";
            return Err(Failure::Usage(usage.into()));
        }
        if let Some(puzzle) = self.board.puzzle(&self.board.options_without_path())? {
            return Ok(Some(self.start_from(puzzle)));
        }
        if !self.new && self.board.size().is_none() && self.seed.is_none() {
            return Ok(None);
        }
        Start::new(self.board.size().unwrap_or(Size::of::<4, 4>()), self.seed)
            .map(Some)
            .map_err(Failure::new)
    }

    fn start_from(&self, puzzle: Puzzle) -> Start {
        Start::from_board(puzzle.board, puzzle.score, self.seed)
    }

    fn read(&self, file: &Path) -> Outcome<Start> {
        let Input { name, source } = Input::open(Some(file), "a record, a log or a board")?;
        let mut options = self.board.options_without_path();
        options.game = self.game;
        match forms::import(source, &options).map_err(|it| board::import_failure(&name, &it))? {
            Import::Record(record) => self.refuse_seed().map(|()| Start::from_record(*record)),
            Import::Board(puzzle) => Ok(self.start_from(puzzle)),
        }
    }

    fn refuse_seed(&self) -> Outcome {
        match self.seed {
            Some(_) => Err(Failure::Usage("a record has its own seed; leave out --seed".into())),
            None => Ok(()),
        }
    }
}

fn check_terminal(file: Option<&Path>) -> Outcome {
    // When the game comes down a pipe, keys are read from the terminal itself.
    let has_keys = io::stdin().is_terminal() || file == Some(Path::new("-"));
    let is_dumb = env::var_os("TERM").is_some_and(|kind| kind == "dumb");
    if has_keys && io::stdout().is_terminal() && !is_dumb {
        return Ok(());
    }
    let help = "`gridworks 2048 run` and `gridworks 2048 auto` work without one";
    let lack = if is_dumb { ", and TERM says that this one is dumb" } else { "" };
    Err(Failure::new(format!("playing needs a terminal{lack}")).with_help(Some(help)))
}
