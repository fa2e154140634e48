//! Reading a whole text, or a stream of any length, within limits.

use std::io::Read;

use crate::{
    decode::{Decoder, into_text},
    error::{MAX_TEXT_BYTES, ReadError},
};

/// Reads all of `source` as text with LF line ends.
///
/// # Errors
/// If it fails, or passes [`MAX_TEXT_BYTES`].
pub fn read_text(source: impl Read) -> Result<String, ReadError> {
    let (mut decoder, mut bytes) = (Decoder::new(source), Vec::new());
    while bytes.len() <= MAX_TEXT_BYTES && decoder.read_into(&mut bytes)? {}
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    Ok(into_text(bytes))
}

/// Some whole lines of a stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block<'a> {
    /// The lines. Each ends in LF, except perhaps the last of the stream.
    pub text: &'a str,
    /// The number of the first of them, from 1.
    pub first_line: u64,
}

impl<'a> Block<'a> {
    /// Each line with its number, and without its end.
    pub fn lines(self) -> impl Iterator<Item = (u64, &'a str)> {
        (self.first_line..).zip(crate::lines(self.text))
    }
}

/// Reads a stream in blocks of whole lines, holding no more than the longest line and one read.
///
/// A block is handed out as soon as it has a line, so two programs can hold a conversation.
#[derive(Debug)]
pub struct BlockReader<R> {
    decoder: Decoder<R>,
    max_line_bytes: usize,
    text: String,
    /// What has been read of the line after `text`.
    unfinished: Vec<u8>,
    next_line: u64,
    ended: bool,
}

impl<R: Read> BlockReader<R> {
    /// A reader that refuses a line of more than `max_line_bytes`, not counting its end.
    pub fn new(source: R, max_line_bytes: usize) -> Self {
        let (decoder, text, unfinished) = (Decoder::new(source), String::new(), Vec::new());
        Self { decoder, max_line_bytes, text, unfinished, next_line: 1, ended: false }
    }

    /// The next lines, or `None` at the end.
    ///
    /// # Errors
    /// If the source fails, or a line is too long.
    pub fn next_block(&mut self) -> Result<Option<Block<'_>>, ReadError> {
        let mut bytes = std::mem::take(&mut self.text).into_bytes();
        bytes.clear();
        bytes.append(&mut self.unfinished);
        while !self.ended {
            let start = bytes.len();
            self.ended = !self.decoder.read_into(&mut bytes)?;
            let last_end = memchr::memrchr(b'\n', &bytes[start..]);
            if let Some(end) = last_end.filter(|_| !self.ended) {
                self.unfinished.extend(bytes.drain(start + end + 1..));
                break;
            }
            if bytes.len() > self.max_line_bytes {
                break;
            }
        }
        self.check_lengths(&bytes)?;
        let first_line = self.next_line;
        self.next_line += memchr::memchr_iter(b'\n', &bytes).count() as u64;
        self.text = into_text(bytes);
        Ok((!self.text.is_empty()).then_some(Block { text: &self.text, first_line }))
    }

    fn check_lengths(&self, bytes: &[u8]) -> Result<(), ReadError> {
        let limit = self.max_line_bytes;
        if bytes.len() <= limit {
            return Ok(());
        }
        match bytes.split(|&byte| byte == b'\n').position(|line| line.len() > limit) {
            Some(index) => {
                Err(ReadError::LineTooLong { line: self.next_line + index as u64, limit })
            }
            None => Ok(()),
        }
    }
}
