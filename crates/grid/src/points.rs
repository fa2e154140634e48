//! Placing signed points, at any offset, on the smallest grid that holds them.

use std::borrow::Borrow;

use crate::{BitGrid, Grid, GridError, Point, Size};

/// The most cells in a grid that is made from points. Two stray points could ask for any number.
pub const MAX_AREA_FROM_POINTS: usize = 1 << 28;

/// The points, moved so that the least `x` and the least `y` are 0, and the size that holds them.
fn normalized<N: Copy + TryInto<i64>>(
    points: impl IntoIterator<Item = impl Borrow<(N, N)>>,
) -> Result<(Vec<Point>, Size), GridError> {
    let signed = |&(x, y): &(N, N)| Some((x.try_into().ok()?, y.try_into().ok()?));
    let points: Option<Vec<(i64, i64)>> =
        points.into_iter().map(|point| signed(point.borrow())).collect();
    let points = points.ok_or(GridError::PointsTooFarApart)?;

    let left = points.iter().map(|&(x, _)| x).min().ok_or(GridError::Empty)?;
    let top = points.iter().map(|&(_, y)| y).min().ok_or(GridError::Empty)?;
    let distance = |a: i64, b: i64| usize::try_from(a.abs_diff(b)).unwrap_or(usize::MAX);
    let points: Vec<Point> =
        points.into_iter().map(|(x, y)| Point::new(distance(x, left), distance(y, top))).collect();

    let (right, bottom) = points.iter().fold((0, 0), |(x, y), at| (at.x.max(x), at.y.max(y)));
    let size = Size::new(right.saturating_add(1), bottom.saturating_add(1));
    Ok((points, size.map_err(|_| GridError::PointsTooFarApart)?))
}

impl Size {
    /// The size of the smallest rectangle around some `(x, y)` pairs of any integer type.
    ///
    /// # Errors
    /// [`GridError::Empty`] if there is none; [`GridError::PointsTooFarApart`] if the area overflows.
    pub fn around<N: Copy + TryInto<i64>>(
        points: impl IntoIterator<Item = impl Borrow<(N, N)>>,
    ) -> Result<Self, GridError> {
        Ok(normalized(points)?.1)
    }
}

impl BitGrid {
    /// The smallest grid around some `(x, y)` pairs of any integer type, with their cells set.
    /// ```
    /// let grid = gridworks_grid::BitGrid::from_points([(-5, 100), (-3, 101)])?;
    /// assert_eq!(grid.to_string(), "#..\n..#");
    /// # Ok::<(), gridworks_grid::GridError>(())
    /// ```
    /// # Errors
    /// [`GridError::Empty`] if there is no point, and [`GridError::PointsTooFarApart`] if the grid
    /// would have more than [`MAX_AREA_FROM_POINTS`] cells.
    pub fn from_points<N: Copy + TryInto<i64>>(
        points: impl IntoIterator<Item = impl Borrow<(N, N)>>,
    ) -> Result<Self, GridError> {
        let (points, size) = normalized(points)?;
        if size.area() > MAX_AREA_FROM_POINTS {
            return Err(GridError::PointsTooFarApart);
        }
        let mut grid = Self::new(size, false);
        points.into_iter().try_for_each(|point| grid.set(point, true))?;
        Ok(grid)
    }
}

impl Grid<bool> {
    /// The smallest grid around some `(x, y)` pairs of any integer type, with their cells true.
    ///
    /// # Errors
    /// Those of [`BitGrid::from_points`].
    pub fn from_points<N: Copy + TryInto<i64>>(
        points: impl IntoIterator<Item = impl Borrow<(N, N)>>,
    ) -> Result<Self, GridError> {
        Ok(Self::from(&BitGrid::from_points(points)?))
    }
}
