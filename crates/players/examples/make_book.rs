//! Makes `data/book.bin` again. It takes about 6 GB of memory and a quarter of an hour of processor time.

use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let book = gridworks_players::make_book(|progress| eprintln!("{progress}"))?;
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("data/book.bin"), book)?)
}
