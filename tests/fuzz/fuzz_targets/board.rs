//! Whatever reads as a board, a path or a line of a batch prints back as the same one.
#![no_main]

use gridworks_game2048::forms::{self, Case, Options};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (flags, text) = input;
    let mut options = Options::default();
    options.exponents = flags & 1 != 0;
    options.keys = "wasd".parse().ok().filter(|_| flags & 2 != 0);
    options.digits = "LURD".parse().ok().filter(|_| flags & 4 != 0);
    if let Ok(puzzle) = forms::read(text, &options) {
        assert_eq!(puzzle.board.to_string().parse(), Ok(puzzle.board));
    }
    if let Ok(path) = forms::read_path(text, &options) {
        assert_eq!(path.to_string().parse(), Ok(path));
    }
    if let Ok(case) = Case::new(text) {
        let _ = (case.expected(&options, &mut Vec::new()), case.score());
        if let (Ok(mut board), Ok(path)) =
            (case.board(&options, &mut Vec::new()), case.path(&options))
        {
            let _ = board.follow(&path);
        }
    }
});
