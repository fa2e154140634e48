//! Transposing beside the `transpose` crate, and the bit-packed grid beside the generic one.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use gridworks_grid::{BitGrid, Grid, Size};

fn transposing<T: Copy + Default + PartialEq>(c: &mut Criterion, name: &str, cell: fn(usize) -> T) {
    // The second size has a tenth of the first one's cells. We turn a square in place, and the peer
    // writes to a buffer that is ready.
    for (width, height) in [(4096, 4096), (1295, 1295)] {
        let size = Size::new(width, height).unwrap();
        let mut grid = Grid::from_fn(size, |at| cell(at.x * 31 + at.y));
        let input = grid.as_slice().to_vec();
        let mut output = vec![T::default(); size.area()];
        transpose::transpose(&input, &mut output, width, height);
        assert!(grid.transposed().as_slice() == output);

        let mut group = c.benchmark_group(format!("transpose {size} {name}"));
        group.sample_size(10);
        group.bench_function("gridworks", |b| b.iter(|| black_box(&mut grid).transpose()));
        group.bench_function("transpose crate", |b| {
            b.iter(|| transpose::transpose(black_box(&input), &mut output, width, height));
        });
    }
}

fn transpose(c: &mut Criterion) {
    transposing(c, "u8", |n| n as u8);
    transposing(c, "u32", |n| n as u32);
}

fn packed_beside_generic(c: &mut Criterion) {
    let mut plain = Grid::from_fn(Size::of::<1000, 1000>(), |at| (at.x * 7 + at.y) % 3 == 0);
    let mut packed = BitGrid::from(&plain);
    let mut group = c.benchmark_group("1000x1000 booleans");
    group.bench_function("transpose, Grid", |b| b.iter(|| plain.transpose()));
    group.bench_function("transpose, BitGrid", |b| b.iter(|| packed.transpose()));
    group.bench_function("count, Grid", |b| b.iter(|| black_box(&plain).count(|&cell| cell)));
    group.bench_function("count, BitGrid", |b| b.iter(|| black_box(&packed).count(true)));
}

criterion_group!(benches, transpose, packed_beside_generic);
criterion_main!(benches);
