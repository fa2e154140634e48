//! Runs a written program, to be sure that it draws its picture.
//!
//! A large picture takes about an instruction for each lit pixel, and on a [`Screen`](crate::Screen)
//! each rotation costs a whole row or column. Here a rotation only changes an offset, and pixels
//! move once for each run of instructions on one row. So the time grows as the pixels do.

use gridworks_grid::BitGrid;

use crate::{Instruction, WriteError};

/// The length of `program`, if it draws `picture` on a dark screen.
pub(super) fn length(
    program: impl Iterator<Item = Instruction>,
    picture: &BitGrid,
) -> Result<usize, WriteError> {
    let (mut screen, mut length) = (LazyScreen::dark_like(picture), 0);
    for instruction in program {
        screen.apply(instruction).ok_or(WriteError::Unverified)?;
        length += 1;
    }
    if screen.shows(picture) { Ok(length) } else { Err(WriteError::Unverified) }
}

struct LazyScreen {
    /// The pixels, before each column's shift. The open row is out of date here.
    stored: BitGrid,
    column_shifts: Vec<usize>,
    open_row: Option<OpenRow>,
}

/// The row that the latest instructions worked on, taken out of the columns.
struct OpenRow {
    y: usize,
    /// Its pixels, before the shift.
    pixels: Vec<bool>,
    shift: usize,
}

/// Where the pixel that shows at `position` is stored, in a line that has been shifted.
fn unshifted(position: usize, shift: usize, length: usize) -> usize {
    if position >= shift { position - shift } else { position + length - shift }
}

/// A shift after a rotation. None unless that is forwards and less than a full turn.
fn shifted_further(shift: usize, by: isize, length: usize) -> Option<usize> {
    let by = usize::try_from(by).ok().filter(|&by| by < length)?;
    Some(unshifted(shift, length - by, length))
}

impl LazyScreen {
    fn dark_like(picture: &BitGrid) -> Self {
        let stored = BitGrid::new(picture.size(), false);
        Self { stored, column_shifts: vec![0; picture.width()], open_row: None }
    }

    /// None if the instruction is not one that every solver takes.
    fn apply(&mut self, instruction: Instruction) -> Option<()> {
        let (columns, rows) = (self.stored.width(), self.stored.height());
        match instruction {
            Instruction::Rect { width, height } if width <= columns => {
                for y in 0..height {
                    let row = self.open(y)?;
                    (0..width).for_each(|x| row.pixels[unshifted(x, row.shift, columns)] = true);
                }
            }
            Instruction::Rect { .. } => return None,
            Instruction::RotateRow { y, by } => {
                let row = self.open(y)?;
                row.shift = shifted_further(row.shift, by, columns)?;
            }
            Instruction::RotateColumn { x, by } => {
                self.close();
                let shift = self.column_shifts.get_mut(x)?;
                *shift = shifted_further(*shift, by, rows)?;
            }
        }
        Some(())
    }

    /// Where the pixel that shows at (`x`, `y`) is stored.
    fn place(&self, x: usize, y: usize) -> (usize, usize) {
        (x, unshifted(y, self.column_shifts[x], self.stored.height()))
    }

    fn open(&mut self, y: usize) -> Option<&mut OpenRow> {
        if self.open_row.as_ref().is_none_or(|row| row.y != y) {
            self.close();
            self.open_row = (y < self.stored.height()).then(|| {
                let pixels = (0..self.stored.width()).map(|x| self.stored[self.place(x, y)]);
                OpenRow { y, pixels: pixels.collect(), shift: 0 }
            });
        }
        self.open_row.as_mut()
    }

    fn close(&mut self) {
        let Some(OpenRow { y, mut pixels, shift }) = self.open_row.take() else { return };
        pixels.rotate_right(shift);
        for (x, lit) in pixels.into_iter().enumerate() {
            self.stored.set(self.place(x, y), lit).expect("an open row is on the screen");
        }
    }

    fn shows(mut self, picture: &BitGrid) -> bool {
        self.close();
        picture.cells().all(|(at, lit)| self.stored[self.place(at.x, at.y)] == lit)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{Screen, Size};

    fn instruction() -> impl Strategy<Value = Instruction> {
        prop_oneof![
            1 => (1..4usize, 1..4usize).prop_map(|(width, height)| Instruction::Rect { width, height }),
            2 => (0..5usize, 1..7isize).prop_map(|(y, by)| Instruction::RotateRow { y, by }),
            2 => (0..7usize, 1..5isize).prop_map(|(x, by)| Instruction::RotateColumn { x, by }),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(8),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_program_passes_for_the_picture_that_a_screen_shows_and_no_other(
            program in prop::collection::vec(instruction(), 0..40),
            wrong in (0..7usize, 0..5usize),
        ) {
            let mut screen = Screen::new(Size::of::<7, 5>()).unwrap();
            program.iter().for_each(|&instruction| screen.apply(instruction).unwrap());
            let mut picture = BitGrid::from(screen);
            prop_assert_eq!(length(program.iter().copied(), &picture), Ok(program.len()));
            picture.set(wrong, !picture[wrong]).unwrap();
            prop_assert_eq!(length(program.into_iter(), &picture), Err(WriteError::Unverified));
        }
    }

    #[test]
    fn an_instruction_past_the_screen_fails_the_check() {
        let lit = BitGrid::new(Size::of::<7, 5>(), true);
        for line in ["rect 8x1", "rect 1x6", "rotate row y=5 by 1", "rotate row y=0 by 7"]
            .into_iter()
            .chain(["rotate column x=7 by 1", "rotate column x=0 by -1"])
        {
            let program = ["rect 7x5", line].map(|line| line.parse().unwrap());
            assert_eq!(length(program.into_iter(), &lit), Err(WriteError::Unverified), "{line}");
        }
    }
}
