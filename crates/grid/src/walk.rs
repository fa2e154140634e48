//! Walking over a grid: steps, neighbours and distances, with the same names on both grids.

use std::collections::VecDeque;

use crate::{BitGrid, Direction, Grid, GridError, Point, Size};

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
        for to in size.neighbours(from) {
            if distances[to].is_none() && can_step(from, to) {
                distances[to] = Some(distance + 1);
                queue.push_back((to, distance + 1));
            }
        }
    }
    Ok(distances)
}

impl<T> Grid<T> {
    /// The cell next to `point` in `direction`, unless that is outside.
    #[inline]
    pub fn step(&self, point: impl Into<Point>, direction: Direction) -> Option<Point> {
        self.size().step(point, direction)
    }

    /// The cell next to `point` in `direction`, where each edge is joined to the opposite one.
    #[inline]
    pub fn wrapping_step(&self, point: impl Into<Point>, direction: Direction) -> Point {
        self.size().wrapping_step(point, direction)
    }

    /// The up to four cells that share a side with `point`, in reading order.
    /// The iterator does not borrow the grid, so the loop may change it.
    pub fn neighbours<P: Into<Point>>(&self, point: P) -> impl Iterator<Item = Point> + use<T, P> {
        self.size().neighbours(point.into())
    }

    /// The up to eight cells that share a side or a corner with `point`, in reading order.
    pub fn surrounding<P: Into<Point>>(&self, point: P) -> impl Iterator<Item = Point> + use<T, P> {
        self.size().surrounding(point.into())
    }

    /// The fewest steps from `start` to each cell, or `None` where there is no way. A step goes to
    /// a neighbour, if `can_step(from, to)` allows it. The cells with a distance are a flood fill.
    /// ```
    /// let maze = gridworks_grid::Grid::from_text("..#.\n#.#.", |symbol| symbol)?;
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
    /// The cell next to `point` in `direction`, unless that is outside.
    #[inline]
    pub fn step(&self, point: impl Into<Point>, direction: Direction) -> Option<Point> {
        self.size().step(point, direction)
    }

    /// The cell next to `point` in `direction`, where each edge is joined to the opposite one.
    #[inline]
    pub fn wrapping_step(&self, point: impl Into<Point>, direction: Direction) -> Point {
        self.size().wrapping_step(point, direction)
    }

    /// The up to four cells that share a side with `point`, in reading order.
    pub fn neighbours<P: Into<Point>>(&self, point: P) -> impl Iterator<Item = Point> + use<P> {
        self.size().neighbours(point.into())
    }

    /// The up to eight cells that share a side or a corner with `point`, in reading order.
    pub fn surrounding<P: Into<Point>>(&self, point: P) -> impl Iterator<Item = Point> + use<P> {
        self.size().surrounding(point.into())
    }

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
