use gridworks_grid::{Direction, Orientation, Point};

use crate::{Board, Tile};

/// Where a move takes one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let orientation = Orientation::pointing_left(direction);
        let view = self.grid.oriented(orientation);
        let on_board = |x: usize, y: usize| {
            orientation.original_point(view.size(), (x, y)).expect("the cell is in the view")
        };
        let mut motions = Vec::new();
        for (y, row) in view.rows().enumerate() {
            let tiles: Vec<(usize, Tile)> =
                row.iter().enumerate().filter_map(|(x, &cell)| Some((x, cell?))).collect();
            // Each run of equal tiles is cut into pairs from the wall, and each group lands in one cell.
            let groups = tiles.chunk_by(|a, b| a.1 == b.1).flat_map(|run| run.chunks(2));
            for (landing, group) in groups.enumerate() {
                motions.extend(group.iter().map(|&(x, tile)| Motion {
                    tile,
                    from: on_board(x, y),
                    to: on_board(landing, y),
                    merges: group.len() == 2,
                }));
            }
        }
        motions
    }
}
