//! Makes `data/risk.bin` again, from games of the player as it now is.

use std::{fs, io, path::Path};

use gridworks_players::learn_risk;
use indicatif::ProgressBar;

fn main() -> io::Result<()> {
    let bar = ProgressBar::new(1000);
    let weights = learn_risk(|done| bar.set_position((1000.0 * done) as u64));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/risk.bin");
    fs::write(path, miniz_oxide::deflate::compress_to_vec_zlib(&weights, 9))
}
