//! Walking over a grid: steps, neighbours and distances, written once for both grids.

use std::{collections::VecDeque, iter};

use crate::{BitGrid, Corner, Grid, GridError, Offset, Point, Size, forward_shift};

/// The methods that need only a grid's size. `$T` is the generic grid's type of cell.
macro_rules! walking {
    ($($T:ident)?) => {
        /// Whether the grid has a cell at `point`.
        #[inline]
        pub fn contains(&self, point: impl Into<Point>) -> bool {
            self.size().contains(point)
        }

        /// Every cell's place, row by row. Like the other iterators over points alone, it does not
        /// borrow the grid, so the loop may change it.
        pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<$($T)?> {
            self.size().points()
        }

        /// The place of the cell in a corner.
        pub fn corner(&self, corner: Corner) -> Point {
            self.size().corner(corner)
        }

        /// The cell that one `step` leads to from `point`, unless that is outside.
        #[inline]
        pub fn step(&self, point: impl Into<Point>, step: impl Into<Offset>) -> Option<Point> {
            Some(point.into() + step).filter(|&to| self.contains(to))
        }

        /// The cell that one `step` leads to from `point`, where each edge is joined to the opposite one.
        #[inline]
        pub fn wrapping_step(&self, point: impl Into<Point>, step: impl Into<Offset>) -> Point {
            let Offset { dx, dy } = point.into() + step - Point::ORIGIN;
            Point::new(forward_shift(dx, self.width()), forward_shift(dy, self.height()))
        }

        /// `start`, and the cells that one `step` after another leads to, up to the edge.
        pub fn ray<P: Into<Point>, O: Into<Offset>>(
            &self,
            start: P,
            step: O,
        ) -> impl Iterator<Item = Point> + use<$($T,)? P, O> {
            let (size, step) = (self.size(), step.into());
            let points = iter::successors(Some(start.into()), move |&point| Some(point + step));
            points.take_while(move |&point| size.contains(point))
        }

        /// The up to four cells that share a side with `point`, in reading order.
        pub fn neighbours<P: Into<Point>>(
            &self,
            point: P,
        ) -> impl Iterator<Item = Point> + use<$($T,)? P> {
            inside(self.size(), point.into().neighbours())
        }

        /// The up to eight cells that share a side or a corner with `point`, in reading order.
        pub fn surrounding<P: Into<Point>>(
            &self,
            point: P,
        ) -> impl Iterator<Item = Point> + use<$($T,)? P> {
            inside(self.size(), point.into().surrounding())
        }
    };
}

fn inside(size: Size, points: impl Iterator<Item = Point>) -> impl Iterator<Item = Point> {
    points.filter(move |&point| size.contains(point))
}

/// Breadth-first search. Cells leave the queue nearest first, so a cell's first distance is its least.
fn distances(
    size: Size,
    start: Point,
    mut can_step: impl FnMut(Point, Point) -> bool,
) -> Result<Grid<Option<usize>>, GridError> {
    let mut distances = Grid::new(size, None);
    distances.set(start, Some(0))?;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((from, distance)) = queue.pop_front() {
        for to in distances.neighbours(from) {
            if distances[to].is_none() && can_step(from, to) {
                distances[to] = Some(distance + 1);
                queue.push_back((to, distance + 1));
            }
        }
    }
    Ok(distances)
}

impl<T> Grid<T> {
    walking!(T);

    /// The fewest steps from `start` to each cell, or `None` where there is no way. A step goes to
    /// a neighbour, if `can_step(from, to)` allows it. The cells with a distance are a flood fill.
    /// ```
    /// let maze = "..#.\n#.#.".parse::<gridworks_grid::Grid<char>>()?;
    /// let distances = maze.distances((0, 0), |_, &to| to != '#')?;
    /// assert_eq!((distances[(1, 1)], distances[(3, 0)]), (Some(2), None));
    /// assert_eq!(distances.count(Option::is_some), 3);
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// [`GridError::NoSuchCell`] if `start` is outside.
    pub fn distances(
        &self,
        start: impl Into<Point>,
        mut can_step: impl FnMut(&T, &T) -> bool,
    ) -> Result<Grid<Option<usize>>, GridError> {
        distances(self.size(), start.into(), |from, to| can_step(&self[from], &self[to]))
    }
}

impl BitGrid {
    walking!();

    /// The fewest steps from `start` to each cell, as [`Grid::distances`] finds them.
    ///
    /// # Errors
    /// [`GridError::NoSuchCell`] if `start` is outside.
    pub fn distances(
        &self,
        start: impl Into<Point>,
        mut can_step: impl FnMut(bool, bool) -> bool,
    ) -> Result<Grid<Option<usize>>, GridError> {
        distances(self.size(), start.into(), |from, to| can_step(self[from], self[to]))
    }
}
