//! The usual mistakes in a solver, and the screens that a solver with one of them would draw.

use std::fmt;

use gridworks_grid::Point;

use crate::{Instruction, Screen};

/// A usual mistake in a solver of the puzzle. It prints as a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mistake {
    /// A row moves left, or a column up.
    WrongDirection,
    /// `rotate row` moves a column, or `rotate column` a row.
    RowAndColumnSwapped,
    /// `rect AxB` lights B columns and A rows.
    WidthAndHeightSwapped,
    /// Pixels that leave at one edge do not return at the other.
    NoWrapAround,
    /// A rotation moves one pixel too far, or one too few.
    OffByOne,
    /// A rotation reads pixels that it has already replaced.
    OverwritesInPlace,
    /// A rotation by a full turn or more does nothing, as with Python's `row[-by:] + row[:-by]`.
    MissingModulo,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongDirection => "a rotation in the wrong direction",
            Self::RowAndColumnSwapped => "row and column swapped",
            Self::WidthAndHeightSwapped => "width and height swapped",
            Self::NoWrapAround => "no wrap-around at the edge",
            Self::OffByOne => "a shift that is off by one",
            Self::OverwritesInPlace => "a rotation that overwrites pixels in place",
            Self::MissingModulo => {
                "a missing modulo, so that a shift of a full turn or more does nothing"
            }
        })
    }
}

/// One way to write a mistake.
#[derive(Clone, Copy)]
enum Bug {
    /// Carries out another instruction.
    Misreads(fn(Instruction) -> Instruction),
    /// Rotates a line wrongly, given a shift that is less than its length.
    Rotates(fn(&mut [bool], usize)),
    /// Ignores a rotation by a line's length or more.
    IgnoresFullTurns,
}

const BUGS: [(Mistake, Bug); 13] = [
    (Mistake::WrongDirection, Bug::Rotates(<[bool]>::rotate_left)),
    (Mistake::RowAndColumnSwapped, Bug::Misreads(swap_row_and_column)),
    (Mistake::WidthAndHeightSwapped, Bug::Misreads(swap_width_and_height)),
    (Mistake::NoWrapAround, Bug::Rotates(shift_in_dark)),
    (Mistake::NoWrapAround, Bug::Rotates(|line, by| line.copy_within(..line.len() - by, by))),
    (Mistake::OffByOne, Bug::Rotates(|line, by| line.rotate_right(by + 1))),
    (
        Mistake::OffByOne,
        Bug::Rotates(|line, by| line.rotate_right((by + line.len() - 1) % line.len())),
    ),
    // The loop may count sources or targets, and upwards or downwards.
    (Mistake::OverwritesInPlace, Bug::Rotates(|line, by| copy_each(line, by, 0..line.len()))),
    (
        Mistake::OverwritesInPlace,
        Bug::Rotates(|line, by| copy_each(line, by, (0..line.len()).rev())),
    ),
    (
        Mistake::OverwritesInPlace,
        Bug::Rotates(|line, by| copy_each(line, by, sources(line.len(), by))),
    ),
    (
        Mistake::OverwritesInPlace,
        Bug::Rotates(|line, by| copy_each(line, by, sources(line.len(), by).rev())),
    ),
    // Shifting by one, upwards from the second pixel, smears the first over the whole line.
    (
        Mistake::OverwritesInPlace,
        Bug::Rotates(|line, by| {
            if by > 0 {
                line.fill(line[0]);
            }
        }),
    ),
    (Mistake::MissingModulo, Bug::IgnoresFullTurns),
];

fn swap_row_and_column(instruction: Instruction) -> Instruction {
    match instruction {
        Instruction::RotateRow { y, by } => Instruction::RotateColumn { x: y, by },
        Instruction::RotateColumn { x, by } => Instruction::RotateRow { y: x, by },
        rect => rect,
    }
}

fn swap_width_and_height(instruction: Instruction) -> Instruction {
    match instruction {
        Instruction::Rect { width, height } => Instruction::Rect { width: height, height: width },
        rotation => rotation,
    }
}

fn shift_in_dark(line: &mut [bool], by: usize) {
    line.rotate_right(by);
    line[..by].fill(false);
}

/// The place that each pixel of a rotated line comes from.
fn sources(length: usize, by: usize) -> impl DoubleEndedIterator<Item = usize> {
    (length - by..length).chain(0..length - by)
}

fn copy_each(line: &mut [bool], by: usize, sources: impl Iterator<Item = usize>) {
    sources.for_each(|source| line[(source + by) % line.len()] = line[source]);
}

