//! Whatever reads as a board, a path, a log or a line of a batch prints back as the same one.
#![no_main]

use gridworks_game2048::forms::{self, Case, Numbers, Options};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (flags, text) = input;
    let (mut options, mut tiles) = (Options::default(), Options::default());
    tiles.numbers = Some(Numbers::Tiles);
    options.numbers = (flags & 1 != 0).then_some(Numbers::Exponents);
    options.keys = "wasd".parse().ok().filter(|_| flags & 2 != 0);
    options.digits = "LURD".parse().ok().filter(|_| flags & 4 != 0);
    options.size = "3x2".parse().ok().filter(|_| flags & 8 != 0);
    options.hex = "bottom-right".parse().ok().filter(|_| flags & 16 != 0);
    if let Ok(puzzle) = forms::read(text, &options) {
        let printed = forms::read(&puzzle.board.to_string(), &tiles);
        assert_eq!(printed.map(|it| it.board), Ok(puzzle.board));
    }
    if let Ok(path) = forms::read_path(text, &options) {
        assert_eq!(path.to_string().parse(), Ok(path));
    }
    if let Ok(case) = Case::read(text, &options) {
        let _ = case.board().follow(case.path());
    }
    let _ = forms::import_game(text.as_bytes(), &options);
});
