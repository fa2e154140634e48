//! The best moves of the positions that the formations meet most.
//!
//! The file is one zlib stream. For each formation it holds the entries in order, each as the gap
//! from the previous position's number, times four, plus the move, in LEB128. A zero ends the list.

use std::sync::LazyLock;

use gridworks_game2048::Direction;

/// Nothing is unpacked until a player first looks a position up.
pub(super) static BOOK: LazyLock<Book> = LazyLock::new(|| {
    Book::decode(include_bytes!("../../data/book.bin")).expect("the book that we ship is whole")
});

/// A page for each formation.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Book(pub(super) [Page; 2]);

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Page {
    /// In rising order.
    pub(super) numbers: Vec<u32>,
    pub(super) moves: Vec<Direction>,
}

impl Book {
    pub(super) fn get(&self, formation: usize, number: u32) -> Option<Direction> {
        let page = &self.0[formation];
        page.numbers.binary_search(&number).ok().map(|index| page.moves[index])
    }

    pub(super) fn decode(file: &[u8]) -> Option<Self> {
        let mut book = Self::default();
        if file.is_empty() {
            return Some(book);
        }
        let mut bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?.into_iter();
        for page in &mut book.0 {
            let mut number = u32::MAX;
            loop {
                let (mut entry, mut shift) = (0, 0);
                for byte in bytes.by_ref() {
                    entry |= u64::from(byte & 0x7f) << shift;
                    shift += 7;
                    if byte < 0x80 {
                        break;
                    }
                }
                if entry == 0 {
                    break;
                }
                number = number.wrapping_add((entry >> 2) as u32);
                page.numbers.push(number);
                page.moves.push(Direction::ALL[entry as usize & 3]);
            }
        }
        Some(book)
    }

    #[cfg(any(test, feature = "make-book"))]
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for page in &self.0 {
            let mut previous = u32::MAX;
            for (&number, &direction) in page.numbers.iter().zip(&page.moves) {
                let mut entry = u64::from(number.wrapping_sub(previous)) << 2 | direction as u64;
                while entry >= 0x80 {
                    bytes.push(entry as u8 | 0x80);
                    entry >>= 7;
                }
                bytes.push(entry as u8);
                previous = number;
            }
            bytes.push(0);
        }
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }
}
