//! Writing programs: from text to a screen, and from a screen to instructions that draw it.

mod beam;
mod cost;
mod moves;
mod plain;
mod typeset;

use gridworks_grid::{BitGrid, Corner, Size};

use crate::{Instruction, Screen, WriteError};

/// How hard to look for a short program. It counts work and not time, so a result repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A hundredth of the work, for a few more instructions.
    Quick,
    /// About a second.
    #[default]
    Thorough,
}

impl Effort {
    fn work(self) -> usize {
        match self {
            Self::Quick => beam::THOROUGH_WORK / 100,
            Self::Thorough => beam::THOROUGH_WORK,
        }
    }
}

impl Screen {
    /// A short program that draws this picture on a dark screen of the same size.
    ///
    /// Any solver can run it: no rectangle is empty, and every shift is forwards and less than a
    /// full turn. A later version may find a different one.
    /// ```
    /// use gridworks_display::{Effort, Screen};
    ///
    /// let picture = Screen::spelling("Hi", Screen::PUZZLE_SIZE)?;
    /// let mut screen = Screen::default();
    /// for instruction in picture.to_program(Effort::Quick)? {
    ///     screen.apply(instruction)?;
    /// }
    /// assert_eq!(screen.letters().ok_or("no letters")?.text(), "HI");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    /// # Errors
    /// The program is run before it is returned. If it drew anything else, which would be a bug in
    /// this crate, the result is [`WriteError::Unverified`].
    pub fn to_program(&self, effort: Effort) -> Result<Vec<Instruction>, WriteError> {
        // Both methods work best along the longer side.
        let mut program = if self.pixels.width() >= self.pixels.height() {
            shortest(&self.pixels, effort)
        } else {
            shortest(&self.pixels.transposed(), effort).into_iter().map(transposed).collect()
        };
        if program.is_empty() {
            program.push(self.idle_instruction());
        }
        let mut drawn = Self { pixels: BitGrid::new(self.size(), false) };
        let runs = program.iter().all(|&instruction| drawn.apply(instruction).is_ok());
        if runs && drawn == *self { Ok(program) } else { Err(WriteError::Unverified) }
    }

    /// This picture at the top left of a dark screen of the given size.
    ///
    /// # Errors
    /// If the picture does not fit, or `size` is too large for a screen.
    pub fn padded(&self, size: Size) -> Result<Self, WriteError> {
        Self::check_size(size)?;
        let (width, height) = (self.pixels.width(), self.pixels.height());
        if width > size.width() || height > size.height() {
            return Err(WriteError::DoesNotFit { width, height, size });
        }
        let mut padded = self.clone();
        padded.pixels.resize(size, Corner::TopLeft, false);
        Ok(padded)
    }

    /// A program needs an instruction, even to leave the screen dark.
    fn idle_instruction(&self) -> Instruction {
        match (self.pixels.width(), self.pixels.height()) {
            (1, 1) => Instruction::RotateRow { y: 0, by: 0 },
            (1, _) => Instruction::RotateColumn { x: 0, by: 1 },
            _ => Instruction::RotateRow { y: 0, by: 1 },
        }
    }
}

fn shortest(picture: &BitGrid, effort: Effort) -> Vec<Instruction> {
    let plain = plain::construct(picture);
    beam::search(picture, effort.work(), plain.len()).unwrap_or(plain)
}

fn transposed(instruction: Instruction) -> Instruction {
    match instruction {
        Instruction::Rect { width, height } => Instruction::Rect { width: height, height: width },
        Instruction::RotateRow { y, by } => Instruction::RotateColumn { x: y, by },
        Instruction::RotateColumn { x, by } => Instruction::RotateRow { y: x, by },
    }
}
