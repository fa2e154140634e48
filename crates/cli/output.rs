//! Writing results: to standard output, and to files.

use std::io::{self, BufWriter, StdoutLock, Write};
#[cfg(feature = "full")]
use std::{
    fs::{self, File},
    path::Path,
};

use serde::Serialize;

#[cfg(feature = "full")]
use crate::failure::Failure;
use crate::failure::{Outcome, conclude};

pub type Stdout = BufWriter<StdoutLock<'static>>;

/// Runs `write` on buffered standard output, and flushes it so that a full disk is noticed.
pub fn to_stdout<T>(write: impl FnOnce(&mut Stdout) -> Outcome<T>) -> Outcome<T> {
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    let result = write(&mut out);
    conclude(out.flush().map_err(Into::into), result)
}

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes the file at `path`, which is replaced only by a complete one.
#[cfg(feature = "full")]
pub fn replace_file(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Outcome {
    // A link is followed, so that it is its target that gets replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        out.flush()
    };
    let written = match fs::metadata(&target) {
        // A device or a pipe cannot be replaced, only written to.
        Ok(existing) if !existing.is_file() => File::create(&target).and_then(|file| fill(&file)),
        existing => (|| {
            let folder = target.parent().unwrap_or(Path::new("."));
            let draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
            if let Ok(existing) = existing {
                draft.as_file().set_permissions(existing.permissions())?;
            }
            fill(draft.as_file())?;
            draft.as_file().sync_all()?;
            draft.persist(&target).map(drop).map_err(|failed| failed.error)
        })(),
    };
    written.map_err(|error| Failure::file("write", path.display(), &error))
}
