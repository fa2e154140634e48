use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

/// Replaces the file at `path` in one step, so that a crash leaves the old contents or the new.
pub(super) fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Made with `File`, it gets the usual permissions. Those of `NamedTempFile::new` are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    // On Windows, tempfile's `persist` fails while another program reads the file.
    fs::rename(draft.path(), path)
}
