//! The rules of the display: a screen starts dark, and three instructions change it.
//!
//! ```text
//!             rect 3x2    rotate column x=1 by 1    rotate row y=0 by 4
//! .......     ###....     #.#....                   ....#.#
//! .......  →  ###....  →  ###....                →  ###....
//! .......     .......     .#.....                   .#.....
//! ```
//!
//! `x` counts columns from the left and `y` rows from the top, both from 0. What a rotation pushes
//! off one edge comes back at the other. [`Screen::apply`] has all three, each as one call on a grid.

use std::fmt;

use gridworks_grid::{BitGrid, Rect, Size};

use crate::{Instruction, MAX_SIDE, OffScreen, ScreenTooLarge};

/// A rectangle of pixels. It prints as `#` and `.`, and parses from any picture, pixel for pixel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screen {
    /// One bit for each pixel; `true` is lit.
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

    /// Carries out one instruction.
    ///
    /// # Errors
    /// If it reaches outside the screen, which then stays as it was.
    #[inline(always)]
    pub fn apply(&mut self, instruction: Instruction) -> Result<(), OffScreen> {
        let done = match instruction {
            Instruction::Rect { width, height } => {
                self.pixels.fill_rect(Rect::new((0, 0), width, height), true)
            }
            Instruction::RotateRow { y, by } => self.pixels.rotate_row(y, by),
            Instruction::RotateColumn { x, by } => self.pixels.rotate_column(x, by),
        };
        done.map_err(|_| OffScreen { instruction, size: self.size() })
    }

    /// How many pixels are lit: the answer to the puzzle's first part.
    pub fn lit(&self) -> usize {
        self.pixels.count(true)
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
