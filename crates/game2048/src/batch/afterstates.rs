//! What each of the four moves would give.
//!
//! Each game is copied into four neighbouring lanes, which slide left, up, right and down. So the
//! results are already in the order that the caller wants.

use fearless_simd::prelude::*;
use gridworks_grid::Size;

use super::{
    boards::Boards,
    error::BatchError,
    export,
    limits::{check_length, check_size, check_tiles},
    rewards,
    slide::{Merges, slide},
    vector::{LANES, Part, on_vectors},
    width::VectorWidth,
};

/// Writes what each of the four moves would give on any number of boards, as
/// [`Batch::write_afterstates`](super::Batch::write_afterstates) does for its own.
///
/// `boards` has their exponents: board after board, row by row, with 0 for an empty cell. Each gets
/// four boards in `out` and four `rewards`, in the order of `Direction::ALL`.
/// ```
/// use gridworks_game2048::{Size, batch};
/// let (mut out, mut rewards) = ([0; 4 * 3], [0; 4]);
/// batch::afterstates(Size::of::<3, 1>(), &[1, 1, 0], &mut out, &mut rewards)?;
/// assert_eq!(out, [2, 0, 0,  1, 1, 0,  0, 0, 2,  1, 1, 0]);
/// assert_eq!(rewards, [4, 0, 4, 0]);
/// # Ok::<(), batch::BatchError>(())
/// ```
/// # Errors
/// If the size or the tiles are too large for a batch, or a slice has the wrong length.
pub fn afterstates(
    size: Size,
    boards: &[u8],
    out: &mut [u8],
    rewards: &mut [u32],
) -> Result<(), BatchError> {
    let area = check_size(size)?.area();
    let games = boards.len() / area;
    check_length(boards.len(), games, area)?;
    check_length(out.len(), games, 4 * area)?;
    check_length(rewards.len(), games, 4)?;
    check_tiles(size, boards)?;
    let (width, mut lanes, mut scratch) =
        (VectorWidth::widest(), Boards::empty(size), Scratch::new(size));
    let outs = out.chunks_mut(4 * LANES * area).zip(rewards.chunks_mut(4 * LANES));
    for (boards, (out, rewards)) in boards.chunks(LANES * area).zip(outs) {
        for (lane, board) in boards.chunks(area).enumerate() {
            lanes.set(lane, board.iter().copied());
        }
        scratch.write(width, &lanes, out, rewards);
    }
    Ok(())
}

/// Where the copies slide.
pub(super) struct Scratch {
    copies: Boards,
    merges: Merges,
    points: [u32; LANES],
}

impl Scratch {
    pub(super) fn new(size: Size) -> Self {
        Self { copies: Boards::empty(size), merges: Merges::new(), points: [0; LANES] }
    }

    /// Writes four boards and four rewards for as many of `boards` as there is room for.
    pub(super) fn write(
        &mut self,
        width: VectorWidth,
        boards: &Boards,
        out: &mut [u8],
        rewards: &mut [u32],
    ) {
        on_vectors!(width, boards.size, |simd, size| self
            .write_on(simd, size, boards, out, rewards));
    }

    #[inline(always)]
    fn write_on<S: Simd>(
        &mut self,
        simd: S,
        size: Size,
        boards: &Boards,
        out: &mut [u8],
        rewards: &mut [u32],
    ) {
        let (lanes, area) = (S::u8s::LEN, size.area());
        let (cells, copies) = (&boards.cells[..area], &mut self.copies.cells[..area]);
        let directions = S::u8s::from_fn(simd, |lane| lane as u8 % 4);
        let mut outs = out.chunks_mut(lanes * area).zip(rewards.chunks_mut(lanes));
        for part in Part::all(simd) {
            let mut games = S::u8s::from_fn(simd, |lane| lane as u8 / 4);
            for (out, rewards) in outs.by_ref().take(4) {
                for (copy, cell) in copies.iter_mut().zip(cells) {
                    copy.store(part, cell.load(part).swizzle_dyn(games));
                }
                games += lanes as u8 / 4;
                let merges = slide(part, size, copies, directions, &mut self.merges);
                rewards::write(part, merges, &mut self.points);
                export::write_part(part, copies, out);
                rewards.copy_from_slice(&self.points[..rewards.len()]);
            }
        }
    }
}
