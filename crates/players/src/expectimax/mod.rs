mod last_ply;
mod shrink;
mod slope;

use gridworks_game2048::{Board, Board4, Game, Orientation, Tile};

use crate::{
    Advice, Depth, Player, Reason,
    advice::Motive,
    search::{Cache, Judge, Position, Search, Values, weight},
    view::oriented_board,
};
use slope::Slope;

/// The least that losing costs, so that it matters while the tiles are still small.
const LEAST_COST_OF_LOSING: f64 = 131_072.0;
/// The same in [`Mode::Survive`], where it outweighs any disorder.
const LEAST_COST_OF_LOSING_IN_DANGER: f64 = 4_194_304.0;

/// What a search puts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    /// The largest tile has no corner yet, so every line of play is followed.
    FindCorner,
    /// Lines that give up the corner are cut off.
    KeepCorner,
    /// Staying alive comes before staying in order.
    Survive,
}

/// A tile in its corner counts four times, so a board worth less than half of that has left it.
fn least_value_with_corner(largest: u8) -> f64 {
    2.0 * weight(largest)
}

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

    /// Changes the depth, and keeps what earlier searches found.
    pub(crate) fn set_depth(&mut self, depth: Depth) {
        self.depth = depth;
    }

    /// The search needs no more of a game than its board.
    pub(crate) fn advise_board(&mut self, board: &Board) -> Advice {
        if let Ok(packed) = Board4::try_from(board) {
            return self.advise_packed(packed);
        }
        let largest = board.largest_tile().map_or(0, Tile::exponent);
        self.advise_view(largest, |orientation| board.oriented(orientation))
    }

    pub(crate) fn advise_packed(&mut self, board: Board4) -> Advice {
        let board = shrink::shrunk(board);
        let largest = board.exponents().into_iter().max().unwrap_or(0);
        self.advise_view(largest, |orientation| oriented_board(board, orientation))
    }

    /// Searches from the corner that suits the board best.
    fn advise_view<P: Position>(&mut self, largest: u8, view: impl Fn(Orientation) -> P) -> Advice
    where
        Slope: Judge<P>,
    {
        let judge = Slope::new();
        // Transposing changes no value, so four views are enough.
        let corners = Orientation::ALL.into_iter().filter(|orientation| !orientation.swaps_axes());
        let (value, (orientation, root)) = corners
            .map(|orientation| (orientation, view(orientation)))
            .map(|view| (judge.value(&view.1), view))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .expect("a board has corners");

        let has_corner = value >= least_value_with_corner(largest);
        let mode = if has_corner { Mode::KeepCorner } else { Mode::FindCorner };
        let (mut values, mut depth) = self.search(&root, largest, mode);
        let is_in_danger = values.iter().flatten().all(|&value| value < 0.0);
        if is_in_danger {
            (values, depth) = self.search(&root, largest, Mode::Survive);
        }
        let motive = if is_in_danger { Motive::Survival } else { Motive::Usual };
        Advice::from_view(orientation, values).because(Reason::Search { depth }).with_motive(motive)
    }

    fn search<P: Position>(&mut self, root: &P, largest: u8, mode: Mode) -> (Values, Depth)
    where
        Slope: Judge<P>,
    {
        let corner = least_value_with_corner(largest);
        let (cost_of_losing, cutoff) = match mode {
            Mode::FindCorner => (corner.max(LEAST_COST_OF_LOSING), f64::MIN),
            Mode::KeepCorner => (corner.max(LEAST_COST_OF_LOSING), corner),
            Mode::Survive => ((4.0 * corner).max(LEAST_COST_OF_LOSING_IN_DANGER), f64::MIN),
        };
        // Games are lost on crowded boards, and there a move of depth is cheap: few cells can spawn.
        // At depth 3 this took the mean score from 81,000 to 111,000.
        let depth = Depth(self.depth.0 + u8::from(root.empty_count() <= 1)).min(Depth::MAX);
        self.cache.set_tag((mode as u32) << 8 | u32::from(largest));
        let (judge, cache) = (&Slope::new(), &mut self.cache);
        Search { judge, cache, lost_value: -cost_of_losing, cutoff }.run(root, depth)
    }
}

impl Default for Expectimax {
    fn default() -> Self {
        Self::new(Depth(5))
    }
}

impl Player for Expectimax {
    fn advise(&mut self, game: &Game) -> Advice {
        self.advise_board(game.board())
    }
}
