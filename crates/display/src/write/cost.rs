//! How far a column is from being cleared: the search's guide.
//!
//! Working backwards, a wide `rect` clears lit pixels from the top two rows, and a dark pixel there
//! blocks it. So a pixel is misplaced if it is lit and lower, or dark and in those rows. A column is
//! charged for each, less a credit for those that its best rotation would put right.

/// The tallest column that fits the masks.
pub(super) const MAX_HEIGHT: usize = u32::BITS as usize;

/// Up to this height, every cost is worked out once, in a table.
const MAX_TABLE_HEIGHT: usize = 8;

// These weights were tuned on random texts of ten letters.
const PER_MISPLACED: i16 = 16;
const FOR_ANY_LIT_BELOW: i16 = 3;
/// By how many pixels one rotation can put right. It grows faster than they do, which makes the
/// search shift rows until few column rotations are needed.
const CREDIT: [i16; 5] = [0, 3, 6, 14, 22];

const TOP_TWO: u32 = 0b11;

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

    fn misplaced(self) -> u32 {
        (self.lit & !TOP_TWO | self.dark & TOP_TWO).count_ones()
    }
}

/// A mask of the top `count` rows, for `count` from 1 to [`MAX_HEIGHT`].
#[inline]
pub(super) fn top_rows(count: usize) -> u32 {
    u32::MAX >> (MAX_HEIGHT - count)
}

pub(super) struct Costs {
    height: usize,
    /// Indexed by both masks; empty for a tall screen.
    table: Vec<i16>,
}

impl Costs {
    pub(super) fn new(height: usize) -> Self {
        let mut costs = Self { height, table: Vec::new() };
        if height <= MAX_TABLE_HEIGHT {
            let column =
                |index: u32| Column { lit: index >> height, dark: index & top_rows(height) };
            costs.table =
                (0..1 << (2 * height)).map(|index| costs.work_out(column(index))).collect();
        }
        costs
    }

    /// The work of one cost, as a multiple of a look in the table.
    pub(super) fn work(&self) -> usize {
        if self.table.is_empty() { 4 * self.height } else { 1 }
    }

    #[inline]
    pub(super) fn of(&self, column: Column) -> i16 {
        let index = u64::from(column.lit) << self.height | u64::from(column.dark);
        match self.table.get(index as usize) {
            Some(&cost) => cost,
            None => self.work_out(column),
        }
    }

    #[inline(never)]
    fn work_out(&self, column: Column) -> i16 {
        let now = column.misplaced();
        let rotations = (1..self.height).map(|by| column.rotated(by, self.height).misplaced());
        let gain = now - rotations.fold(now, u32::min);
        PER_MISPLACED * now as i16 - CREDIT[gain as usize]
            + FOR_ANY_LIT_BELOW * i16::from(column.lit & !TOP_TWO != 0)
    }
}
