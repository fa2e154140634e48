use std::fmt;

use gridworks_grid::{Point, Size};

/// A move. They are numbered in the order `LURD`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
#[repr(u8)]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    /// The four moves, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// `L`, `U`, `R` or `D`.
    pub const fn letter(self) -> char {
        ['L', 'U', 'R', 'D'][self as usize]
    }

    /// The move that `letter` stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// `left`, `up`, `right` or `down`, which is also how it prints.
    pub const fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    /// Whether it is up or down.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        self as u8 & 1 != 0
    }

    /// The move towards the other wall.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The lines along which a board slides, each starting at the wall.
    #[inline]
    pub(crate) fn lines(self, size: Size) -> impl Iterator<Item = Line> {
        let along = if self.is_vertical() { size.transposed() } else { size };
        (0..along.height()).map(move |number| Line {
            direction: self,
            number,
            length: along.width(),
        })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A row or a column, as one direction sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    direction: Direction,
    number: usize,
    length: usize,
}

impl Line {
    /// The cell that is `index` cells from the wall.
    #[inline]
    pub(crate) fn point(self, index: usize) -> Point {
        match self.direction {
            Direction::Left => Point { x: index, y: self.number },
            Direction::Up => Point { x: self.number, y: index },
            Direction::Right => Point { x: self.length - 1 - index, y: self.number },
            Direction::Down => Point { x: self.number, y: self.length - 1 - index },
        }
    }

    #[inline]
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |index| self.point(index))
    }
}

/// A set of moves, such as the legal ones. It prints as `left, down`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(pub(crate) u8);

impl Directions {
    /// The set as a mask, in which bit 0 is left, 1 up, 2 right and 3 down.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// How many moves there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no move.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The moves, in the order `LURD`.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Direction::name).collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
