//! New games. Most are started in the order of their numbers, so 64 are prepared at once on
//! vectors, and then only copied into the lanes that need them.

use fearless_simd::dispatch;
use gridworks_grid::Size;

use super::{
    boards::Boards,
    chunk::Chunk,
    kernel,
    vector::{LANES, LaneBytes, LaneWords, Part, Words},
    width::VectorWidth,
};
use crate::spawn::{STARTING_DRAWS, halves, threefry};

/// The starts of the games of one seed.
#[derive(Clone, Debug)]
pub(super) struct Starts {
    /// Games `first` to `first + 63`, as they start.
    prepared: Chunk,
    first: Option<u64>,
    run: u64,
    from_board: bool,
}

impl Starts {
    /// Games that start from two spawned tiles.
    pub(super) fn new(size: Size, run: u64) -> Self {
        Self { prepared: Chunk::new(Boards::empty(size)), first: None, run, from_board: false }
    }

    /// Games that start from the board that has these exponents.
    pub(super) fn with_board(mut self, exponents: &[u8]) -> Self {
        (0..LANES).for_each(|lane| self.prepared.set_position(lane, exponents, 0, 0));
        kernel::find_legal_moves(VectorWidth::widest(), &mut self.prepared);
        Self { from_board: true, ..self }
    }

    pub(super) fn size(&self) -> Size {
        self.prepared.boards.size
    }

    pub(super) fn run(&self) -> u64 {
        self.run
    }

    /// Starts game number `game` in `lane` of `chunk`.
    #[inline]
    pub(super) fn start(&mut self, chunk: &mut Chunk, lane: usize, game: u64, width: VectorWidth) {
        let from = (game % LANES as u64) as usize;
        let first = game - from as u64;
        if self.first != Some(first) {
            self.prepare(first, width);
        }
        chunk.start_as(lane, game, &self.prepared, from);
    }

    #[inline(never)]
    fn prepare(&mut self, first: u64, width: VectorWidth) {
        self.first = Some(first);
        let (run, [low, high], chunk) = (halves(self.run), halves(first), &mut self.prepared);
        let mut games = LaneWords::ZERO;
        (0..LANES).for_each(|lane| games.set(lane, low + lane as u32));
        dispatch!(width.0, simd => for part in Part::all(simd) {
            let run = [Words::splat(part.simd, run[0]), Words::splat(part.simd, run[1])];
            let [low, high] = threefry(run, [games.load(part), Words::splat(part.simd, high)]);
            chunk.keys[0].store(part, low);
            chunk.keys[1].store(part, high);
        });
        if self.from_board {
            return;
        }
        chunk.boards.cells.fill(LaneBytes::ZERO);
        chunk.next_draws = LaneWords::ZERO;
        for _ in 0..STARTING_DRAWS {
            chunk.owed = LaneBytes([1; LANES]);
            kernel::step(width, std::slice::from_mut(chunk), None, true);
        }
        // A board of one cell has no room for its second tile.
        chunk.score_offsets.fill(if chunk.boards.cells.len() == 1 { -4 } else { 0 });
    }
}
