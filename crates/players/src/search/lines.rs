//! Values a line by how well it slopes down from its start.
//!
//! A tile 2^r weighs r * 2^r, so merging two always gains. A step down earns both weights, a level
//! step earns one more, and a step up costs some multiple of its height. The first cell counts once
//! more, which pulls large tiles to the wall. In the line `8 4 4 8`, with weights 24, 8, 8 and 24
//! and a multiple of 12, that is 24 + (24 + 8) + (8 + 8 + 8) - 12 * 16 = -112.

#[inline]
pub(crate) fn weight(exponent: u8) -> f64 {
    (i64::from(exponent) << exponent) as f64
}

pub(crate) struct Lines {
    step_up_cost: f64,
    /// The value of each line of four nibbles.
    table: Box<[i32; 1 << 16]>,
}

fn value(step_up_cost: f64, exponents: impl IntoIterator<Item = u8>) -> f64 {
    let mut weights = exponents.into_iter().map(weight);
    let mut before = weights.next().unwrap_or(0.0);
    let first = before;
    let steps = weights.map(|next| match std::mem::replace(&mut before, next) {
        before if before > next => before + next,
        before if before == next => 3.0 * next,
        before => step_up_cost * (before - next),
    });
    first + steps.sum::<f64>()
}

impl Lines {
    pub(crate) fn new(step_up_cost: f64) -> Self {
        let exponents = |line: u16| [0, 4, 8, 12].map(|shift| (line >> shift & 0xf) as u8);
        let values = (0..=u16::MAX).map(|line| value(step_up_cost, exponents(line)) as i32);
        let table =
            values.collect::<Vec<i32>>().try_into().expect("there is an entry for each line");
        Self { step_up_cost, table }
    }

    /// The value of a line of any length.
    pub(crate) fn line(&self, exponents: impl IntoIterator<Item = u8>) -> f64 {
        value(self.step_up_cost, exponents)
    }

    /// The value of the four rows of sixteen nibbles.
    #[inline(always)]
    pub(crate) fn rows(&self, rows: u64) -> i32 {
        let row = |shift: u32| self.table[usize::from((rows >> shift) as u16)];
        row(0) + row(16) + row(32) + row(48)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_example_holds() {
        let lines = Lines::new(12.0);
        assert_eq!((lines.line([3, 2, 2, 3]), lines.rows(0x3223)), (-112.0, -112));
    }
}
