//! Reading the record that `replay` and `review` take.

use std::path::Path;

use gridworks_game2048::record::{self, History, RecordError};
use gridworks_play::Folder;

use super::saved;
use crate::{
    failure::{Failure, Outcome, note, warn},
    input::Input,
};

pub const FILE_HELP: &str = "A record, the number of a saved game, or a .vrs replay from 2048verse; `-` or none is standard input";

/// Reads a file, a saved game or standard input, and tells of any steps that do not count.
pub fn read(name: Option<&Path>) -> Outcome<History> {
    let saved = name.and_then(|name| saved::by_number(&Folder::of_user()?, name));
    let path = saved.as_ref().map(|game| game.path.as_path()).or(name);
    let input = Input::open(path, "a record or a .vrs replay")?;
    let record = record::read(input.source).map_err(|error| failure(&input.name, &error))?;
    record.torn.into_iter().for_each(warn);
    let (step, steps) = (record.history.step(), record.history.steps());
    if step < steps {
        note(format!("the game was left at step {step} of {steps}; the later ones were undone"));
    }
    Ok(record.history)
}

/// An error in the record called `name`.
pub fn failure(name: &str, error: &RecordError) -> Failure {
    match error {
        RecordError::Unreadable(error) => Failure::unreadable(name, error),
        RecordError::Invalid(error) => Failure::located(name, error),
        _ => Failure::new(format!("{name}: {error}"))
            .with_help(Some("`gridworks 2048 run` applies a path to a board")),
    }
}
