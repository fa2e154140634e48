//! Turns, and the copy that goes with each verb, written once for both grids.

use crate::{BitGrid, Corner, Grid, Orientation, Size};

/// The methods that stand on a grid's own flips, `transpose` and `resize`.
macro_rules! turning {
    ($Cell:ty) => {
        /// Turns or flips the grid.
        pub fn orient(&mut self, orientation: Orientation) {
            if orientation.flips_horizontally() {
                self.flip_horizontal();
            }
            if orientation.flips_vertically() {
                self.flip_vertical();
            }
            if orientation.swaps_axes() {
                self.transpose();
            }
        }

        /// Turns the grid a quarter clockwise, so the left column becomes the top row.
        pub fn turn_clockwise(&mut self) {
            self.orient(Orientation::Clockwise);
        }

        /// Turns the grid a quarter counterclockwise, so the right column becomes the top row.
        pub fn turn_counterclockwise(&mut self) {
            self.orient(Orientation::Counterclockwise);
        }

        /// A turned or flipped copy.
        #[must_use]
        pub fn oriented(&self, orientation: Orientation) -> Self {
            let mut grid = self.clone();
            grid.orient(orientation);
            grid
        }

        /// A copy that is turned a quarter clockwise.
        #[must_use]
        pub fn turned_clockwise(&self) -> Self {
            self.oriented(Orientation::Clockwise)
        }

        /// A copy that is turned a quarter counterclockwise.
        #[must_use]
        pub fn turned_counterclockwise(&self) -> Self {
            self.oriented(Orientation::Counterclockwise)
        }

        /// A copy with left and right mirrored.
        #[must_use]
        pub fn flipped_horizontal(&self) -> Self {
            self.oriented(Orientation::FlipHorizontal)
        }

        /// A copy with top and bottom mirrored.
        #[must_use]
        pub fn flipped_vertical(&self) -> Self {
            self.oriented(Orientation::FlipVertical)
        }

        /// A copy in each of the eight orientations, in the order of [`Orientation::ALL`].
        pub fn orientations(&self) -> impl ExactSizeIterator<Item = Self> + Clone {
            Orientation::ALL.into_iter().map(|orientation| self.oriented(orientation))
        }

        /// Changes the size, keeping the `anchor` corner in place. New cells hold `value`.
        pub fn resize(&mut self, size: Size, anchor: Corner, value: $Cell) {
            *self = self.resized(size, anchor, value);
        }

        /// A copy of another size, with the `anchor` corner in its place. New cells hold `value`.
        #[must_use]
        pub fn resized(&self, size: Size, anchor: Corner, value: $Cell) -> Self {
            let shift = self.corner(anchor) - size.corner(anchor);
            let cell = |point| if self.contains(point) { &self[point] } else { &value };
            Self::from_fn(size, |point| <$Cell>::clone(cell(point + shift)))
        }
    };
}

impl<T: Clone> Grid<T> {
    turning!(T);
}

impl BitGrid {
    turning!(bool);
}
