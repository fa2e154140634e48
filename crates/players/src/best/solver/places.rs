//! Counts off the positions of each layer with no gaps, so that a layer is an array.
//!
//! A position's number is cut into two halves, each of which stands for some of its cells. A layer
//! has a block for each way to split its sum between them. In that block, the rank of the first
//! half among those of its sum is the row, and that of the second half is the column.

use gridworks_game2048::Board4;

use super::Rules;
use crate::best::formation::{NUMBERING_ORDER, TARGET_CELL};

const CELLS_IN_FIRST_HALF: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) layer: usize,
    pub(super) index: usize,
}

/// All the values of one half. Sums are halved, as those of layers are.
struct Halves {
    /// The sum of each, and its rank among those of that sum.
    ranks: Vec<Option<(u16, u32)>>,
    /// The nibbles of those that have each sum.
    by_sum: Vec<Vec<u64>>,
}

impl Halves {
    /// Leaves out those that have no board, or whose sum is past the last layer.
    fn new(rules: &Rules, boards: impl Iterator<Item = Option<Board4>>) -> Self {
        let mut by_sum = vec![Vec::new(); rules.layer_count()];
        let rank = |board: Option<Board4>| {
            let (sum, nibbles) = (rules.layer(board?), board?.to_nibbles()?);
            let alike = by_sum.get_mut(sum)?;
            alike.push(nibbles);
            Some((sum as u16, alike.len() as u32 - 1))
        };
        Self { ranks: boards.map(rank).collect(), by_sum }
    }
}

pub(super) struct Places {
    first: Halves,
    second: Halves,
    /// For each layer: where the block of each sum of the first half starts, and where the last ends.
    starts: Vec<Vec<usize>>,
}

impl Places {
    pub(super) fn new(rules: &Rules) -> Self {
        let formation = rules.formation;
        let count = |cells: &[usize]| -> u64 {
            cells.iter().map(|&cell| u64::from(formation.caps[cell] + 1)).product()
        };
        let (first_cells, second_cells) = NUMBERING_ORDER.split_at(CELLS_IN_FIRST_HALF);
        let first = (0..count(first_cells)).map(|half| rules.board(half * count(second_cells)));
        let has_started = |board: &Board4| board.exponents()[TARGET_CELL] >= formation.first;
        let first = Halves::new(rules, first.map(|board| Some(board).filter(has_started)));
        let second = Halves::new(rules, (0..count(second_cells)).map(|it| Some(rules.board(it))));

        let starts = |layer: usize| {
            let mut starts = vec![0];
            for sum in 0..=layer {
                let block = first.by_sum[sum].len() * second.by_sum[layer - sum].len();
                starts.push(starts[sum] + block);
            }
            starts
        };
        Self { starts: (0..rules.layer_count()).map(starts).collect(), first, second }
    }

    pub(super) fn count(&self, layer: usize) -> usize {
        self.starts[layer][layer + 1]
    }

    /// None past the last layer.
    #[inline(always)]
    pub(super) fn place(&self, number: u64) -> Option<Place> {
        let seconds = self.second.ranks.len() as u64;
        let (first_sum, row) = self.first.ranks[(number / seconds) as usize]?;
        let (second_sum, column) = self.second.ranks[(number % seconds) as usize]?;
        let layer = usize::from(first_sum + second_sum);
        let start = self.starts.get(layer)?[usize::from(first_sum)];
        let width = self.second.by_sum[usize::from(second_sum)].len();
        Some(Place { layer, index: start + row as usize * width + column as usize })
    }

    pub(super) fn board(&self, Place { layer, index }: Place) -> Board4 {
        let first_sum = self.starts[layer].partition_point(|&start| start <= index) - 1;
        let (rows, columns) =
            (&self.first.by_sum[first_sum], &self.second.by_sum[layer - first_sum]);
        let within = index - self.starts[layer][first_sum];
        Board4::from_nibbles(rows[within / columns.len()] | columns[within % columns.len()])
    }
}
