//! How far a column is from being cleared: the search's guide.
//!
//! Working backwards, a wide `rect` clears the lit pixels in a [`Target`] at the top left, and a
//! dark pixel there blocks it. So a pixel is misplaced if it is lit and outside, or dark and inside.
//! A column is charged for each, less a credit for those that its best rotation would put right.

/// The tallest column that fits the masks.
pub(super) const MAX_HEIGHT: usize = u32::BITS as usize;

/// Up to this height, every cost is worked out once, in a table.
const MAX_TABLE_HEIGHT: usize = 8;

// These weights were tuned on random texts of ten letters.
const PER_MISPLACED: i16 = 16;
const FOR_ANY_LIT_OUTSIDE: i16 = 3;
/// For a lit pixel to the right of the target. It is more than [`PER_MISPLACED`], so that shifting
/// the pixel under the target counts as progress.
const PER_PAST_TARGET: i16 = 20;
/// A lit pixel beside the target has to leave its row before a shift can bring it in.
const PER_STRANDED: i16 = 8;
/// The credit, by the number of pixels that one rotation can put right. It grows faster than that
/// number, which makes the search shift rows until few column rotations are needed.
const CREDIT: [i16; 5] = [0, 3, 6, 14, 22];

/// The corner where lit pixels are gathered. It is one or two rows high.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Target {
    pub(super) width: usize,
    pub(super) height: usize,
}

/// What a column must look like. Bit `y` is row `y`; a pixel in neither mask is free to be either.
#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    pub(super) lit: u32,
    pub(super) dark: u32,
}

impl Column {
    /// Rotates down by `by`, which is less than `height`.
    #[inline]
    pub(super) fn rotated(self, by: usize, height: usize) -> Self {
        let rotate = |mask: u32| {
            let twice = u64::from(mask) << height | u64::from(mask);
            (twice >> (height - by)) as u32 & top_rows(height)
        };
        Self { lit: rotate(self.lit), dark: rotate(self.dark) }
    }

    /// With the pixels of `rows` taken from `other`.
    #[inline]
    pub(super) fn with(self, rows: u32, other: Self) -> Self {
        Self {
            lit: self.lit & !rows | other.lit & rows,
            dark: self.dark & !rows | other.dark & rows,
        }
    }

    fn misplaced(self, target_rows: u32) -> u32 {
        (self.lit & !target_rows | self.dark & target_rows).count_ones()
    }
}

/// A mask of the top `count` rows, for `count` from 1 to [`MAX_HEIGHT`].
#[inline]
pub(super) fn top_rows(count: usize) -> u32 {
    u32::MAX >> (MAX_HEIGHT - count)
}

pub(super) struct Costs {
    height: usize,
    target: Target,
    /// The costs of a column in the target, then those of one past it, each indexed by its two
    /// masks. It is empty for a tall screen.
    table: Vec<i16>,
}

impl Costs {
    pub(super) fn new(height: usize, target: Target) -> Self {
        let mut costs = Self { height, target, table: Vec::new() };
        if height <= MAX_TABLE_HEIGHT {
            let cost = |index: u32| {
                let [dark, lit] = [index, index >> height].map(|mask| mask & top_rows(height));
                if lit & dark != 0 {
                    0
                } else {
                    costs.compute(index >> (2 * height) == 1, Column { lit, dark })
                }
            };
            costs.table = (0..2 << (2 * height)).map(cost).collect();
        }
        costs
    }

    /// The work of one cost on a screen this high, as a multiple of a look-up in the table.
    pub(super) fn work(height: usize) -> usize {
        if height <= MAX_TABLE_HEIGHT { 1 } else { 2 * height }
    }

    /// The cost of `column` when it is column `x` of the screen.
    #[inline]
    pub(super) fn of(&self, x: usize, column: Column) -> i16 {
        let is_past = x >= self.target.width;
        if self.table.is_empty() {
            return self.compute(is_past, column);
        }
        let index = (u32::from(is_past) << self.height | column.lit) << self.height | column.dark;
        self.table[index as usize]
    }

    #[inline(never)]
    fn compute(&self, is_past_target: bool, column: Column) -> i16 {
        let rows = top_rows(self.target.height);
        if is_past_target {
            let count = |mask: u32| mask.count_ones() as i16;
            return PER_PAST_TARGET * count(column.lit) + PER_STRANDED * count(column.lit & rows);
        }
        let now = column.misplaced(rows);
        let rotations = (1..self.height).map(|by| column.rotated(by, self.height).misplaced(rows));
        let gain = now - rotations.fold(now, u32::min);
        PER_MISPLACED * now as i16 - CREDIT[gain as usize]
            + FOR_ANY_LIT_OUTSIDE * i16::from(column.lit & !rows != 0)
    }
}
