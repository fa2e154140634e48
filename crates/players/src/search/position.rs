//! What the search needs of a board, for the packed one and for any other.

use gridworks_game2048::{
    Board, Board4,
    Direction::{self, Down, Left, Right, Up},
    Spawn, Tile,
};

/// Allocating a board takes about as long as moving this many cells.
const COST_OF_ALLOCATING: usize = 16;
/// The multiplier of the FNV-1a hash.
const FNV_PRIME: u64 = 0x0100_0000_01b3;

pub(crate) trait Position: Sized {
    /// What making one position costs from the search's budget.
    fn cost(&self) -> usize;

    /// The position after a move, if the move can be made.
    fn moved(&self, direction: Direction) -> Option<Self>;

    /// The position after each move, in `LURD` order.
    #[inline(always)]
    fn replies(&self) -> [Option<Self>; 4] {
        // Written out, so that each move is compiled for its own direction.
        [self.moved(Left), self.moved(Up), self.moved(Right), self.moved(Down)]
    }

    fn empty_count(&self) -> usize;

    /// Visits each position that a spawn can give, with its probability.
    fn for_each_spawn(&self, visit: impl FnMut(&Self, f64));

    /// A number that tells it from other positions, if they are worth remembering.
    fn key(&self) -> Option<u64>;
}

impl Position for Board4 {
    /// The cut-off for unlikely branches bounds a 4x4 search by itself.
    #[inline(always)]
    fn cost(&self) -> usize {
        0
    }

    #[inline(always)]
    fn moved(&self, direction: Direction) -> Option<Self> {
        Some(self.slid(direction)).filter(|slid| slid != self)
    }

    #[inline(always)]
    fn empty_count(&self) -> usize {
        self.empty_cells().len()
    }

    #[inline(always)]
    fn for_each_spawn(&self, mut visit: impl FnMut(&Self, f64)) {
        let cells = self.empty_cells();
        let chances = [1.0 - Spawn::CHANCE_OF_FOUR, Spawn::CHANCE_OF_FOUR];
        let chances = chances.map(|chance| chance / cells.len() as f64);
        for spawned in cells.filter_map(|cell| self.spawns_at(cell)) {
            spawned.iter().zip(chances).for_each(|(position, chance)| visit(position, chance));
        }
    }

    #[inline(always)]
    fn key(&self) -> Option<u64> {
        Some(self.to_nibbles().unwrap_or_else(|| hash(*self)))
    }
}

/// The key past 32768. Two of a search's positions sharing one is too rare to matter.
#[cold]
fn hash(board: Board4) -> u64 {
    let mix = |hash: u64, cell: u8| (hash ^ u64::from(cell)).wrapping_mul(FNV_PRIME);
    board.exponents().into_iter().fold(1, mix)
}

impl Position for Board {
    fn cost(&self) -> usize {
        self.size().area() + COST_OF_ALLOCATING
    }

    fn moved(&self, direction: Direction) -> Option<Self> {
        self.slid(direction).ok().filter(|slid| slid != self)
    }

    fn empty_count(&self) -> usize {
        self.grid().count(Option::is_none)
    }

    fn for_each_spawn(&self, mut visit: impl FnMut(&Self, f64)) {
        let mut board = self.clone();
        let place = |board: &mut Self, spawn: Spawn, tile: Option<Tile>| {
            board.set(spawn.point, tile).expect("a spawn is on its board");
        };
        for (spawn, chance) in self.spawns() {
            place(&mut board, spawn, Some(spawn.tile));
            visit(&board, chance);
            place(&mut board, spawn, None);
        }
    }

    fn key(&self) -> Option<u64> {
        None
    }
}
