//! Keeps a game past 32768 on the fast tables, by searching a board that plays the same.
//!
//! In `65536 32768 512 …` no 16384 can come about within a search, so the two large tiles can
//! meet nothing new. Halving both, to `32768 16384 512 …`, changes no merge.

use gridworks_game2048::Board4;

use crate::Depth;

/// The most that spawns can add during a search.
const SPAWNED: u64 = 4 * Depth::MAX.get() as u64;

fn sum_below(cells: &[u8; 16], exponent: u8) -> u64 {
    cells.iter().filter(|cell| (1..exponent).contains(cell)).map(|&cell| 1 << cell).sum()
}

/// Halves the tiles above a gap for as long as that is needed, and there is a gap wide enough.
pub(super) fn shrunk(board: Board4) -> Board4 {
    let mut cells = board.exponents();
    while sum_below(&cells, u8::MAX) >= 1 << 16 {
        let largest = cells.into_iter().max().unwrap_or(0);
        let is_out_of_reach =
            |gap: &u8| !cells.contains(gap) && sum_below(&cells, *gap) + SPAWNED < 1 << gap;
        let Some(gap) = (1..largest).rfind(is_out_of_reach) else { break };
        cells = cells.map(|cell| cell - u8::from(cell > gap));
    }
    Board4::from_exponents(cells).unwrap_or(board)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shrink(row: [u8; 4]) -> [u8; 4] {
        let mut cells = [0; 16];
        cells[..4].copy_from_slice(&row);
        shrunk(Board4::from_exponents(cells).unwrap()).exponents()[..4].try_into().unwrap()
    }

    #[test]
    fn only_gaps_that_no_merge_can_reach_are_closed() {
        assert_eq!(shrink([15, 14, 9, 1]), [15, 14, 9, 1]);
        assert_eq!(shrink([16, 15, 9, 1]), [15, 14, 9, 1]);
        assert_eq!(shrink([20, 13, 13, 1]), [15, 13, 13, 1]);
        assert_eq!(shrink([16, 14, 14, 1]), [15, 13, 13, 1]);
    }
}
