//! Holds the bit-packed grid to `Grid<bool>`, and the tiled transpose to its definition.

use gridworks_grid::{BitGrid, Corner, Direction, Grid, Orientation, Rect, Size};
use proptest::{prelude::*, test_runner::RngSeed};

fn size() -> impl Strategy<Value = Size> {
    let side = || prop_oneof![1..=9usize, 62..=66usize, 126..=130usize];
    (side(), side()).prop_map(|(width, height)| Size::new(width, height).unwrap())
}

fn grid() -> impl Strategy<Value = Grid<bool>> {
    (size(), any::<u64>()).prop_map(|(size, mut state)| {
        Grid::from_fn(size, |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            state >> 63 == 1
        })
    })
}

fn place() -> impl Strategy<Value = usize> {
    prop_oneof![0..9usize, 0..132usize]
}

fn shift() -> impl Strategy<Value = isize> {
    prop_oneof![4 => -140..140isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX)]
}

/// Makes the same call on both grids, and expects the same result and the same cells.
macro_rules! on_both {
    ($plain:expr, $($call:tt)+) => {{
        let (mut plain, mut packed) = ($plain.clone(), BitGrid::from(&$plain));
        prop_assert_eq!(plain.$($call)+, packed.$($call)+);
        prop_assert_eq!(BitGrid::from(&plain), packed);
    }};
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn rotations(plain in grid(), at in place(), by in shift()) {
        on_both!(plain, rotate_row(at, by));
        on_both!(plain, rotate_column(at, by));
    }

    /// Each height up to eight has code of its own, where a row is one word.
    #[test]
    fn rotations_of_short_columns(mut plain in grid(), x in 0..9usize, by in shift()) {
        for height in (1..=9).rev() {
            plain.resize(Size::new(plain.width().min(64), height).unwrap(), Corner::TopLeft, true);
            on_both!(plain, rotate_column(x, by));
            on_both!(plain, fill_rect(Rect::new((0, 1), x.min(1), 2), false));
        }
    }

    #[test]
    fn flips_and_turns(plain in grid()) {
        on_both!(plain, flip_horizontal());
        on_both!(plain, flip_vertical());
        on_both!(plain, transpose());
        on_both!(plain, turn_clockwise());
        on_both!(plain, turn_counterclockwise());
    }

    /// Four blocks are turned at once, so the heights lie around a multiple of 256.
    #[test]
    fn transposing_a_tall_grid(mut plain in grid(), height in prop_oneof![250..262usize, 510..580usize]) {
        plain.resize(Size::new(plain.width(), height).unwrap(), Corner::BottomLeft, true);
        on_both!(plain, transpose());
    }

    #[test]
    fn filling(plain in grid(), at in (place(), place()), sides in (place(), place()), value: bool) {
        let rect = Rect::new(at, sides.0, sides.1);
        on_both!(plain, fill(value));
        on_both!(plain, fill_rect(rect, value));
        on_both!(plain, toggle_rect(rect));
        on_both!(plain, update_rect(rect, |cell| *cell ^= value));
        on_both!(plain, set(at, value));
        on_both!(plain, swap(at, sides));
        let cropped = plain.crop(rect).map(|part| BitGrid::from(&part));
        prop_assert_eq!(BitGrid::from(&plain).crop(rect), cropped);
    }

    #[test]
    fn orienting(plain in grid(), at in (0..9usize, 0..9usize)) {
        let packed = BitGrid::from(&plain);
        prop_assert!(packed.orientations().eq(plain.orientations().map(|it| BitGrid::from(&it))));
        for (orientation, turned) in Orientation::ALL.into_iter().zip(plain.orientations()) {
            let original = |point| orientation.original_point(turned.size(), point);
            prop_assert_eq!(turned.get(at), original(at.into()).map(|point| &plain[point]));
            let Some(start) = original(at.into()) else { continue };
            for direction in Direction::ALL {
                let step = plain.step(start, orientation.original_direction(direction));
                prop_assert_eq!(turned.step(at, direction).and_then(original), step);
            }
        }
    }

    #[test]
    fn pasting(mut plain in grid(), other in grid(), at in (place(), place())) {
        let mut packed = BitGrid::from(&plain);
        let pasted = plain.paste(at, &other);
        prop_assert_eq!(&packed.paste(at, &BitGrid::from(&other)), &pasted);
        prop_assert_eq!(packed, BitGrid::from(&plain));
        let part = plain.crop(Rect::new(at, other.width(), other.height()));
        prop_assert_eq!(part, pasted.map(|()| other));
    }

    #[test]
    fn operators(a in grid(), mut b in grid(), same_size: bool) {
        if same_size {
            b.resize(a.size(), Corner::TopLeft, true);
        }
        let size = Size::new(a.width().max(b.width()), a.height().max(b.height())).unwrap();
        let by_cell = |operator: fn(bool, bool) -> bool| {
            BitGrid::from_fn(size, |at| operator(a.get(at) == Some(&true), b.get(at) == Some(&true)))
        };
        let (packed_a, packed_b) = (BitGrid::from(&a), BitGrid::from(&b));
        prop_assert_eq!(&packed_a | &packed_b, by_cell(|a, b| a | b));
        prop_assert_eq!(&packed_a & &packed_b, by_cell(|a, b| a & b));
        prop_assert_eq!(&packed_a ^ &packed_b, by_cell(|a, b| a ^ b));
        prop_assert_eq!(!packed_a, BitGrid::from(&a.map(|cell| !cell)));
    }

    #[test]
    fn walking(plain in grid(), at in (0..9usize, 0..9usize)) {
        let packed = BitGrid::from(&plain);
        prop_assert_eq!(packed.distances(at, |a, b| a <= b), plain.distances(at, |a, b| a <= b));
    }

    #[test]
    fn resizing(plain in grid(), size in size(), corner in 0..4usize, value: bool) {
        on_both!(plain, resize(size, Corner::ALL[corner], value));
    }

    #[test]
    fn reading(plain in grid(), at in (place(), place())) {
        let packed = BitGrid::from(&plain);
        prop_assert_eq!(packed.get(at), plain.get(at).copied());
        prop_assert_eq!(packed.row(at.1).is_some(), plain.row(at.1).is_some());
        prop_assert_eq!(packed.row_words(at.1).is_some(), plain.row(at.1).is_some());
        prop_assert_eq!(packed.column(at.0).is_some(), plain.column(at.0).is_some());
        prop_assert_eq!(packed.count(true), plain.count(|&cell| cell));
        prop_assert_eq!(packed.count(false), plain.count(|&cell| !cell));
        prop_assert_eq!(packed.find(true), plain.find(|&cell| cell));
        prop_assert!(packed.positions(false).eq(plain.positions(|&cell| !cell)));
        prop_assert_eq!(&BitGrid::from_rows(packed.rows()).unwrap(), &packed);
        prop_assert!(packed.iter().eq(plain.iter().copied()));
        prop_assert!(packed.cells().eq(plain.cells().map(|(point, &cell)| (point, cell))));
        prop_assert!((&packed).into_iter().eq(plain.clone()));
        prop_assert_eq!(packed.clone().into_iter().len(), plain.size().area());
        prop_assert!(packed.rows().flatten().eq(plain.rows().flatten().copied()));
        prop_assert!(packed.columns().flatten().eq(plain.columns().flatten().copied()));
        prop_assert_eq!(Grid::from(&packed), plain);
    }

    #[test]
    fn what_is_printed_parses_back(plain in grid()) {
        let packed = BitGrid::from(&plain);
        prop_assert_eq!(packed.to_string().parse(), Ok(packed));
        prop_assert_eq!(plain.to_string().parse(), Ok(plain));
    }

    #[test]
    fn transposing_swaps_x_and_y(width in 1..150usize, height in 1..150usize, square: bool) {
        let size = Size::new(width, if square { width } else { height }).unwrap();
        let mut grid = Grid::from_fn(size, |point| (point.x, point.y));
        grid.transpose();
        prop_assert_eq!(grid, Grid::from_fn(size.transposed(), |point| (point.y, point.x)));
    }
}
