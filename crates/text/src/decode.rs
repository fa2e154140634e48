//! A stream of bytes in any of our encodings, as UTF-8 with LF line ends.

use std::io::{ErrorKind, Read};

use crate::ReadError;

/// How much is read at a time.
const CHUNK: usize = 32 * 1024;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, or Latin-1: only a whole line can tell.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug)]
pub(crate) struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    chunk: Vec<u8>,
    /// How many bytes at the start of `chunk` are not decoded yet.
    held: usize,
    /// The last chunk ended in CR, so an LF that comes next is the same line end.
    after_cr: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { source, encoding: None, chunk: vec![0; CHUNK], held: 0, after_cr: false }
    }

    /// Appends what one read gives, so it never waits for more than is there. False at the end.
    pub(crate) fn read_into(&mut self, out: &mut Vec<u8>) -> Result<bool, ReadError> {
        let count = loop {
            match self.source.read(&mut self.chunk[self.held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.held += count;
        let more = count > 0;
        let mut bytes = &self.chunk[..self.held];
        let is_first = self.encoding.is_none();
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None if more && bytes.len() < 3 && !matches!(bytes, [_, b'\n']) => return Ok(true),
            None => *self.encoding.insert(sniff(&mut bytes)),
        };
        let start = out.len();
        let unused = match encoding {
            Encoding::Bytes => {
                out.extend_from_slice(bytes);
                0
            }
            Encoding::Utf16(unit) => decode_utf16(bytes, unit, out)?,
        };
        if is_first && is_binary(&out[start..]) {
            return Err(ReadError::Binary);
        }
        if unused > 0 && !more {
            return Err(ReadError::BrokenUtf16);
        }
        self.chunk.copy_within(self.held - unused..self.held, 0);
        self.held = unused;
        self.unify_line_ends(out, start);
        Ok(more)
    }

    fn unify_line_ends(&mut self, out: &mut Vec<u8>, start: usize) {
        if !self.after_cr && memchr::memchr(b'\r', &out[start..]).is_none() {
            return;
        }
        let mut kept = start;
        for index in start..out.len() {
            let byte = out[index];
            out[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(self.after_cr && byte == b'\n'));
            self.after_cr = byte == b'\r';
        }
        out.truncate(kept);
    }
}

/// Tells the encoding from the first bytes, and steps over a byte-order mark.
fn sniff(bytes: &mut &[u8]) -> Encoding {
    let (encoding, mark) = match bytes {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
        [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
        [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
        // Without a mark, UTF-16 shows in the zero half of each ASCII character.
        [b'\t'..=b'~', 0, b'\t'..=b'~'] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => {
            (Encoding::Utf16(u16::from_le_bytes), 0)
        }
        [0, b'\t'..=b'~', 0, ..] => (Encoding::Utf16(u16::from_be_bytes), 0),
        _ => (Encoding::Bytes, 0),
    };
    *bytes = &bytes[mark..];
    encoding
}

/// Text has no zero byte, and no control codes mixed with bytes that are not UTF-8.
fn is_binary(bytes: &[u8]) -> bool {
    let is_broken = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some());
    bytes.contains(&0) || is_broken && bytes.iter().any(|byte| matches!(byte, 1..=8 | 14..=26))
}

/// Returns how many bytes at the end are only part of a character.
fn decode_utf16(
    bytes: &[u8],
    unit: fn([u8; 2]) -> u16,
    out: &mut Vec<u8>,
) -> Result<usize, ReadError> {
    let units = match bytes.as_chunks().0 {
        [whole @ .., last] if (0xd800..0xdc00).contains(&unit(*last)) => whole,
        all => all,
    };
    for symbol in char::decode_utf16(units.iter().copied().map(unit)) {
        let symbol = symbol.map_err(|_| ReadError::BrokenUtf16)?;
        out.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes());
    }
    Ok(bytes.len() - 2 * units.len())
}

/// Takes whole lines as UTF-8, and any line that is not as Latin-1.
pub(crate) fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut text = String::new();
        for line in error.as_bytes().split_inclusive(|&byte| byte == b'\n') {
            match str::from_utf8(line) {
                Ok(line) => text.push_str(line),
                Err(_) => text.extend(line.iter().copied().map(char::from)),
            }
        }
        text
    })
}
