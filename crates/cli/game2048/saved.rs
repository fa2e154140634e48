//! Finding and listing the games in the data folder.

use std::{fs, io::Write, path::Path};

use gridworks_game2048::Base;
use gridworks_play::{Folder, GameSummary, SavedGame};
use gridworks_text::printable;

use crate::{
    failure::{Failure, Outcome, note, warn},
    output::to_stdout,
};

fn no_folder() -> Failure {
    Failure::new("there is no data folder").with_help(Some("name one in GRIDWORKS_DATA_DIR"))
}

/// The saved game that `name` is the number of. A file of that name comes first.
pub fn by_number(folder: &Folder, name: &Path) -> Option<SavedGame> {
    folder.game(name.to_str()?.parse().ok()?).filter(|_| !name.exists())
}

/// The saved game whose file is `path`, perhaps through a link.
pub fn by_file(folder: &Folder, path: &Path) -> Option<SavedGame> {
    let file = fs::canonicalize(path).ok()?;
    let numbered = |path: &Path| folder.game(path.file_stem()?.to_str()?.parse().ok()?);
    let mut candidates = [path, &file].into_iter().filter_map(numbered);
    candidates.find(|game| fs::canonicalize(&game.path).is_ok_and(|saved| saved == file))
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
    let [size, score, tile, moves, state] = match saved.summary() {
        Ok(game) => [
            game.size.to_string(),
            game.score.clone(),
            game.largest_tile.map_or("-".into(), |tile| game.base.tile(tile)),
            game.moves.to_string(),
            state(&game),
        ],
        Err(error) => {
            warn(format!("{path}: {error}"));
            ["-", "-", "-", "-", "unreadable"].map(String::from)
        }
    };
    [saved.number.to_string(), size, score, tile, moves, state, age(saved), path]
}

fn state(game: &GameSummary) -> String {
    let stage = if game.over { "over" } else { "going" };
    let aided = if game.aided { ", aided" } else { "" };
    let base = if game.base == Base::TWO { String::new() } else { format!(", base {}", game.base) };
    let origin = game.copy_of.map(|number| format!(", copy of {number}")).unwrap_or_default();
    format!("{stage}{aided}{base}{origin}")
}

fn age(saved: &SavedGame) -> String {
    let minutes = saved.played.elapsed().unwrap_or_default().as_secs() / 60;
    let hours = minutes / 60;
    match hours / 24 {
        days @ 2.. => format!("{days} days ago"),
        _ if hours >= 2 => format!("{hours} hours ago"),
        _ if minutes >= 1 => format!("{minutes} min ago"),
        _ => "just now".to_owned(),
    }
}
