//! Makes the parts of the book again: those that the arguments name, or else all of them.

use std::{env, error::Error, fs, path::Path};

use gridworks_players::make_book;

/// The other parts are in `gridworks-book`.
const IN_THIS_CRATE: [&str; 2] = ["book-1024.bin", "book-2048.bin"];

fn main() -> Result<(), Box<dyn Error>> {
    let named: Vec<String> = env::args().skip(1).collect();
    let is_wanted = |name: &str| named.is_empty() || named.iter().any(|it| it == name);
    let mut made = 0;
    make_book(is_wanted, |name, data| {
        let folder = if IN_THIS_CRATE.contains(&name) { "data" } else { "../book/data" };
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name);
        made += 1;
        fs::write(path, miniz_oxide::deflate::compress_to_vec_zlib(data, 9))
    })?;
    if made < named.len() {
        return Err("an argument names no part: give file names, such as book-512.bin".into());
    }
    Ok(())
}
