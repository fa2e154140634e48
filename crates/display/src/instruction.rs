use std::fmt;

/// One line of a program. It prints as it parses.
/// ```
/// use gridworks_display::Instruction;
///
/// let instruction: Instruction = "ROTATE ROW y = 0 BY -4  # left".parse()?;
/// assert_eq!(instruction, Instruction::RotateRow { y: 0, by: -4 });
/// assert_eq!(instruction.to_string(), "rotate row y=0 by -4");
/// # Ok::<(), gridworks_display::ProgramError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Instruction {
    /// `rect AxB` lights a rectangle at the top left.
    Rect {
        /// How many columns it covers.
        width: usize,
        /// How many rows it covers.
        height: usize,
    },
    /// `rotate row y=A by B` shifts a row, wrapping around.
    RotateRow {
        /// The row, from 0 at the top.
        y: usize,
        /// How far to the right; negative is to the left.
        by: isize,
    },
    /// `rotate column x=A by B` shifts a column, wrapping around.
    RotateColumn {
        /// The column, from 0 at the left.
        x: usize,
        /// How far down; negative is up.
        by: isize,
    },
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rect { width, height } => write!(f, "rect {width}x{height}"),
            Self::RotateRow { y, by } => write!(f, "rotate row y={y} by {by}"),
            Self::RotateColumn { x, by } => write!(f, "rotate column x={x} by {by}"),
        }
    }
}

/// An instruction in its place in a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Step {
    /// The line's number, from 1.
    pub line: u64,
    /// What the line says.
    pub instruction: Instruction,
}
