//! Writing a file so that a failure leaves the old one as it was, and nothing else behind.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, ErrorKind, Seek, Write},
    path::{self, Path},
};

use crate::failure::{Failure, Outcome};

/// Writes the file at `path`, which is replaced only if `write` succeeds.
/// A file that cannot be replaced is refused before `write` is called, since that may take hours.
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Outcome {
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
    draft.persist(&target)?;
    Ok(())
}