impl Bug {
    /// Carries out an instruction with this bug. What would lie outside the screen is left out.
    fn apply(self, screen: &mut Screen, instruction: Instruction) {
        let (width, height) = screen.size().into();
        let (points, by): (Vec<Point>, _) = match instruction {
            Instruction::RotateRow { y, by } => {
                ((0..width).map(|x| Point::new(x, y)).collect(), by)
            }
            Instruction::RotateColumn { x, by } => {
                ((0..height).map(|y| Point::new(x, y)).collect(), by)
            }
            Instruction::Rect { .. } => (Vec::new(), 0),
        };
        match self {
            Self::Misreads(misread) => apply_clipped(screen, misread(instruction)),
            _ if points.is_empty() => apply_clipped(screen, instruction),
            Self::IgnoresFullTurns if by.unsigned_abs() >= points.len() => {}
            Self::IgnoresFullTurns => apply_clipped(screen, instruction),
            Self::Rotates(rotate) => {
                let is_lit = |&at| screen.pixels.get(at) == Some(true);
                let mut line: Vec<bool> = points.iter().map(is_lit).collect();
                rotate(&mut line, by.rem_euclid(points.len().cast_signed()).cast_unsigned());
                for (at, lit) in points.into_iter().zip(line) {
                    screen.pixels.set(at, lit).ok();
                }
            }
        }
    }
}

fn apply_clipped(screen: &mut Screen, mut instruction: Instruction) {
    if let Instruction::Rect { width, height } = &mut instruction {
        *width = screen.size().width().min(*width);
        *height = screen.size().height().min(*height);
    }
    screen.apply(instruction).ok();
}

/// The instructions that a bug may spare: none, the rotations of rows, or those of columns.
const SPARED: [fn(Instruction) -> bool; 3] = [
    |_| false,
    |instruction| matches!(instruction, Instruction::RotateRow { .. }),
    |instruction| matches!(instruction, Instruction::RotateColumn { .. }),
];

/// A solver with one mistake in it.
pub(crate) struct FaultySolver {
    pub(crate) mistake: Mistake,
    pub(crate) screen: Screen,
    /// Whether the mistake has left its own mark. Where it only made an instruction do nothing, so
    /// would any bug that skips that instruction.
    pub(crate) has_shown: bool,
    bug: Bug,
    is_spared: fn(Instruction) -> bool,
}

impl FaultySolver {
    /// Every such solver, each starting on `screen`. Those with the same mistake come together.
    pub(crate) fn all(screen: &Screen) -> impl Iterator<Item = Self> {
        BUGS.into_iter().flat_map(move |(mistake, bug)| {
            // Doing nothing is a missing modulo's own mark.
            let has_shown = mistake == Mistake::MissingModulo;
            SPARED.into_iter().map(move |is_spared| Self {
                mistake,
                screen: screen.clone(),
                has_shown,
                bug,
                is_spared,
            })
        })
    }

    pub(crate) fn apply(&mut self, instruction: Instruction) {
        if (self.is_spared)(instruction) {
            return apply_clipped(&mut self.screen, instruction);
        }
        let before = (!self.has_shown).then(|| self.screen.clone());
        self.bug.apply(&mut self.screen, instruction);
        if let Some(mut right) = before.filter(|before| *before != self.screen) {
            apply_clipped(&mut right, instruction);
            self.has_shown = right != self.screen;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Mistake::*, *};

    const LINE: &str = "#..##.#.#";

    /// What each bug of a rotation makes of `LINE`.
    fn rotated(by: usize) -> Vec<(Mistake, String)> {
        let draw = |(mistake, bug)| {
            let Bug::Rotates(rotate) = bug else { return None };
            let mut line: Vec<bool> = LINE.chars().map(|it| it == '#').collect();
            rotate(&mut line, by);
            Some((mistake, line.iter().map(|&lit| if lit { '#' } else { '.' }).collect()))
        };
        BUGS.into_iter().filter_map(draw).collect()
    }

    #[test]
    fn each_bug_draws_what_a_solver_with_it_would() {
        let expected = [
            (WrongDirection, ".##.#.##."),
            (NoWrapAround, "..#..##.#"),
            (NoWrapAround, "#.#..##.#"),
            (OffByOne, "#.##..##."),
            (OffByOne, "##..##.#."),
            (OverwritesInPlace, ".##.#.#.#"),
            (OverwritesInPlace, ".#.#.##.#"),
            (OverwritesInPlace, ".#.#.#.#."),
            (OverwritesInPlace, ".##..##.#"),
            (OverwritesInPlace, "#########"),
        ];
        assert_eq!(rotated(2), expected.map(|(mistake, line)| (mistake, line.to_owned())));
    }

    #[test]
    fn only_being_off_by_one_spoils_a_rotation_by_zero() {
        for (mistake, line) in rotated(0) {
            assert_eq!(line != LINE, mistake == OffByOne, "{mistake}");
        }
    }
}
