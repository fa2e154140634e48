//! Bit tricks on words and on rows of words. Bit 0 of a row's first word is its leftmost cell.

use std::ops::Range;

pub(super) const WORD: usize = 64;

/// A word whose lowest `count` bits are set, for `count` from 1 to 64.
#[inline]
pub(super) fn low_bits(count: usize) -> u64 {
    u64::MAX >> (WORD - count)
}

/// Sets or clears the bits of `mask`.
#[inline]
pub(super) fn put(word: &mut u64, mask: u64, value: bool) {
    *word = if value { *word | mask } else { *word & !mask };
}

/// Rotates the lowest `length` bits upwards by `shift`, which is less than `length`.
#[inline]
pub(super) fn rotate_within(word: u64, length: usize, shift: usize) -> u64 {
    // Two shifts down, because one of 64 bits would overflow.
    (word << shift | word >> 1 >> (length - 1 - shift)) & low_bits(length)
}

/// Rotates bit `x` of up to 64 one-word rows down by `shift`, which is less than their number.
#[inline(always)]
pub(super) fn rotate_column(rows: &mut [u64], x: usize, shift: usize) {
    match rows.len() {
        2 => rotate_short_column::<2>(rows, x, shift),
        3 => rotate_short_column::<3>(rows, x, shift),
        4 => rotate_short_column::<4>(rows, x, shift),
        5 => rotate_short_column::<5>(rows, x, shift),
        6 => rotate_short_column::<6>(rows, x, shift),
        7 => rotate_short_column::<7>(rows, x, shift),
        8 => rotate_short_column::<8>(rows, x, shift),
        _ => rotate_long_column(rows, x, shift),
    }
}

/// Rotates cell `x` of any number of rows, each `stride` words long, down by `shift`.
#[cold]
pub(super) fn rotate_column_of_large_grid(
    words: &mut [u64],
    stride: usize,
    x: usize,
    shift: usize,
) {
    let (words, mask) = (&mut words[x / WORD..], 1 << (x % WORD));
    let mut column = Vec::from_iter(words.iter().step_by(stride).map(|word| word & mask != 0));
    column.rotate_right(shift);
    words.iter_mut().step_by(stride).zip(column).for_each(|(word, cell)| put(word, mask, cell));
}

/// Gathers the column into one word, rotates that, and writes back what changed.
fn rotate_long_column(rows: &mut [u64], x: usize, shift: usize) {
    let column = rows.iter().rev().fold(0, |column, row| column << 1 | row >> x & 1);
    let mut changes = column ^ rotate_within(column, rows.len(), shift);
    for row in rows {
        *row ^= (changes & 1) << x;
        changes >>= 1;
    }
}

/// With `N` rows known to the compiler the loop is unrolled, and each row takes its bit straight
/// from its source, so none waits for the whole column to be gathered.
#[inline(always)]
fn rotate_short_column<const N: usize>(rows: &mut [u64], x: usize, shift: usize) {
    let Some(rows) = rows.as_mut_array::<N>() else { return };
    let sources = const { &source_rows::<N>() }[shift];
    *rows = std::array::from_fn(|y| rows[y] ^ (rows[y] ^ rows[sources[y]]) & 1 << x);
}

/// For each shift, the row that each row takes its bit from.
const fn source_rows<const N: usize>() -> [[usize; N]; N] {
    let (mut sources, mut index) = ([[0; N]; N], 0);
    while index < N * N {
        let (shift, y) = (index / N, index % N);
        sources[shift][y] = (y + N - shift) % N;
        index += 1;
    }
    sources
}

/// Each word that a span of a row's cells touches: its index, and the span's bits in it.
fn masks(cells: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let mut x = cells.start;
    std::iter::from_fn(move || {
        let count = (WORD - x % WORD).min(cells.end - x);
        let word = (count > 0).then(|| (x / WORD, low_bits(count) << (x % WORD)));
        x += count;
        word
    })
}

/// Sets or clears a span of a row's cells.
pub(super) fn fill(row: &mut [u64], cells: Range<usize>, value: bool) {
    masks(cells).for_each(|(index, mask)| put(&mut row[index], mask, value));
}

/// Inverts a span of a row's cells.
pub(super) fn toggle(row: &mut [u64], cells: Range<usize>) {
    masks(cells).for_each(|(index, mask)| row[index] ^= mask);
}

/// Replaces a span of a row's cells with those of `source` from `start` on.
pub(super) fn copy(row: &mut [u64], cells: Range<usize>, source: &[u64], start: usize) {
    let offset = start.cast_signed() - cells.start.cast_signed();
    for (index, mask) in masks(cells) {
        let copied = window(source, (index * WORD).cast_signed() + offset);
        row[index] = row[index] & !mask | copied & mask;
    }
}

/// The 64 cells from `start` on. Cells outside the row are clear.
fn window(row: &[u64], start: isize) -> u64 {
    let word = |index: isize| row.get(index.cast_unsigned()).map_or(0, |&word| u128::from(word));
    let first = start.div_euclid(WORD.cast_signed());
    ((word(first) | word(first + 1) << WORD) >> start.rem_euclid(WORD.cast_signed())) as u64
}

/// Rotates a row of `width` cells right by `shift`, which is less than `width`.
pub(super) fn rotate(row: &mut [u64], width: usize, shift: usize) {
    let old = row.to_vec();
    for (start, word) in (0..width).step_by(WORD).zip(row) {
        let source = start.cast_signed() - shift.cast_signed();
        let both_parts = window(&old, source) | window(&old, source + width.cast_signed());
        *word = both_parts & low_bits(WORD.min(width - start));
    }
}

/// Mirrors a row of `width` cells.
pub(super) fn reverse(row: &mut [u64], width: usize) {
    let reversed: Vec<u64> = row.iter().rev().map(|word| word.reverse_bits()).collect();
    let padding = row.len() * WORD - width;
    for (index, word) in row.iter_mut().enumerate() {
        *word = window(&reversed, (index * WORD + padding).cast_signed());
    }
}
