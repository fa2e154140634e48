//! Writing programs: from text to a screen, and from a screen to instructions that draw it.

mod beam;
mod check;
mod cost;
mod moves;
mod plain;
mod typeset;

use gridworks_grid::{Corner, Size};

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
        Ok(self.to_program_iter(effort)?.collect())
    }

    /// The program of [`to_program`](Self::to_program), an instruction at a time. For a large
    /// picture the whole program would take a hundred times the picture's memory.
    ///
    /// # Errors
    /// Those of [`to_program`](Self::to_program).
    pub fn to_program_iter(
        &self,
        effort: Effort,
    ) -> Result<impl Iterator<Item = Instruction> + Send + use<>, WriteError> {
        // Both methods work best along the longer side.
        let is_tall = self.pixels.width() < self.pixels.height();
        let picture = if is_tall { self.pixels.transposed() } else { self.pixels.clone() };
        let length = check::length(plain::construct(picture.clone()), &picture)?;
        let program: Box<dyn Iterator<Item = Instruction> + Send> =
            match beam::search(&picture, effort.work(), length) {
                Some(shorter) => {
                    check::length(shorter.iter().copied(), &picture)?;
                    Box::new(shorter.into_iter())
                }
                None => Box::new(plain::construct(picture)),
            };
        let idle = (length == 0).then(|| self.idle_instruction());
        Ok(program.map(move |it| if is_tall { transposed(it) } else { it }).chain(idle))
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

fn transposed(instruction: Instruction) -> Instruction {
    match instruction {
        Instruction::Rect { width, height } => Instruction::Rect { width: height, height: width },
        Instruction::RotateRow { y, by } => Instruction::RotateColumn { x: y, by },
        Instruction::RotateColumn { x, by } => Instruction::RotateRow { y: x, by },
    }
}
