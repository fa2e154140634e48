//! The positions that have one sum: a bit for each, and a risk for those that are marked.

const RISK_MAX: f32 = ((1 << 24) - 1) as f32;

/// The square root of a risk, in three bytes. That keeps apart the smallest risks, which the
/// hundred endgames of a game add up.
#[derive(Clone, Copy)]
pub(super) struct Risk([u8; 3]);

impl Risk {
    pub(super) fn new(risk: f32) -> Self {
        let [low, middle, high, _] = ((risk.min(1.0).sqrt() * RISK_MAX) as u32).to_le_bytes();
        Self([low, middle, high])
    }

    fn get(self) -> f32 {
        let [low, middle, high] = self.0;
        let root = u32::from_le_bytes([low, middle, high, 0]) as f32 / RISK_MAX;
        root * root
    }
}

pub(super) struct Layer {
    marks: Vec<u64>,
    /// How many marks come before each word of them.
    marks_before: Vec<u32>,
    risks: Vec<Risk>,
}

impl Layer {
    pub(super) fn new(positions: usize) -> Self {
        Self { marks: vec![0; positions.div_ceil(64)], marks_before: Vec::new(), risks: Vec::new() }
    }

    #[inline]
    pub(super) fn mark(&mut self, index: usize) {
        self.marks[index / 64] |= 1 << (index % 64);
    }

    pub(super) fn marked(&self) -> impl Iterator<Item = usize> {
        self.marks.iter().enumerate().flat_map(|(number, &(mut word))| {
            (0..word.count_ones()).map(move |_| {
                let bit = word.trailing_zeros() as usize;
                word &= word - 1;
                64 * number + bit
            })
        })
    }

    /// Takes the risks of the marked positions, in order.
    pub(super) fn set_risks(&mut self, risks: Vec<Risk>) {
        let before = |count: &mut u32, word: &u64| {
            Some(std::mem::replace(count, *count + word.count_ones()))
        };
        self.marks_before = self.marks.iter().scan(0, before).collect();
        self.risks = risks;
    }

    #[inline]
    pub(super) fn risk(&self, index: usize) -> Option<f32> {
        let (word, bit) = (self.marks[index / 64], 1 << (index % 64));
        let rank = self.marks_before[index / 64] + (word & (bit - 1)).count_ones();
        (word & bit != 0).then(|| self.risks[rank as usize].get())
    }
}
