//! Finding and listing the games in the data folder.

use std::{fs, io::Write, path::Path};

use gridworks_play::{Folder, SavedGame};
use gridworks_text::printable;

use crate::{
    failure::{Failure, Outcome, note, warn},
    output::to_stdout,
};

fn no_folder() -> Failure {
    Failure::new("there is no data folder").with_help(Some("name one in GRIDWORKS_DATA_DIR"))
}

/// The saved game that `name` is the file of, or else the number of.
pub fn find(folder: &Folder, name: &Path) -> Option<SavedGame> {
    let mut games = folder.games().ok()?.into_iter();
    match fs::canonicalize(name) {
        Ok(file) => games.find(|game| fs::canonicalize(&game.path).is_ok_and(|path| path == file)),
        Err(_) => games.find(|game| name.to_str() == Some(&game.number.to_string())),
    }
}

pub fn list(folder: Option<Folder>) -> Outcome {
    let folder = folder.ok_or_else(no_folder)?;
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
