//! The two readers give the same text, and an error can point anywhere in it.
#![no_main]

use gridworks_text::{BlockReader, Located, read_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(whole) = read_text(bytes) else { return };
    let (mut reader, mut streamed) = (BlockReader::new(bytes, usize::MAX), String::new());
    while let Some(block) = reader.next_block().unwrap() {
        streamed += block.text;
    }
    assert_eq!(streamed, whole);
    for (start, _) in whole.char_indices().take(100) {
        let error = Located::at("", &whole, &whole[start..]);
        assert!(!error.excerpt().unwrap().text().contains(char::is_control));
    }
});
