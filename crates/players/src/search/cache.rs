//! The transposition table: what earlier searches found, by position. A newer entry always wins.

use super::Depth;

#[derive(Clone, Debug)]
pub(crate) struct Cache {
    /// A key, and the value, era and depth packed as 32, 24 and 8 bits.
    entries: Vec<[u64; 2]>,
    index_bits: u32,
    era: u64,
}

impl Cache {
    /// Room for a few searches to `depth`: 16 MiB at most.
    pub(crate) fn new(depth: Depth) -> Self {
        let index_bits = (6 + 2 * u32::from(depth.get())).min(20);
        Self { entries: vec![[0; 2]; 1 << index_bits], index_bits, era: 0 }
    }

    /// Only entries of the same era are found, so that values judged in two ways never mix.
    pub(crate) fn enter_era(&mut self, era: u32) {
        self.era = u64::from(era) & 0xff_ffff;
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.index_bits)) as usize
    }

    /// The value of a search that went at least `depth` deep.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, depth: u8) -> Option<f64> {
        let [stored, packed] = self.entries[self.index(key)];
        let found = stored == key && packed >> 8 & 0xff_ffff == self.era && packed as u8 >= depth;
        found.then(|| f32::from_bits((packed >> 32) as u32).into())
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, depth: u8, value: f64) {
        let index = self.index(key);
        let value = u64::from((value as f32).to_bits());
        self.entries[index] = [key, value << 32 | self.era << 8 | u64::from(depth)];
    }
}
