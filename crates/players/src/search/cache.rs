//! The transposition table: what earlier searches found, by position. A newer entry always wins.

use super::Depth;

/// 2^64 divided by the golden ratio, the usual multiplier for hashing.
pub(crate) const FIBONACCI: u64 = 0x9e37_79b9_7f4a_7c15;
const TAG_MASK: u64 = (1 << 24) - 1;

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    /// A key, and the value, tag and depth packed as 32, 24 and 8 bits.
    entries: Vec<[u64; 2]>,
    index_bits: u32,
    tag: u64,
}

impl Cache {
    /// Room for a few searches to `depth`: 16 MiB at most.
    pub(crate) fn new(depth: Depth) -> Self {
        let index_bits = (6 + 2 * u32::from(depth.get())).min(20);
        Self { entries: vec![[0; 2]; 1 << index_bits], index_bits, tag: 0 }
    }

    /// From now on only entries stored under `tag` are found, so that values judged in two ways never mix.
    pub(crate) fn set_tag(&mut self, tag: u32) {
        self.tag = u64::from(tag) & TAG_MASK;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((key ^ key >> 29).wrapping_mul(FIBONACCI) >> (64 - self.index_bits)) as usize
    }

    /// The value of a search that went at least `depth` deep.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, depth: u8) -> Option<f64> {
        let [stored, packed] = self.entries[self.index(key)];
        let found = stored == key && packed >> 8 & TAG_MASK == self.tag && packed as u8 >= depth;
        found.then(|| f32::from_bits((packed >> 32) as u32).into())
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, depth: u8, value: f64) {
        let index = self.index(key);
        let value = u64::from((value as f32).to_bits());
        self.entries[index] = [key, value << 32 | self.tag << 8 | u64::from(depth)];
    }
}
