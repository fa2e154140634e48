//! The one way in which a command writes a file. It is never an input or a saved game, and a
//! failure leaves the old file as it was, with nothing else behind.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, ErrorKind, Seek, Write},
    path::{self, Path},
};

use same_file::Handle;

use crate::failure::{Failure, Outcome};

/// Writes the file at `path`, which is replaced only if `write` succeeds. `inputs` are the files
/// that the command reads, besides standard input.
///
/// A file that must not or cannot be replaced is refused before `write` is called, since that may
/// take hours.
pub fn write_file(
    path: &Path,
    inputs: &[Option<&Path>],
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Outcome {
    if let Some(reason) = reason_to_keep(path, inputs) {
        let refusal = Failure::new(format!("cannot write {}: {reason}", path.display()));
        return Err(refusal.with_help(Some("choose another name")));
    }
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        out.flush()
    };
    let written = match fs::metadata(path) {
        // A device or a pipe cannot be replaced, only written to.
        Ok(existing) if !existing.is_file() => File::create(path).and_then(|file| fill(&file)),
        existing => replace(path, existing.ok(), fill),
    };
    written.map_err(|error| Failure::file("write", path.display(), &error))
}

/// Files are compared, not names, so that a link or another spelling hides nothing.
fn reason_to_keep(path: &Path, inputs: &[Option<&Path>]) -> Option<&'static str> {
    // Opening a pipe could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let target = open(path)?;
    let is_target = |path: &Path| open(path).is_some_and(|file| file == target);
    let is_stdin = Handle::stdin().is_ok_and(|stdin| stdin == target);
    if is_stdin || inputs.iter().flatten().any(|input| is_target(input)) {
        return Some("it is this command's input");
    }
    #[cfg(feature = "full")]
    if let Some(folder) = gridworks_play::Folder::of_user() {
        if folder.games().unwrap_or_default().iter().any(|game| is_target(&game.path)) {
            return Some("it is a saved game");
        }
        if is_target(&folder.best_scores_path()) {
            return Some("it holds the best scores");
        }
    }
    None
}

fn replace(
    path: &Path,
    existing: Option<Metadata>,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    // A link is followed, so that it is its target that gets replaced.
    let target = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    if let Some(existing) = &existing {
        // A rename asks only the folder's permission, so the file's is checked here.
        if existing.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        File::options().append(true).open(&target)?;
    }
    // The slow part goes to a file with no name, which vanishes however the process ends.
    let mut contents = tempfile::tempfile_in(folder)?;
    fill(&contents)?;
    contents.rewind()?;

    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    io::copy(&mut contents, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    // On Windows, tempfile's `persist` fails while another program reads the file.
    fs::rename(draft.path(), &target)
}
