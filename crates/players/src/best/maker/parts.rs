//! Keeps finished parts of the book on disk, so that a stopped run goes on from them.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, BufReader, BufWriter, Write},
    path::Path,
};

use borsh::{BorshDeserialize, BorshSerialize};

use crate::RunError;

/// The folder that holds the parts, under the current one.
pub const BOOK_PARTS: &str = "target/book";

/// The part that is kept for `key`. If there is none, it is made and kept.
pub(super) fn kept<T: BorshSerialize + BorshDeserialize>(
    key: impl Hash,
    make: impl FnOnce() -> Result<T, RunError>,
) -> Result<T, RunError> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    let path = Path::new(BOOK_PARTS).join(format!("{:016x}", hasher.finish()));
    // A part that was cut short fails to read, and is made again.
    if let Ok(part) =
        File::open(&path).and_then(|file| borsh::from_reader(&mut BufReader::new(file)))
    {
        return Ok(part);
    }
    let part = make()?;
    if let Err(error) = write(&path, &part) {
        eprintln!("warning: cannot keep {}: {error}", path.display());
    }
    Ok(part)
}

fn write(path: &Path, part: &impl BorshSerialize) -> io::Result<()> {
    fs::create_dir_all(BOOK_PARTS)?;
    let mut file = BufWriter::new(File::create(path)?);
    borsh::to_writer(&mut file, part)?;
    file.flush()
}
