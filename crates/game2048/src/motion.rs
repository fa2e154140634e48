use gridworks_grid::Point;

use crate::{Board, Direction, Tile, slide::slide_line};

/// Where a move takes one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The tile, before any merge.
    pub tile: Tile,
    /// Where it stands.
    pub from: Point,
    /// Where it ends, which may be the same place.
    pub to: Point,
    /// Whether it merges there. Both tiles of a pair say so.
    pub merges: bool,
}

impl Board {
    /// Where a move would take each tile, for animation.
    pub fn motions(&self, direction: Direction) -> Vec<Motion> {
        let (mut motions, mut cells) = (Vec::new(), Vec::new());
        for line in direction.lines(self.size()) {
            self.read_line(line, &mut cells);
            for (to, landing) in line.points().zip(slide_line(&cells)) {
                let (tile, merges) = (landing.tile, landing.partner.is_some());
                let origins = [landing.from].into_iter().chain(landing.partner);
                motions.extend(origins.map(|from| Motion {
                    tile,
                    from: line.point(from),
                    to,
                    merges,
                }));
            }
        }
        motions
    }
}
