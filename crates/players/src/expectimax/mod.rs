mod last_ply;
mod shrink;
mod slope;

use gridworks_game2048::{Board, Board4, Game, Orientation, Tile};

use crate::{
    Advice, Depth, Player, Reason,
    search::{Cache, Judge, Position, Search, weight},
    view::oriented_board,
};
use slope::Slope;

/// Searches moves and spawns for a board that slopes down from a corner.
///
/// On 4x4 it looks as far ahead as it is told. On other sizes it stops at a fixed budget of work.
#[derive(Clone, Debug)]
pub struct Expectimax {
    depth: Depth,
    cache: Cache,
}

impl Expectimax {
    /// A player that looks `depth` of its own moves ahead, and one more when at most one cell is
    /// empty. The default is 5.
    pub fn new(depth: Depth) -> Self {
        Self { depth, cache: Cache::new(depth) }
    }

    pub(crate) fn advise_packed(&mut self, board: Board4) -> Advice {
        let board = shrink::shrunk(board);
        let largest = board.exponents().into_iter().max().unwrap_or(0);
        self.think(largest, |orientation| oriented_board(board, orientation))
    }

    /// Searches from the corner that suits the board best.
    fn think<P: Position>(&mut self, largest: u8, view: impl Fn(Orientation) -> P) -> Advice
    where
        Slope: Judge<P>,
    {
        let judge = Slope::new();
        let corners = Orientation::ALL.into_iter().filter(|orientation| !orientation.swaps_axes());
        let views = corners.map(|orientation| (orientation, view(orientation)));
        let (standing, (orientation, root)) = views
            .map(|view| (judge.value(&view.1), view))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("a board has corners");

        // Games are lost on crowded boards, and there a move of depth is cheap: few cells can spawn.
        // At depth 3 this took the mean score from 81,000 to 111,000.
        let depth = Depth(self.depth.0 + u8::from(root.empty_count() <= 1)).min(Depth::MAX);
        // A tile in its corner counts four times. Below half of that, the corner has been given up.
        let corner_kept = 2.0 * weight(largest);
        let guard_corner = standing >= corner_kept;
        let mut search = |era: u32, death: f64, hopeless: f64| {
            self.cache.enter_era(era << 8 | u32::from(largest));
            Search { judge: &judge, cache: &mut self.cache, death, hopeless }.run(&root, depth)
        };
        let hopeless = if guard_corner { corner_kept } else { f64::MIN };
        let mut found = search(guard_corner.into(), -corner_kept.max(131_072.0), hopeless);
        if found.0.iter().flatten().all(|&value| value < 0.0) {
            // In trouble, staying alive comes before staying tidy.
            found = search(2, -(4.0 * corner_kept).max(4_194_304.0), f64::MIN);
        }
        Advice::from_view(orientation, found.0).because(Reason::Search { depth: found.1 })
    }
}

impl Default for Expectimax {
    fn default() -> Self {
        Self::new(Depth(5))
    }
}

impl Player for Expectimax {
    fn advise(&mut self, game: &Game) -> Advice {
        let board: &Board = game.board();
        if let Ok(packed) = Board4::try_from(board) {
            return self.advise_packed(packed);
        }
        self.think(board.largest_tile().map_or(0, Tile::exponent), |orientation| {
            board.oriented(orientation)
        })
    }
}
