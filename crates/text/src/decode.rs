//! Bytes to UTF-8 with LF line ends.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use encoding_rs::mem::decode_latin1;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::ReadError;

/// How much is read at a time.
const CHUNK_BYTES: usize = 32 * 1024;

type Transcoder<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    /// The source, until the first read moves it into the transcoder.
    source: Option<R>,
    transcoder: Option<Transcoder<R>>,
    is_utf16: bool,
    chunk: Vec<u8>,
    /// The last chunk ended in CR, so an LF that comes next is the same line end.
    after_cr: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        let chunk = vec![0; CHUNK_BYTES];
        Self { source: Some(source), transcoder: None, is_utf16: false, chunk, after_cr: false }
    }

    /// Appends what one read gives, so it never waits for more than is there. False at the end.
    pub(crate) fn read_into(&mut self, out: &mut Vec<u8>) -> Result<bool, ReadError> {
        let count = loop {
            match self.read_chunk() {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        // The transcoder ends with a replacement character if the last one was not whole.
        if count == 0 && self.is_utf16 && out.ends_with("\u{fffd}".as_bytes()) {
            return Err(ReadError::BrokenUtf16);
        }
        let chunk = &self.chunk[..count];
        if !self.after_cr && memchr::memchr(b'\r', chunk).is_none() {
            out.extend_from_slice(chunk);
        } else {
            out.extend(chunk.iter().filter_map(|&byte| {
                let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
                (byte != b'\n' || !after_cr).then_some(if byte == b'\r' { b'\n' } else { byte })
            }));
        }
        Ok(count > 0)
    }

    fn read_chunk(&mut self) -> io::Result<usize> {
        if let Some(mut source) = self.source.take() {
            let mut head = Vec::new();
            source.by_ref().take(2).read_to_end(&mut head)?;
            let head = [missing_mark(&head), &head].concat();
            self.is_utf16 = matches!(head[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
            let mut builder = DecodeReaderBytesBuilder::new();
            let builder = builder.utf8_passthru(true).strip_bom(true);
            self.transcoder = Some(builder.build(Cursor::new(head).chain(source)));
        }
        self.transcoder.as_mut().map_or(Ok(0), |transcoder| transcoder.read(&mut self.chunk))
    }
}

/// The byte-order mark to put before a text that starts with the two bytes of `head`.
fn missing_mark(head: &[u8]) -> &'static [u8] {
    match head {
        // UTF-16 shows in the zero half of an ASCII character.
        [b'\t'..=b'~', 0] => b"\xff\xfe",
        [0, b'\t'..=b'~'] => b"\xfe\xff",
        // The transcoder waits for three bytes, which would hold back a line as short as this.
        [_, b'\n'] => b"\xef\xbb\xbf",
        _ => b"",
    }
}

/// Refuses a binary file by its first line, which is the same however a pipe cuts the bytes.
pub(crate) fn check_first_line(bytes: &[u8]) -> Result<(), ReadError> {
    let line = &bytes[..memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())];
    let has_control_code = || line.iter().any(|byte| matches!(byte, 1..=8 | 14..=26));
    let is_binary = line.contains(&0) || str::from_utf8(line).is_err() && has_control_code();
    if is_binary || line == b"\x89PNG" { Err(ReadError::Binary) } else { Ok(()) }
}

/// Takes whole lines as UTF-8, and any line that is not as Latin-1.
pub(crate) fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let lines = error.as_bytes().split_inclusive(|&byte| byte == b'\n');
        lines
            .map(|line| str::from_utf8(line).map_or_else(|_| decode_latin1(line), Into::into))
            .collect()
    })
}
