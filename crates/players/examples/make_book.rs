//! Makes `data/book.bin` again. A run that was stopped goes on from its finished parts.

use std::{error::Error, fs, path::Path};

use gridworks_players::{BOOK_PARTS, make_book};

fn main() -> Result<(), Box<dyn Error>> {
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/book.bin"), make_book()?)?;
    // They take gigabytes, and would be out of date after a change to the code.
    Ok(fs::remove_dir_all(BOOK_PARTS)?)
}
