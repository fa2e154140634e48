//! Encodings, line ends, limits and positions.

use std::io::{self, Read};

use gridworks_text::{
    BlockReader, Located, MAX_TEXT_BYTES, Position, ReadError, is_fence, quoted, read_text,
};
use proptest::{prelude::*, test_runner::RngSeed};

/// Hands out a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.1.min(out.len());
        self.0.read(&mut out[..count])
    }
}

fn numbered_lines(source: impl Read, limit: usize) -> Result<Vec<(u64, String)>, ReadError> {
    let (mut reader, mut lines) = (BlockReader::new(source, limit), Vec::new());
    while let Some(block) = reader.next_block()? {
        lines.extend(block.lines().map(|(number, line)| (number, line.to_owned())));
    }
    Ok(lines)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines(
        text in "ab[a×█🟩\n]{0,40}",
        end in "\n|\r|\r\n",
        step in 1..9usize,
    ) {
        let saved = text.replace('\n', &end);
        let marked = format!("\u{feff}{saved}");
        let expected: Vec<_> = (1..).zip(text.lines().map(String::from)).collect();
        for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), saved.into()] {
            prop_assert_eq!(&read_text(Trickle(&bytes, step)).unwrap(), &text);
            prop_assert_eq!(&numbered_lines(Trickle(&bytes, step), 200).unwrap(), &expected);
        }
    }

    #[test]
    fn the_two_readers_agree_on_any_bytes(
        start in prop::sample::select(vec![&b""[..], b"a\n", b"a\0", b"\xff\xfe", b"\xef\xbb\xbf"]),
        rest in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(&b"a\n\r\0\xc3\x97\xd8"[..])],
            0..40,
        ),
        step in 1..50usize,
    ) {
        let bytes = [start, &rest].concat();
        let whole = read_text(bytes.as_slice()).map_err(|error| error.to_string());
        let trickled = read_text(Trickle(&bytes, step)).map_err(|error| error.to_string());
        prop_assert_eq!(&trickled, &whole);
        let lines = whole.map(|text| (1..).zip(text.lines().map(String::from)).collect());
        let streamed = numbered_lines(Trickle(&bytes, step), 200).map_err(|error| error.to_string());
        prop_assert_eq!(streamed, lines);
    }
}

#[test]
fn a_short_first_line_is_handed_out_before_more_is_read() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    for line in ["22\n", "[[2]]\n"] {
        let mut reader = BlockReader::new(line.as_bytes().chain(Silent), 200);
        assert_eq!(reader.next_block().unwrap().unwrap().text, line);
    }
}

#[test]
fn a_byte_that_fits_no_encoding_is_replaced_and_never_dropped() {
    assert_eq!(read_text(&b"3\xd72\n\xc3\x97\0"[..]).unwrap(), "3\u{fffd}2\n×\0");
    let whole = utf16("\u{feff}a🟩", u16::to_le_bytes);
    for lost in 1..4 {
        assert_eq!(read_text(&whole[..whole.len() - lost]).unwrap(), "a\u{fffd}");
    }
}

#[test]
fn a_line_may_reach_its_limit_but_not_pass_it() {
    for step in [1, 100] {
        assert_eq!(numbered_lines(Trickle(b"a\r\n12345\r\n12345", step), 5).unwrap().len(), 3);
        for text in [&b"a\n123456\nb"[..], b"a\n123456"] {
            let error = numbered_lines(Trickle(text, step), 5).unwrap_err();
            assert_eq!(error.to_string(), "line 2 is longer than the limit of 5 bytes");
        }
    }
    let endless = numbered_lines(io::repeat(b'a'), 64 << 10).unwrap_err();
    assert_eq!(endless.to_string(), "line 1 is longer than the limit of 64 KiB");
}

#[test]
fn a_text_may_reach_its_limit_but_not_pass_it() {
    let text = vec![b'a'; MAX_TEXT_BYTES + 1];
    assert_eq!(read_text(&text[1..]).unwrap().len(), MAX_TEXT_BYTES);
    let error = read_text(text.as_slice()).unwrap_err();
    assert_eq!(error.to_string(), "the text is longer than the limit of 128 MiB");
}

#[test]
fn a_position_counts_characters_and_every_kind_of_line_end() {
    let text = "\u{feff}a\r\n\r█é?\n";
    let fault = &text[text.find('?').unwrap()..];
    let error = Located::at("bad", text, fault).starting_at_line(11);
    assert_eq!(error.position(), Some(Position { line: 13, column: 3 }));
    assert_eq!(Located::at("bad", text, &text[3..4]).to_string(), "line 1, column 1: bad");
    assert_eq!(Located::at("bad", &text[..4], fault).to_string(), "bad");
}

#[test]
fn an_excerpt_is_short_and_cannot_steer_a_terminal() {
    let text = format!("{}\x1b[2J{}", "a".repeat(500), "b".repeat(500));
    let error = Located::at("bad", &text, &text[500..504]);
    let excerpt = error.excerpt().unwrap();
    assert_eq!(excerpt.text(), format!("…{}␛[2J{}…", "a".repeat(37), "b".repeat(36)));
    assert_eq!(&excerpt.text()[excerpt.span()], "␛[2J");
    assert_eq!(quoted("a\t\u{9b}\u{202e}\u{2066}"), "`a ���`");
}

#[test]
fn a_fence_holds_no_content() {
    assert!(["```", "  ```json ", "~~~~ c++"].into_iter().all(is_fence));
    assert!(!["``", "```rect 1x1```", "rect"].into_iter().any(is_fence));
}
