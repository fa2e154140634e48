//! Reading the game that `replay` and `review` take.

use std::path::Path;

use gridworks_game2048::{
    forms::{self, Options},
    record::History,
};
use gridworks_play::Folder;

use super::{board, saved};
use crate::{
    failure::{Outcome, note, warn},
    input::Input,
};

pub const FILE_HELP: &str = "A record, the number of a saved game, a .vrs replay from 2048verse, or any program's log of boards; `-` or none is standard input";

/// Reads a file, a saved game or standard input, and tells of any steps that do not count.
pub fn read(name: Option<&Path>, options: &Options) -> Outcome<History> {
    let saved = name.and_then(|name| saved::by_number(&Folder::of_user()?, name));
    let path = saved.as_ref().map(|game| game.path.as_path()).or(name);
    let input = Input::open(path, "a record, a .vrs replay or a log")?;
    let record = forms::import_game(input.source, options)
        .map_err(|error| board::import_failure(&input.name, &error))?;
    record.torn.into_iter().for_each(warn);
    let (step, steps) = (record.history.step(), record.history.steps());
    if step < steps {
        note(format!("the game was left at step {step} of {steps}; the later ones were undone"));
    }
    Ok(record.history)
}
