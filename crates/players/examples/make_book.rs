//! Makes `data/book.bin` again. It takes about 10 GB of memory and some minutes.

use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let book = gridworks_players::make_book()?;
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/book.bin"), book)?)
}
