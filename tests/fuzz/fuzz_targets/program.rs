//! A display program means the same from text and from a stream, and prints as it parses.
#![no_main]

use gridworks_display::{Screen, parse_program};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut streamed = Screen::default();
    let count = streamed.run_stream(bytes);
    let Ok(text) = gridworks_text::read_text(bytes) else { return };
    if text.len() > gridworks_display::MAX_LINE_BYTES {
        return;
    }
    let mut screen = Screen::default();
    let error = screen.run(&text).err().map(|error| error.to_string());
    assert_eq!((error, screen), (count.err().map(|error| error.to_string()), streamed));

    let Ok(program) = parse_program(&text) else { return };
    // A space after each line keeps it from the parser for clean lines.
    for end in ["\n", " \n"] {
        let printed: String = program.iter().map(|step| format!("{step}{end}")).collect();
        assert_eq!(parse_program(&printed).as_ref(), Ok(&program));
    }
});
