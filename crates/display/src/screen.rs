use std::{fmt, ops::Range};

use gridworks_grid::{BitGrid, Rect, Size};

use crate::{Instruction, MAX_SIDE, OffScreen, ScreenTooLarge};

/// A rectangle of pixels. It prints as `#` and `.`, and parses from any picture, pixel for pixel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screen {
    pub(crate) pixels: BitGrid,
}

impl Screen {
    /// The size of the puzzle's screen, and of [`Screen::default`].
    pub const PUZZLE_SIZE: Size = Size::of::<50, 6>();

    /// A dark screen.
    ///
    /// # Errors
    /// If a side is longer than [`MAX_SIDE`].
    pub fn new(size: Size) -> Result<Self, ScreenTooLarge> {
        Self::check_size(size)?;
        Ok(Self { pixels: BitGrid::new(size, false) })
    }

    /// A screen with each of `rows` at its left edge. What lies outside `size` is left out.
    pub(crate) fn from_rows(
        size: Size,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = bool>>,
    ) -> Self {
        let mut pixels = BitGrid::new(size, false);
        for (y, row) in rows.into_iter().enumerate() {
            for (x, _) in row.into_iter().enumerate().filter(|&(_, lit)| lit) {
                pixels.set((x, y), true).ok();
            }
        }
        Self { pixels }
    }

    /// Whether a screen can have this size.
    ///
    /// # Errors
    /// If a side is longer than [`MAX_SIDE`].
    pub fn check_size(size: Size) -> Result<(), ScreenTooLarge> {
        if size.width().max(size.height()) <= MAX_SIDE { Ok(()) } else { Err(ScreenTooLarge) }
    }

    /// The width and the height.
    pub fn size(&self) -> Size {
        self.pixels.size()
    }

    /// The pixels; `true` is lit.
    pub fn pixels(&self) -> &BitGrid {
        &self.pixels
    }

    /// How many pixels are lit: the answer to the puzzle's first part.
    pub fn lit(&self) -> usize {
        self.pixels.count(true)
    }

    /// Carries out one instruction.
    ///
    /// # Errors
    /// If it reaches outside the screen, which then stays as it was.
    #[inline(always)]
    pub fn apply(&mut self, instruction: Instruction) -> Result<(), OffScreen> {
        match instruction {
            Instruction::Rect { width, height } => {
                self.pixels.fill_rect(Rect::new((0, 0), width, height), true)
            }
            Instruction::RotateRow { y, by } => self.pixels.rotate_row(y, by),
            Instruction::RotateColumn { x, by } => self.pixels.rotate_column(x, by),
        }
        .map_err(|_| OffScreen { instruction, size: self.size() })
    }

    /// The rows from the first with a lit pixel to the last.
    pub(crate) fn lit_rows(&self) -> Option<Range<usize>> {
        let is_lit = |&y: &usize| self.row_words(y).iter().any(|&word| word != 0);
        let rows = 0..self.pixels.height();
        Some(rows.clone().find(is_lit)?..rows.rev().find(is_lit)? + 1)
    }

    pub(crate) fn row_words(&self, y: usize) -> &[u64] {
        self.pixels.row_words(y).unwrap_or_default()
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self { pixels: BitGrid::new(Self::PUZZLE_SIZE, false) }
    }
}

impl TryFrom<BitGrid> for Screen {
    type Error = ScreenTooLarge;

    fn try_from(pixels: BitGrid) -> Result<Self, ScreenTooLarge> {
        Self::check_size(pixels.size())?;
        Ok(Self { pixels })
    }
}

impl AsRef<BitGrid> for Screen {
    fn as_ref(&self) -> &BitGrid {
        &self.pixels
    }
}

impl From<Screen> for BitGrid {
    fn from(screen: Screen) -> Self {
        screen.pixels
    }
}

/// `#` and `.`, with no newline after the last row.
impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pixels.fmt(f)
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Screen {}\n{self}", self.size())
    }
}
