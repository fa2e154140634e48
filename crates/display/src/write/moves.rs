//! The instructions that can be undone on a state of the search, and what each would cost.

use super::cost::{Column, Costs, Target, top_rows};
use crate::Instruction;

/// How many shifts of a row are summed side by side.
const LANES: usize = 32;

const FREE: Column = Column { lit: 0, dark: 0 };
const LIT: Column = Column { lit: u32::MAX, dark: 0 };
const DARK: Column = Column { lit: 0, dark: u32::MAX };

/// An instruction, undone: the shifts are the opposite of the instruction's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Move {
    Rect { width: u16, height: u16 },
    Row { y: u16, by: u16 },
    Column { x: u16, by: u16 },
}

impl Move {
    /// Appends the state that this move makes of `state`.
    pub(super) fn apply(self, state: &[Column], height: usize, out: &mut Vec<Column>) {
        let start = out.len();
        out.extend_from_slice(state);
        let made = &mut out[start..];
        match self {
            Self::Rect { width, height } => {
                let rows = top_rows(height.into());
                made[..width.into()].iter_mut().for_each(|column| column.lit &= !rows);
            }
            Self::Row { y, by } => {
                let (stay, wrap) = state.split_at(state.len() - usize::from(by));
                let (left, right) = made.split_at_mut(by.into());
                for (columns, sources) in [(left, wrap), (right, stay)] {
                    for (column, &source) in columns.iter_mut().zip(sources) {
                        *column = column.with(1 << y, source);
                    }
                }
            }
            Self::Column { x, by } => {
                made[usize::from(x)] = state[usize::from(x)].rotated(by.into(), height);
            }
        }
    }

    /// The instruction that this move undoes.
    pub(super) fn instruction(self, width: usize, height: usize) -> Instruction {
        let back = |by: u16, length: usize| (length - usize::from(by)).cast_signed();
        match self {
            Self::Rect { width, height } => {
                Instruction::Rect { width: width.into(), height: height.into() }
            }
            Self::Row { y, by } => Instruction::RotateRow { y: y.into(), by: back(by, width) },
            Self::Column { x, by } => {
                Instruction::RotateColumn { x: x.into(), by: back(by, height) }
            }
        }
    }
}

/// Prices moves without making them.
pub(super) struct Pricer {
    costs: Costs,
    width: usize,
    height: usize,
    /// Each column's cost in the state at hand.
    now: Vec<i16>,
    /// What a free pixel, then a lit one, would cost in each column over a dark one. Each half goes
    /// round the screen twice, so that every shift is a window of it.
    over_dark: Vec<i16>,
    /// For each pixel of the row that is not dark, where its window starts.
    windows: Vec<usize>,
}

impl Pricer {
    pub(super) fn new(width: usize, height: usize, target: Target) -> Self {
        let (now, over_dark) = (vec![0; width], vec![0; 2 * (2 * width + LANES)]);
        Self {
            costs: Costs::new(height, target),
            width,
            height,
            now,
            over_dark,
            windows: vec![0; width],
        }
    }

    /// Roughly the work of pricing one state's moves, in look-ups in the table of costs.
    pub(super) fn work(width: usize, height: usize) -> usize {
        width * height * (4 * Costs::work(height) + width / LANES)
    }

    /// Calls `offer` with every move, and the cost of the state that it would make.
    #[inline]
    pub(super) fn price(&mut self, state: &[Column], mut offer: impl FnMut(Move, i32)) {
        for (x, (cost, &column)) in self.now.iter_mut().zip(state).enumerate() {
            *cost = self.costs.of(x, column);
        }
        let total: i32 = self.now.iter().copied().map(i32::from).sum();
        let mut offer = |undo, change: i32| offer(undo, total + change);
        self.price_rects(state, &mut offer);
        self.price_columns(state, &mut offer);
        (0..self.height).for_each(|y| self.price_row(state, y, &mut offer));
    }

    /// Undoing a `rect` frees its pixels, so the widest one of each height is the best.
    fn price_rects(&self, state: &[Column], offer: &mut impl FnMut(Move, i32)) {
        for height in 1..=self.height {
            let rows = top_rows(height);
            let covered =
                &state[..state.iter().take_while(|column| column.dark & rows == 0).count()];
            if covered.iter().any(|column| column.lit & rows != 0) {
                let freed = covered
                    .iter()
                    .enumerate()
                    .map(|(x, column)| self.costs.of(x, column.with(rows, FREE)));
                let change = freed.zip(&self.now).map(|(then, now)| i32::from(then - now)).sum();
                offer(Move::Rect { width: covered.len() as u16, height: height as u16 }, change);
            }
        }
    }

    /// Only the best one is offered. Columns can be rotated in any order, and the others would
    /// crowd the beam with near copies; leaving them out saves about three instructions in sixty.
    fn price_columns(&self, state: &[Column], offer: &mut impl FnMut(Move, i32)) {
        let (mut best, mut least) = (None, 0);
        for (x, (column, now)) in state.iter().zip(&self.now).enumerate() {
            for by in 1..self.height {
                let change = self.costs.of(x, column.rotated(by, self.height)) - now;
                if change < least {
                    (best, least) = (Some(Move::Column { x: x as u16, by: by as u16 }), change);
                }
            }
        }
        best.into_iter().for_each(|undo| offer(undo, least.into()));
    }

    /// A row's shift changes one pixel in each column. So its price is that of a dark row, plus one
    /// entry of `over_dark` for each other pixel, and all shifts can be summed at once in vectors.
    fn price_row(&mut self, state: &[Column], y: usize, offer: &mut impl FnMut(Move, i32)) {
        let (width, row, half) = (self.width, 1 << y, self.over_dark.len() / 2);
        let (free, lit) = self.over_dark.split_at_mut(half);
        let (mut darkened, mut count) = (0i16, 0);
        for (x, (column, &now)) in state.iter().zip(&self.now).enumerate() {
            let cost = |pixel| self.costs.of(x, column.with(row, pixel));
            let dark = cost(DARK);
            (free[x], lit[x]) = (cost(FREE) - dark, cost(LIT) - dark);
            darkened = darkened.wrapping_add(dark - now);
            self.windows[count] = x + half * usize::from(column.lit & row != 0);
            count += usize::from(column.dark & row == 0);
        }
        free.copy_within(..width, width);
        lit.copy_within(..width, width);

        for first in (1..width).step_by(LANES) {
            let mut changes = [darkened; LANES];
            for window in &self.windows[..count] {
                for (change, extra) in
                    changes.iter_mut().zip(&self.over_dark[window + first..][..LANES])
                {
                    *change = change.wrapping_add(*extra);
                }
            }
            for (by, change) in (first..width).zip(changes) {
                offer(Move::Row { y: y as u16, by: by as u16 }, change.into());
            }
        }
    }
}
