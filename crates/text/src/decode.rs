//! Bytes to UTF-8 with LF line ends.

use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How much is read at a time.
const CHUNK_BYTES: usize = 32 * 1024;

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    chunk: Vec<u8>,
    /// The last chunk ended in CR, so an LF that comes next is the same line end.
    after_cr: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        let source =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { source, chunk: vec![0; CHUNK_BYTES], after_cr: false }
    }

    /// Appends what one read gives, so it never waits for more than is there. False at the end.
    pub(crate) fn read_into(&mut self, out: &mut Vec<u8>) -> io::Result<bool> {
        let count = loop {
            match self.source.read(&mut self.chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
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
}

/// As `String::from_utf8_lossy`, without a copy of bytes that are valid.
pub(crate) fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}
