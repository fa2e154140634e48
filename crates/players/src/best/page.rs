//! One formation's part of the book: a move for each of some positions.
//!
//! As bytes, a page is its entries in order. Each is the gap from the previous
//! position's number, times four, plus the move, in LEB128.

use gridworks_game2048::Direction;

const MOVE_BITS: u32 = 2;
const MOVE_MASK: u64 = (1 << MOVE_BITS) - 1;
/// In LEB128, a byte with this bit set has another after it.
const MORE: u8 = 0x80;

/// Each entry is a position's number above the bits of its move. They are in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Page(Vec<u64>);

impl Page {
    pub(super) fn get(&self, number: u64) -> Option<Direction> {
        let place = self.0.binary_search_by_key(&number, |entry| entry >> MOVE_BITS).ok()?;
        Some(Direction::ALL[(self.0[place] & MOVE_MASK) as usize])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut entries = Vec::with_capacity(bytes.iter().filter(|&&byte| byte < MORE).count());
        let mut previous = 0;
        for code in bytes.split_inclusive(|&byte| byte < MORE) {
            let gap = code.iter().rfold(0, |gap, &byte| gap << 7 | u64::from(byte & !MORE));
            previous = (previous & !MOVE_MASK) + gap;
            entries.push(previous);
        }
        Self(entries)
    }
}

#[cfg(any(test, feature = "make-book"))]
impl Page {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut previous) = (Vec::new(), 0);
        for &entry in &self.0 {
            let mut gap = entry - (previous & !MOVE_MASK);
            while gap >= MORE.into() {
                bytes.push(gap as u8 | MORE);
                gap >>= 7;
            }
            bytes.push(gap as u8);
            previous = entry;
        }
        bytes
    }

    #[cfg(test)]
    pub(super) fn numbers(&self) -> impl Iterator<Item = u64> {
        self.0.iter().map(|entry| entry >> MOVE_BITS)
    }
}

impl FromIterator<(u64, Direction)> for Page {
    fn from_iter<I: IntoIterator<Item = (u64, Direction)>>(moves: I) -> Self {
        let entry = |(number, direction): (u64, Direction)| number << MOVE_BITS | direction as u64;
        let mut entries: Vec<u64> = moves.into_iter().map(entry).collect();
        entries.sort_unstable();
        Self(entries)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_reads_back_as_it_was_written() {
        let moves = || [33, 0, 1 << 40, 1].into_iter().zip(Direction::ALL);
        let page = Page::from_bytes(&moves().collect::<Page>().to_bytes());
        assert!(moves().all(|(number, direction)| page.get(number) == Some(direction)));
        assert_eq!(page.numbers().collect::<Vec<u64>>(), [0, 1, 33, 1 << 40]);
        assert_eq!(page.get(2), None);
    }
}
