//! A move on vectors, in another direction in each lane.
//!
//! Lanes cannot branch or use a table of rows, so a move is compares and selects. Each lane
//! swaps its own cells about until its move is a move to the left, slides, and swaps them back:
//! right and down turn the board by half, and up and down transpose it. For that, the board lies
//! in the corner of a square whose other cells are empty. They stay so, as tiles slide away from them.
#![allow(clippy::needless_range_loop, reason = "cells are reached by their coordinates")]

use fearless_simd::prelude::*;
use gridworks_grid::Size;

use super::{
    error::MAX_SIDE,
    vector::{LaneBytes, Part, align_stack},
};

/// Room for what a move merges: the exponent of each pair, or 0.
pub(super) struct Merges([LaneBytes; MAX_SIDE * MAX_SIDE / 2]);

impl Merges {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([LaneBytes::ZERO; _])
    }
}

/// Makes each lane's move, and returns what merged.
#[inline(always)]
pub(super) fn slide<'a, S: Simd>(
    part: Part<S>,
    size: Size,
    cells: &mut [LaneBytes],
    directions: S::u8s,
    Merges(merges): &'a mut Merges,
) -> &'a [LaneBytes] {
    // A row stays in registers only if its length is a constant. Each length costs compile time.
    let count = match size.width().max(size.height()) {
        _ if size == Size::of::<4, 4>() => slide_in::<S, 4>(part, size, cells, directions, merges),
        ..=3 => slide_apart::<S, 3>(part, size, cells, directions, merges),
        4 | 5 => slide_apart::<S, 5>(part, size, cells, directions, merges),
        _ => slide_apart::<S, 8>(part, size, cells, directions, merges),
    };
    &merges[..count]
}

/// Compiled once, and not into each caller.
#[inline(never)]
fn slide_apart<S: Simd, const SIDE: usize>(
    part: Part<S>,
    size: Size,
    cells: &mut [LaneBytes],
    directions: S::u8s,
    merges: &mut [LaneBytes],
) -> usize {
    part.simd.vectorize(
        #[inline(always)]
        || {
            align_stack();
            slide_in::<S, SIDE>(part, size, cells, directions, merges)
        },
    )
}

/// Slides in a square of `SIDE`, and returns how many of `merges` it wrote.
#[inline(always)]
fn slide_in<S: Simd, const SIDE: usize>(
    part: Part<S>,
    size: Size,
    cells: &mut [LaneBytes],
    directions: S::u8s,
    merges: &mut [LaneBytes],
) -> usize {
    let (width, height, pairs) = (size.width(), size.height(), SIDE.div_ceil(2));
    let (vertical, backwards) = ((directions & 1).simd_eq(1), (directions & 2).simd_eq(2));
    let (cells, lines) = (&mut cells[..width * height], width.max(height));
    let mut square = [[part.splat(0); SIDE]; SIDE];
    for y in 0..height {
        for x in 0..width {
            let (cell, opposite) = (y * width + x, (height - 1 - y) * width + width - 1 - x);
            square[y][x] = backwards.select(cells[opposite].load(part), cells[cell].load(part));
        }
    }
    transpose_where::<S, SIDE>(vertical, &mut square, lines);
    for y in 0..lines {
        slide_row(part, &mut square[y], &mut merges[y * pairs..][..pairs]);
    }
    transpose_where::<S, SIDE>(vertical, &mut square, lines);
    for y in 0..height {
        for x in 0..width {
            let opposite = square[height - 1 - y][width - 1 - x];
            cells[y * width + x].store(part, backwards.select(opposite, square[y][x]));
        }
    }
    lines * pairs
}

#[inline(always)]
fn transpose_where<S: Simd, const SIDE: usize>(
    lanes: S::mask8s,
    square: &mut [[S::u8s; SIDE]; SIDE],
    lines: usize,
) {
    for y in 0..lines {
        for x in 0..y {
            let (below, above) = (square[y][x], square[x][y]);
            (square[y][x], square[x][y]) = (lanes.select(above, below), lanes.select(below, above));
        }
    }
}

#[inline(always)]
fn slide_row<S: Simd, const SIDE: usize>(
    part: Part<S>,
    row: &mut [S::u8s; SIDE],
    merges: &mut [LaneBytes],
) {
    // Close the gaps, the furthest first.
    for x in (0..SIDE - 1).rev() {
        remove_where(part, row[x].simd_eq(0), row, x);
    }
    // Whether a pair starts at each cell, and whether each cell is in one. Empty cells pair up too.
    let mut starts = S::mask8s::splat(part.simd, false);
    let mut is_paired = [starts; SIDE];
    for x in 0..SIDE - 1 {
        starts = row[x].simd_eq(row[x + 1]) & !starts;
        (is_paired[x], is_paired[x + 1]) = (is_paired[x] | starts, starts);
    }
    // Every pair has an even cell, which doubles, and an odd one, which goes.
    for x in (0..SIDE).rev() {
        if x % 2 == 0 {
            let merged = is_paired[x].select(row[x], part.splat(0));
            merges[x / 2].store(part, merged);
            row[x] += merged.min(1);
        } else {
            remove_where(part, is_paired[x], row, x);
        }
    }
}

/// Takes out a cell, and pulls in all that are past it.
#[inline(always)]
fn remove_where<S: Simd, const SIDE: usize>(
    part: Part<S>,
    lanes: S::mask8s,
    row: &mut [S::u8s; SIDE],
    at: usize,
) {
    for x in 0..SIDE {
        if x >= at {
            let next = if x + 1 < SIDE { row[x + 1] } else { part.splat(0) };
            row[x] = lanes.select(next, row[x]);
        }
    }
}
